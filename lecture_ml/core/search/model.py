"""What the models that ask their neighbours share."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lecture_ml.core.arguments import check_whole
from lecture_ml.core.base import Estimator
from lecture_ml.core.blocks import PRODUCT, blocks
from lecture_ml.core.search import fast
from lecture_ml.core.types import Array, Data


@dataclass(eq=False)
class NeighbourModel(Estimator):
    """A model that stores its examples, and looks up the ``n_neighbors`` nearest to a query."""

    _what_runs = (
        fast,
        "``fit`` only stores the examples. ``predict`` finds the same neighbours faster, by "
        "measuring for many queries at once and by skipping examples that are clearly too far "
        "away.",
    )

    n_neighbors: int = 5

    def kneighbors(self, X: Data, n_neighbors: int | None = None) -> tuple[Array, Array]:
        """Return the neighbours' distances and row numbers, nearest first, each (len(X), k)."""
        X = self._predict_input(X)
        k = self.n_neighbors if n_neighbors is None else n_neighbors
        squared, rows = fast.nearest(X, self._X, _checked(k, len(self._X)))
        return np.sqrt(squared), rows

    def _store(self, X: Array) -> None:
        _checked(self.n_neighbors, len(X))
        self._X, self.n_samples_fit_ = X.copy(), len(X)

    def _neighbours(self, X: Data, width: int = 1) -> Iterator[Array]:
        """Yield the neighbours' row numbers, for so few queries at once that memory stays small.

        The caller needs ``width`` numbers of its own for each query.
        """
        X, k = self._predict_input(X), _checked(self.n_neighbors, len(self._X))
        for block in blocks(len(X), max(k, width), PRODUCT):
            yield fast.nearest(X[block], self._X, k)[1]


def _checked(k: int, n: int) -> int:
    check_whole("n_neighbors", k)
    if k > n:
        raise ValueError(
            f"n_neighbors is {k}, but there are only {n} training examples (n_samples={n}). "
            f"Choose {n} or fewer neighbours, or add examples."
        )
    return int(k)
