"""The support vector machine: the boundary with the widest margin."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self

import numpy as np

from lecture_ml.classification.linear import winners
from lecture_ml.classification.svm import pairs, smo, working_sets
from lecture_ml.classification.svm.kernels import KERNELS, Kernel
from lecture_ml.classification.svm.working_sets import Solution
from lecture_ml.core.arguments import check_choice, check_real, check_whole
from lecture_ml.core.base import Classifier
from lecture_ml.core.blocks import PRODUCT, blocks
from lecture_ml.core.errors import ConvergenceWarning, warn
from lecture_ml.core.progress import progress
from lecture_ml.core.types import Array, Data

_SCALE = "Put the features on one scale with make_pipeline(StandardScaler(), SVC(...))"


@dataclass(eq=False)
class SVC(Classifier):
    """A support vector machine (SVM) for classification. See chapter 7.

    Minimise ‖w‖^2 / 2 + C (sum of slacks), and score x by sum of y_i alpha_i k(x_i, x) + b.

    A large ``C``, such as 1e6, gives a hard margin. ``kernel`` is "linear", "poly", "rbf" or
    "sigmoid". ``gamma="scale"`` means 1 / (d times the variance of X), and "auto" means 1 / d.
    ``max_iter=-1`` allows each pair of classes 50,000 moves, and 100 more for each example.

    K classes need P = K (K - 1) / 2 machines, one for each pair: (0, 1), (0, 2), ... (1, 2), ...
    As in scikit-learn, a positive score means the second class if there are just two, but the
    first class of the pair if there are more. K may be up to 300. After ``fit``:

    - ``support_``: the support vectors' row numbers, class by class; ``n_support_`` counts them.
    - ``support_vectors_``: those rows of X, of shape (S, d).
    - ``dual_coef_``: y_i alpha_i of each against each of the other classes, (K - 1, S).
    - ``coef_`` and ``intercept_``: w, (P, d), for the linear kernel only; and b, (P,).
    - ``margin_``: the full width 2 / ‖w‖. A number for two classes, otherwise (P,).

    >>> model = SVC(kernel="linear").fit([[0], [1], [5], [7]], ["a", "a", "b", "b"])
    >>> model.support_.tolist(), model.margin_, model.predict([[2.9], [3.1]]).tolist()
    ([1, 2], 4.0, ['a', 'b'])
    """

    _plain = smo
    _what_runs = (
        working_sets,
        "``fit`` solves the same problem by the working-set method, which moves the multipliers "
        "of a few hundred examples at a time. It never needs the whole table G, which is too "
        "large for memory when there are many examples.",
    )

    C: float = 1.0
    kernel: str = "rbf"
    degree: int = 3
    gamma: float | str = "scale"
    coef0: float = 0.0
    tol: float = 1e-3
    max_iter: int = -1

    def fit(self, X: Data, y: Data) -> Self:
        """Find the multipliers for each pair of classes, and keep the examples that have any."""
        X, codes = self._fit_classes(X, y)
        self._check_settings()
        # These two kernels give the same boundary wherever the origin is, so it moves to the
        # middle of the data, where rounding does least harm.
        movable = self.kernel in ("linear", "rbf")
        self._origin = X.mean(axis=0) if movable else np.zeros(X.shape[1])
        with _refusing_overflow():
            self._kernel = Kernel(self.kernel, self._gamma_for(X), self.degree, self.coef0)
            betas, machines = self._solve_pairs(X - self._origin, codes)
        self._keep(X, codes, betas, machines)
        if not all(found.converged for found in machines):
            message = (
                f"The solver stopped before it had found the widest margin. {_SCALE}, "
                "or lower C. If you have set max_iter, raise it."
            )
            warn(message, ConvergenceWarning)
        return self

    def predict(self, X: Data) -> Array:
        """Return the class that wins most pairs. Of tied classes, the higher total score wins."""
        best = winners(self.decision_function(X))
        return self.classes_[best]

    def decision_function(self, X: Data) -> Array:
        """Return the scores, (len(X),): 0 on the boundary, -1 and +1 on the margin's edges.

        With more than two classes, return each class's votes, (len(X), K). Its total score is
        squeezed to less than a third of a vote and added, to settle ties.
        """
        X, K, answers = self._predict_input(X), len(self.classes_), []
        support = self.support_vectors_ - self._origin, self.dual_coef_, self.n_support_
        for rows in progress(list(blocks(len(X), K * K, PRODUCT)), "Voting"):
            with _refusing_overflow():
                sums = pairs.kernel_sums(self._kernel, X[rows] - self._origin, *support)
            scores = sums + self._b[:, None]
            answers.append(scores[0] if K == 2 else pairs.votes(scores, K))
        return np.concatenate(answers)

    @property
    def coef_(self) -> Array:
        """w = sum of y_i alpha_i x_i, one row for each pair of classes."""
        self._require_fit()
        if self._kernel.name != "linear":
            raise AttributeError(
                "coef_ exists only for kernel='linear': other boundaries have no weight for each "
                "feature. Look at support_vectors_ and dual_coef_ instead."
            )
        support = self.support_vectors_ - self._origin, self.dual_coef_, self.n_support_
        return pairs.both_sides(np.array([beta @ own for own, beta in pairs.each_class(*support)]))

    def _solve_pairs(self, X: Array, codes: Array) -> tuple[Array, list[Solution]]:
        """Return each example's pushes against the other classes, (K - 1, n), and the machines."""
        K, machines = len(self.classes_), []
        matches, betas = np.transpose(pairs.pairs(K)), np.zeros((K - 1, len(X)))
        for plus, minus in progress(matches, "Pairs of classes"):
            rows = np.flatnonzero((codes == plus) | (codes == minus))
            own, signs = codes[rows], np.where(codes[rows] == plus, 1.0, -1.0)
            limit = 50_000 + 100 * len(rows) if self.max_iter == -1 else self.max_iter
            found = working_sets.solve(X[rows], signs, self._kernel, self.C, self.tol, limit)
            betas[pairs.row_against(own, plus + minus - own), rows] = found.beta
            machines.append(found)
        return betas, machines

    def _keep(self, X: Array, codes: Array, betas: Array, machines: list[Solution]) -> None:
        """Gather the machines' support vectors in one list, laid out as scikit-learn has it."""
        support = np.flatnonzero(betas.any(axis=0))
        self.support_ = support[np.argsort(codes[support], kind="stable")]
        self.support_vectors_, self.dual_coef_ = X[self.support_], betas[:, self.support_]
        self.n_support_ = np.bincount(codes[support], minlength=len(self.classes_))
        self._b = np.array([found.b for found in machines])
        self.intercept_ = self._b - (self.coef_ @ self._origin if self.kernel == "linear" else 0)
        self.n_iter_ = np.array([found.n_iter for found in machines])
        # If w = 0 the width is infinite. If the sigmoid kernel makes ‖w‖^2 negative, it is NaN.
        with np.errstate(divide="ignore", invalid="ignore"):
            widths = 2 / np.sqrt([found.squared_length for found in machines])
        self.margin_ = widths.item() if len(widths) == 1 else widths

    def _gamma_for(self, X: Array) -> float:
        if self.gamma == "scale":
            variance = (X - X[0, 0]).var()  # exactly 0 if every value is the same
            return float(1 / (X.shape[1] * variance)) if variance > 0 else 1.0
        return 1 / X.shape[1] if self.gamma == "auto" else float(self.gamma)

    def _check_settings(self) -> None:
        check_real("C", self.C, above=0)
        check_choice("kernel", self.kernel, KERNELS)
        check_whole("degree", self.degree)
        if isinstance(self.gamma, str):
            check_choice("gamma, if it is not a number,", self.gamma, ("scale", "auto"))
        else:
            check_real("gamma", self.gamma, above=0)
        check_real("coef0", self.coef0)
        check_real("tol", self.tol, above=0, most=1)
        if self.max_iter != -1:
            check_whole("max_iter, if it is not -1,", self.max_iter)


@contextmanager
def _refusing_overflow() -> Iterator[None]:
    try:
        with np.errstate(over="raise", invalid="raise"):
            yield
    except FloatingPointError:
        raise ValueError(
            f"The numbers grew too large to compute with. {_SCALE}, or lower C, gamma or degree."
        ) from None
