"""Linear regression by least squares."""

from dataclasses import dataclass

import numpy as np

from lecture_ml.core.types import Array
from lecture_ml.regression import svd
from lecture_ml.regression.base import LinearRegressor


def least_squares(X: Array, y: Array) -> Array:
    """Solve the normal equations, which have one solution if the columns are independent."""
    A = np.column_stack([X, np.ones(len(X))])
    return np.linalg.solve(A.T @ A, A.T @ y)  # the weights, then the intercept


@dataclass(eq=False)
class LinearRegression(LinearRegressor):
    """Linear regression by least squares. See chapter 13.

    Predict w.x + b, with the w and b that minimise the sum of (y_i - w.x_i - b)^2.

    ``coef_`` is w, of shape (d,), and ``intercept_`` is b. ``rank_`` counts the independent
    features. If it is less than d, many w fit the training rows equally well. The one chosen does
    not depend on the features' units, and gives a constant feature the weight 0.

    >>> model = LinearRegression().fit([[0], [1], [2]], [1, 3, 5])
    >>> model.coef_.round(6), round(model.intercept_, 6)
    (array([2.]), 1.0)
    """

    _plain = (least_squares,)
    _what_runs = (
        svd,
        "``fit`` finds the same weights by the singular value decomposition. That loses fewer "
        "digits to rounding, and it still works when one column repeats or combines others.",
    )

    def _weights(self, X: Array, y: Array, means: Array) -> Array:
        w, self.rank_ = svd.least_squares_by_svd(X, y, means)
        return w
