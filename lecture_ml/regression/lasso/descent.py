"""The lasso by coordinate descent: make one weight as good as it can be, then the next."""

import numpy as np

from lecture_ml.core.types import Array


def lasso(X: Array, y: Array, alpha: float, passes: int = 50) -> Array:
    """Minimise |y - Xw|² / 2n + alpha (|w_1| + ... + |w_d|), for centred X and y."""
    n, d = X.shape
    w = np.zeros(d)
    for _ in range(passes):
        for j in range(d):
            w[j] = 0
            residuals = y - X @ w  # what the other features leave
            covariance = X[:, j] @ residuals / n
            left_over = max(abs(covariance) - alpha, 0)
            w[j] = np.sign(covariance) * left_over / X[:, j].var()
    return w
