"""The logarithm of ``bumps.kde`` with any kernel, for many queries at once, skipping far bumps."""

from collections.abc import Callable, Iterator
from math import log

import numpy as np

from lecture_ml.core.blocks import blocks
from lecture_ml.core.distances import FEW_FEATURES, block_cells, distances_to
from lecture_ml.core.progress import progress
from lecture_ml.core.search.boxes import boxes, squared_gaps
from lecture_ml.core.types import Array
from lecture_ml.density.kernels import KERNELS, Kernel


def log_density(queries: Array, X: Array, h: float, K: Kernel) -> Array:
    """Return ln p_hat(x) for each query."""
    with np.errstate(divide="ignore", over="ignore"):  # log 0 = -inf is the right answer
        if K.log_shape is None:
            logs = np.log(_bounded(queries, X, h, K.shape))
        elif K is KERNELS["gaussian"] and X.shape[1] <= FEW_FEATURES:
            sums = _gaussian_nearby(queries, X, h)
            logs, far = np.log(sums), sums < 1e-3
            logs[far] = _every_bump(queries[far], X, h, K.log_shape)
        else:
            logs = _every_bump(queries, X, h, K.log_shape)
    return logs - log_divisor(X, h, K)


def _every_bump(
    queries: Array, points: Array, h: float, log_shape: Callable[[Array], Array]
) -> Array:
    """Add up every bump, a block of queries at a time, and return the logs of the sums.

    Far from the data every bump underflows to 0, yet an anomaly needs a finite score. So each
    bump is measured against the highest: log sum exp(a) = top + log sum exp(a - top).
    """
    result, measure = np.empty(len(queries)), distances_to(points)
    cuts = list(blocks(len(queries), len(points), block_cells(points)))
    for rows in progress(cuts, "Adding bumps"):
        logs = log_shape(measure(queries[rows]) / (h * h))
        top = logs.max(axis=1).clip(min=-np.finfo(float).max)
        logs -= top[:, None]
        # exp is slow when it underflows, and beside the top's 1 these terms change nothing.
        np.exp(logs.clip(-700, 0, out=logs), out=logs)
        result[rows] = top + np.log(logs.sum(axis=1))
    return result


def _bounded(queries: Array, points: Array, h: float, shape: Callable[[Array], Array]) -> Array:
    """Add up bumps that end at h, without visiting the points that are farther away."""
    sums = np.zeros(len(queries))
    for box, near in _within(queries, points, h):
        measure = distances_to(near)
        for rows in blocks(len(box), len(near), block_cells(near)):
            sums[box[rows]] = shape(measure(queries[box[rows]]) / (h * h)).sum(axis=1)
    return sums


def _gaussian_nearby(queries: Array, points: Array, h: float) -> Array:
    """Add up the Gaussian bumps within 10 h. The rest are below e^-50, so spoil only tiny sums.

    One matrix product gives every exponent, as -‖q - x‖^2 / 2 = q.x - ‖x‖^2 / 2 - ‖q‖^2 / 2.
    That loses digits if q and x are large, so the origin moves into the box. A box that is too
    wide even then keeps sums of 0, and the caller adds up every bump.
    """
    sums = np.zeros(len(queries))
    for box, near in _within(queries, points, 10 * h):
        origin = queries[box[0]]
        q, x = (queries[box] - origin) / h, (near.T.copy() - origin[:, None]) / h
        if np.abs(q).max() > 100:
            continue
        left = np.column_stack([q, np.ones(len(q)), -0.5 * (q * q).sum(axis=1)])
        right = np.vstack([x, -0.5 * (x * x).sum(axis=0), np.ones(len(near))])
        for part in blocks(len(near), len(box)):
            exponents = left @ right[:, part]
            sums[box] += np.exp(exponents, out=exponents).sum(axis=1)
    return sums


def _within(queries: Array, points: Array, reach: float) -> Iterator[tuple[Array, Array]]:
    """Yield the row numbers of a box of queries, and the points within reach of that box."""
    points = np.asfortranarray(points)  # comparing is quicker with each feature in one piece
    for box in progress(list(boxes(queries, 128)), "Adding bumps"):
        gaps = squared_gaps(points, queries[box].min(axis=0), queries[box].max(axis=0))
        near = points.compress(gaps <= reach * reach * (1 + 1e-12), axis=0)  # allow for rounding
        if len(near):
            yield box, near


def log_divisor(X: Array, h: float, K: Kernel) -> float:
    """Return the log of n h^d times the volume under the kernel's shape, which makes the area 1."""
    n, d = X.shape
    return log(n) + d * log(h) + K.log_volume(d)
