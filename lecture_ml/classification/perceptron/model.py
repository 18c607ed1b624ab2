"""The perceptron as a model: its settings, and a line for each class."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from lecture_ml.classification.linear import LinearClassifier
from lecture_ml.classification.perceptron import fast, rule
from lecture_ml.classification.perceptron.rule import Update
from lecture_ml.core.arguments import check_choice, check_real, check_whole, make_rng
from lecture_ml.core.errors import ConvergenceWarning, warn
from lecture_ml.core.progress import progress
from lecture_ml.core.snapshots import last
from lecture_ml.core.types import Array, Data, Seed


@dataclass(eq=False)
class Perceptron(LinearClassifier):
    """The perceptron, a linear classifier that learns from its mistakes. See chapter 4.

    From w = 0, b = 0: whenever y (w . x + b) <= 0, add eta0 y x to w and eta0 y to b.

    Here y is -1 or +1. Fitting ends after a pass with no mistake, or with a warning after
    ``max_iter`` passes. Rows are visited in a new random order on each pass, or in their own
    order with ``shuffle=False``. More than two classes get a line each, against the rest.

    >>> model = Perceptron(shuffle=False).fit([[-1], [2]], ["no", "yes"])
    >>> model.coef_.tolist(), model.intercept_.tolist()
    ([[1.0]], [-1.0])
    """

    _plain = rule
    _what_runs = (
        fast,
        "``steps`` runs the plain rule. ``fit`` makes the same corrections, but it scores many "
        "examples at once while it looks for the next mistake, which is faster.",
    )

    eta0: float = 1.0
    max_iter: int = 1000
    shuffle: bool = True
    random_state: Seed = 0

    def fit(self, X: Data, y: Data) -> Self:
        """Correct mistakes until there are none."""
        last(self._learn(X, y, fast.updates))
        return self

    def steps(self, X: Data, y: Data) -> Iterator[Update]:
        """Fit, yielding the line after each correction; with K classes, line after line."""
        return self._learn(X, y, rule.updates)

    def _passes(self, n: int) -> Iterator[Array]:
        """Yield the order of the rows in each pass."""
        rng = make_rng(self.random_state)
        for _ in progress(range(self.max_iter), "Passes"):
            yield rng.permutation(n) if self.shuffle else np.arange(n)

    def _learn(
        self, X: Data, y: Data, updates: Callable[..., Iterator[Update]]
    ) -> Iterator[Update]:
        X, codes = self._fit_classes(X, y)
        check_real("eta0", self.eta0, above=0)
        check_whole("max_iter", self.max_iter)
        check_choice("shuffle", self.shuffle, (True, False))
        lines, separated = [], True
        for c in progress([1] if len(self.classes_) == 2 else range(len(self.classes_)), "Lines"):
            signs = np.where(codes == c, 1.0, -1.0)
            # There is always an update, as w = 0 gets the first row wrong.
            for update in updates(X, signs, self.eta0, self._passes(len(X))):
                yield update
            lines.append(update)
            separated &= bool(np.all(signs * (X @ update.w + update.b) > 0))
        self.coef_ = np.array([line.w for line in lines])
        self.intercept_ = np.array([line.b for line in lines])
        self.n_iter_ = min(self.max_iter, max(line.epoch for line in lines) + 1)
        if not separated:
            message = (
                f"The perceptron still made mistakes after {self.max_iter} passes. Perhaps no line "
                "separates the classes. If one does, scale the features or raise max_iter."
            )
            warn(message, ConvergenceWarning)
