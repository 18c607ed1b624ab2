"""Kernel density estimation: put a small bump on every example, and average the bumps."""

import numpy as np

from lecture_ml.core.types import Array


def gaussian(x: Array, mean: float = 0, sigma: float = 1) -> Array:
    """Return the Gaussian density at x."""
    z = (x - mean) / sigma
    return np.exp(-(z**2) / 2) / (np.sqrt(2 * np.pi) * sigma)


def kde(x: float, examples: Array, h: float) -> float:
    """Return the estimated density at x, for one feature and the bandwidth h.

    >>> print(kde(2, np.array([0, 1, 3]), h=1).round(3))
    0.179
    """
    u = (x - examples) / h
    return gaussian(u).mean() / h
