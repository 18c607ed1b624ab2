"""Expectation-maximisation (EM) for a mixture of Gaussians.

If we knew which component made each example, fitting the components would be easy. If we knew
the components, it would be easy to say which made each example. EM does the two in turn.
"""

from typing import Any

import numpy as np

from lecture_ml.core.types import Array


def gaussian(X: Array, mean: Array, Sigma: Array) -> Array:
    """Return the Gaussian density at each row of X."""
    offsets = X - mean
    scaled = offsets @ np.linalg.inv(Sigma)
    squared_distances = np.sum(scaled * offsets, axis=1)
    volume = np.sqrt(np.linalg.det(2 * np.pi * Sigma))
    return np.exp(-squared_distances / 2) / volume


def em(X: Array, means: Any, n_rounds: int) -> tuple[list[float], list[Array], list[Array]]:
    """Start from these means. Return the components' weights, means and covariances."""
    k, means = len(means), list(means)
    weights = [1 / k] * k
    Sigmas = [np.diag(X.var(axis=0))] * k  # as wide as the whole data
    for _ in range(n_rounds):
        # E-step. There is one row of heights for each component.
        heights = [weights[c] * gaussian(X, means[c], Sigmas[c]) for c in range(k)]
        r = heights / np.sum(heights, axis=0)

        # M-step. Example i counts as r[c, i] of a member.
        for c in range(k):
            weights[c] = r[c].mean()
            means[c] = np.average(X, axis=0, weights=r[c])
            offsets = X - means[c]
            Sigmas[c] = (r[c] * offsets.T) @ offsets / r[c].sum()
    return weights, means, Sigmas
