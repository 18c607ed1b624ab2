"""k nearest neighbours for a quantity: average the closest training examples."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lecture_ml.core.checks import as_vector
from lecture_ml.core.search.model import NeighbourModel
from lecture_ml.core.search.plain import distance
from lecture_ml.core.types import Array, Data
from lecture_ml.regression.base import Regressor


def estimate(X: Array, y: Array, query: Array, k: int) -> float:
    """Return the mean of y over the k examples that are nearest to the query."""
    distances = [distance(example, query) for example in X]
    nearest_first = np.argsort(distances, kind="stable")
    return y[nearest_first[:k]].mean()


@dataclass(eq=False)
class KNeighborsRegressor(NeighbourModel, Regressor):
    """k-nearest-neighbours (k-NN) regression. See chapter 22.

    Predict the mean of y over the ``n_neighbors`` nearest training examples.

    Of two examples at the same distance, the earlier row counts as nearer.

    >>> model = KNeighborsRegressor(n_neighbors=2).fit([[1], [2], [3], [9]], [10, 20, 40, 80])
    >>> model.predict([[0], [100]]).tolist()
    [15.0, 60.0]
    """

    _plain = (distance, estimate)

    def fit(self, X: Data, y: Data) -> Self:
        """Store the examples. That is all the learning there is."""
        X = self._fit_input(X)
        y = as_vector(y, len(X))
        self._store(X)
        self._y = y.copy()
        return self

    def predict(self, X: Data) -> Array:
        """Return the neighbours' mean for each row of X."""
        return np.concatenate([self._y[rows].mean(axis=1) for rows in self._neighbours(X)])
