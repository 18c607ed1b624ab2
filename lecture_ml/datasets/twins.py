"""Find rows that are near copies of each other, such as repeated measurements of one person."""

import numpy as np

from lecture_ml.core.types import Array

MOST_TWINS = 30
JUMP = 4  # the next row is this many times further away than the last twin


def twin_groups(X: Array) -> Array | None:
    """Number the sets of near copies. Return None unless most of the rows have one."""
    # In a column of few values, unrelated rows often agree, so only fine measurements count.
    fine = [x for x in X.T if 2 * len(np.unique(x[~np.isnan(x)])) > len(x)]
    if len(fine) < 2 or len(X) <= MOST_TWINS:
        return None
    points = np.column_stack([np.nan_to_num((x - np.nanmean(x)) / np.nanstd(x)) for x in fine])
    sample = np.linspace(0, len(X) - 1, 50).astype(int)
    reaches = np.array([_reach(points, row) for row in sample])
    if np.isnan(reaches).mean() > 0.5:
        return None
    radius, groups = 2 * np.nanmedian(reaches), np.arange(len(X))
    for row in range(len(X)):
        is_close = np.linalg.norm(points - points[row], axis=1) <= radius
        groups[np.isin(groups, groups[is_close])] = groups[row]
    return np.unique(groups, return_inverse=True)[1]


def _reach(points: Array, row: int) -> float:
    """The distance to the row's last neighbour before a big jump, or NaN if there is no jump."""
    distances = np.sort(np.linalg.norm(points - points[row], axis=1))[1 : MOST_TWINS + 2]
    jumps = np.flatnonzero(distances[1:] > JUMP * distances[:-1])
    return distances[jumps[-1]] if len(jumps) else np.nan
