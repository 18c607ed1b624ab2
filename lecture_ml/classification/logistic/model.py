"""Logistic regression as a model."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Self

import numpy as np

from lecture_ml.classification.linear import LinearClassifier
from lecture_ml.classification.logistic import descent, lbfgs
from lecture_ml.core.arguments import check_real, check_whole
from lecture_ml.core.centring import centred
from lecture_ml.core.errors import ConvergenceWarning, warn
from lecture_ml.core.progress import progress
from lecture_ml.core.types import Array, Data

MOST_CELLS = 20_000_000  # rows x classes: the fit holds several tables of that size


@dataclass(eq=False, kw_only=True)
class LogisticRegression(LinearClassifier):
    """Logistic regression, and softmax regression for more than two classes. See chapter 21.

    Give the second of two classes the probability 1 / (1 + exp(-(w.x + b))).

    With more classes, each has its own w and b, and the softmax makes the probabilities. The fit
    minimises C times the summed log loss, plus w.w / 2, so a small ``C`` keeps the weights small
    and ``np.inf`` leaves them free. ``class_weight`` is a dict from a class to how many times
    each of its examples counts, or ``"balanced"`` to make all the classes count equally.

    >>> model = LogisticRegression(C=np.inf).fit([[0]] * 4 + [[1]] * 4, [0, 0, 0, 1, 0, 1, 1, 1])
    >>> model.predict_proba([[0], [1]])[:, 1].round(3)
    array([0.25, 0.75])
    """

    C: float = 1.0
    class_weight: Mapping[Any, float] | str | None = None
    max_iter: int = 1000
    tol: float = 1e-6

    _plain = descent
    _what_runs = (
        lbfgs,
        "``fit`` uses another algorithm, L-BFGS, which reaches the same minimum in tens of steps "
        "where gradient descent may need millions. It also handles the penalty, class weights and "
        "more than two classes.",
    )

    def fit(self, X: Data, y: Data) -> Self:
        """Find the weights with the least loss."""
        X, codes = self._fit_classes(X, y)
        self._check_settings(len(X))
        Y = (codes[:, None] == np.arange(len(self.classes_))).astype(float)
        Y, weights = Y[:, 1:] if len(self.classes_) == 2 else Y, self._weights(codes)[codes]
        X, means = centred(X)
        steps = lbfgs.descend(X, Y, weights / weights.sum(), 1 / self.C / weights.sum(), self.tol)
        allowed = progress(islice(steps, self.max_iter + 1), "Logistic regression")
        numbers, latest = zip(*deque(enumerate(allowed), maxlen=20 if np.isinf(self.C) else 1))
        n_steps, (W, b) = numbers[-1], latest[-1]
        self.coef_, self.intercept_, self.n_iter_ = W, b - W @ means, np.array([n_steps])
        if np.isinf(self.C) and _runs_away(X, Y, latest):
            warn(
                "A line separates the classes perfectly, or cuts off some examples that are all "
                "of one class. With C=inf the weights then grow without end, and their sizes mean "
                "nothing. Give C a finite value, such as 1.",
                ConvergenceWarning,
            )
        elif next(steps, None) is not None:
            warn(
                f"Logistic regression had not settled after {self.max_iter} steps. "
                "Standardise the features, lower C, or raise max_iter.",
                ConvergenceWarning,
            )
        return self

    def predict_proba(self, X: Data) -> Array:
        """Return each class's probability, of shape (n, K), in the order of ``classes_``."""
        Z = self.decision_function(X)
        return _probabilities(np.column_stack([np.zeros(len(Z)), Z]) if Z.ndim == 1 else Z)

    def _check_settings(self, n: int) -> None:
        if not (isinstance(self.C, float) and np.isposinf(self.C)):
            check_real("C", self.C, above=0)
        check_real("tol", self.tol, least=0)
        check_whole("max_iter", self.max_iter)
        if n * len(self.classes_) > MOST_CELLS:
            raise ValueError(
                f"{n:,} rows times {len(self.classes_):,} classes is over the limit of "
                f"{MOST_CELLS:,}. If y is a quantity, use regression; if not, use fewer rows."
            )

    def _weights(self, codes: Array) -> Array:
        """Return the weight of each class."""
        classes = self.classes_.tolist()
        given = {} if self.class_weight is None else self.class_weight
        if isinstance(given, str) and given == "balanced":
            return len(codes) / len(classes) / np.bincount(codes)
        # A fold may lack a class, so an unknown one is a slip only if another has no weight.
        if not isinstance(given, Mapping) or (given.keys() - classes and classes - given.keys()):
            raise ValueError(
                f"class_weight must be None, 'balanced', or a dict whose keys are among {classes}, "
                f"but it is {self.class_weight!r}."
            )
        for label, weight in given.items():
            check_real(f"class_weight[{label!r}]", weight, above=0)
        return np.array([given.get(label, 1) for label in classes], dtype=float)


def _probabilities(Z: Array) -> Array:
    """Turn scores into probabilities: the sigmoid of one column, or the softmax of several."""
    if Z.shape[1] == 1:
        return np.exp(-np.logaddexp(0, -Z))  # 1 / (1 + exp(-z)), which would overflow
    powers = np.exp(Z - Z.max(axis=1, keepdims=True))  # the shift cancels, and stops an overflow
    return powers / powers.sum(axis=1, keepdims=True)


def _runs_away(X: Array, Y: Array, latest: Sequence[lbfgs.Step]) -> bool:
    """Say whether the loss, with no penalty, has no minimum to find.

    That is so if some class is told from the rest without a mistake. If a line cuts off only part
    of one, it shows in the last steps: the scores grow, but the probabilities stand still.
    """
    scores = (X @ W.T + b for W, b in reversed(latest))
    P = _probabilities(Z := next(scores))
    if (np.abs(P - Y) < 0.5).all(axis=0).any():
        return True
    return any(
        np.abs(Z - earlier).max() > 1 + np.abs(Z).max() / 1000
        and np.abs(P - _probabilities(earlier)).max() < 1e-4
        for earlier in scores
    )
