"""Least squares by the singular value decomposition (SVD), which works for any columns."""

import numpy as np

from lecture_ml.core.centring import EPS
from lecture_ml.core.errors import warn
from lecture_ml.core.svd import thin_svd
from lecture_ml.core.types import Array


def least_squares_by_svd(X: Array, y: Array, means: Array) -> tuple[Array, int]:
    """Return the w that solves X'X w = X'y for centred X and y, and the rank of X.

    Forming X'X would lose half the digits. With X = U diag(s) V', the same w is V (U'y / s).
    Each column is first divided by its size before centring, so that every cell carries about
    the same rounding error, whatever its unit or offset.
    """
    w, varies = np.zeros(X.shape[1]), X.any(axis=0)  # a constant feature gets no weight
    if not varies.any():
        return w, 0
    sizes = np.abs(X + means).max(axis=0)[varies]
    U, s, Vt = thin_svd(X[:, varies] / sizes)
    real = _above_rounding(s, X.shape)
    w[varies] = Vt[real].T @ ((y @ U)[real] / s[real]) / sizes
    return w, int(real.sum())


def _above_rounding(s: Array, shape: tuple[int, ...]) -> Array:
    """Say in which directions the data vary by more than rounding, in the cells or in the sums.

    A repeated column leaves a wide gap between those and the rest. Powers of a feature that is
    far from 0 leave none: they fade step by step, and the last steps are lost.
    """
    noise = EPS * (8 * np.sqrt(np.prod(shape)) + max(shape) * s[0])
    real = s > noise
    if real.any() and not real.all() and s[real][-1] < 1e5 * noise:
        warn(
            "Some columns are so nearly combinations of the others that rounding hides part of "
            "what they hold, so the fit may be inexact. If they are powers, standardise first: "
            "make_pipeline(StandardScaler(), PolynomialFeatures(...), LinearRegression())."
        )
    return real
