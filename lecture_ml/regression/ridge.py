"""Ridge regression: least squares with a penalty on the squares of the weights."""

from dataclasses import dataclass

import numpy as np

from lecture_ml.core.arguments import check_real
from lecture_ml.core.centring import EPS
from lecture_ml.core.types import Array
from lecture_ml.regression.base import LinearRegressor
from lecture_ml.regression.svd import least_squares_by_svd


def ridge(X: Array, y: Array, alpha: float) -> Array:
    """Return the w that solves (X'X + alpha I) w = X'y, for centred X and y."""
    identity = np.eye(X.shape[1])
    return np.linalg.solve(X.T @ X + alpha * identity, X.T @ y)


def _with_many_features(X: Array, y: Array, alpha: float) -> Array:
    """Return the same w as X'a, where a solves a system of size n and not d."""
    return X.T @ np.linalg.solve(X @ X.T + alpha * np.eye(len(X)), y)


def _with_a_faint_penalty(X: Array, y: Array, alpha: float) -> Array:
    """Return the same w without forming X'X, beside which a tiny alpha is lost in rounding.

    One column of huge numbers is enough to make alpha tiny. So each column is measured against its
    own size, or the small ones would pass for rounding errors and be dropped.
    """
    sizes = np.where(X.any(axis=0), np.linalg.norm(X, axis=0), 1)
    U, s, Vt = np.linalg.svd(X / sizes, full_matrices=False)
    real = s > s[0] * max(X.shape) * EPS
    B, c = s[real, None] * Vt[real] * sizes, y @ U[:, real]  # X and y, as a few independent rows
    # The best w is a mixture of those rows: w = Q z. QR keeps most digits with the largest first.
    order = np.argsort(-sizes)
    Q, R = np.linalg.qr(B.T[order])
    # The penalty on z is the squared error of extra rows, sqrt(alpha) I, whose targets are 0.
    Q_z, R_z = np.linalg.qr(np.vstack([R.T, np.sqrt(alpha) * np.eye(len(R))]))
    z = np.linalg.solve(R_z, c @ Q_z[: len(R)])
    return (Q @ z)[np.argsort(order)]


@dataclass(eq=False)
class Ridge(LinearRegressor):
    """Ridge regression: linear regression with L2 regularisation. See chapter 22.

    Predict w.x + b, minimising the sum of (y_i - w.x_i - b)^2, plus alpha w.w.

    The penalty depends on the features' units, so standardise them first. b is not penalised.

    >>> Ridge(alpha=2).fit([[0], [1], [2]], [1, 3, 5]).coef_
    array([1.])
    """

    alpha: float = 1.0

    def _weights(self, X: Array, y: Array, means: Array) -> Array:
        check_real("alpha", self.alpha, least=0)
        if self.alpha == 0:
            return least_squares_by_svd(X, y, means)[0]
        if self.alpha < 1e-10 * np.vdot(X, X):
            return _with_a_faint_penalty(X, y, self.alpha)
        if X.shape[1] > len(X):
            return _with_many_features(X, y, self.alpha)
        return ridge(X, y, self.alpha)
