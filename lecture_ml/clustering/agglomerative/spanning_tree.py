"""Single linkage by Prim's method for the minimum spanning tree."""

from collections.abc import Iterator

import numpy as np

from lecture_ml.core.types import Array


def spanning_tree(D: Array) -> Iterator[tuple[int, int, float]]:
    """Yield the merges of single linkage, given the distances D between the examples.

    Grow one group, always adding the example nearest to any member. That member and the one added
    last were joined by steps no longer than this one, so either can stand for their cluster.
    """
    gaps, gone, newest = np.full(len(D), np.inf), np.zeros(len(D)), 0
    for _ in range(len(D) - 1):
        gone[newest] = np.inf
        np.minimum(gaps, D[newest], out=gaps)
        gaps += gone
        previous, newest = newest, int(gaps.argmin())
        yield previous, newest, gaps.item(newest)
