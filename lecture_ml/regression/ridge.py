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

    One column of huge numbers is enough to make alpha tiny. Its rounding errors can then be larger
    than a real signal in another column, so the columns are taken in order, the largest first.
    """
    order = np.argsort(-np.linalg.norm(X, axis=0), kind="stable")
    B, c = _independent_rows(X[:, order], y)
    # QR keeps most digits if the columns that start a row come before those that do not.
    starts_a_row = np.isin(np.arange(len(order)), (B != 0).argmax(axis=1))
    moved = np.argsort(~starts_a_row, kind="stable")
    B, order = B[:, moved], order[moved]
    Q, R = np.linalg.qr(B.T)  # the best w is a mixture of the rows of B: w = Q z
    # The penalty on z is the squared error of extra rows, sqrt(alpha) I, whose targets are 0.
    Q_z, R_z = np.linalg.qr(np.vstack([R.T, np.sqrt(alpha) * np.eye(len(R))]))
    z = np.linalg.solve(R_z, c @ Q_z[: len(R)])
    return (Q @ z)[np.argsort(order)]


def _independent_rows(X: Array, y: Array) -> tuple[Array, Array]:
    """Rewrite X and y as a few independent rows that have the same best weights (Gram-Schmidt).

    A column that only repeats or combines earlier ones starts no new row, and is exactly 0 in all
    later rows. So its rounding errors cannot be mistaken for something to fit.
    """
    # This has the same dot products between its columns, in at most d + 1 rows.
    short = np.asarray(np.linalg.qr(np.column_stack([X, y]), mode="r"))
    directions, B = np.zeros((len(short), len(short))), np.zeros((len(short), X.shape[1]))
    rank = 0
    for j, column in enumerate(short.T[:-1]):
        known, new = directions[:rank], column.copy()
        for _ in range(2):  # the second pass removes the rounding errors of the first
            parts = known @ new
            B[:rank, j] += parts
            new -= parts @ known
        length = np.linalg.norm(new)
        if length > 10 * max(X.shape) * EPS * np.linalg.norm(column):
            directions[rank], B[rank, j] = new / length, length
            rank += 1
    return B[:rank], directions[:rank] @ short[:, -1]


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
