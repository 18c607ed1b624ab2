"""The same clusters as ``spreading.dbscan``, for many points at once and skipping far ones."""

from collections.abc import Iterator

import numpy as np

from lecture_ml.core.blocks import BATCH, blocks
from lecture_ml.core.distances import block_cells, distances_to
from lecture_ml.core.progress import progress
from lecture_ml.core.search.boxes import boxes, squared_gaps
from lecture_ml.core.types import Array


def dbscan(X: Array, eps: float, min_samples: int) -> tuple[Array, Array]:
    """Return each point's cluster, or -1 for noise, and the row numbers of the core points."""
    n, reach = len(X), squared_reach(eps)
    is_core, groups = np.zeros(n, dtype=bool), Groups(n)
    counts = np.empty(n, dtype=np.int32)
    for rows, near, within in neighbourhoods(X, X, reach):
        counts[rows] = within.sum(axis=1, dtype=np.int32)
        is_core[rows] = crowded = counts[rows] >= min_samples
        # A link between two core points is made when the second of them is found to be core.
        groups.join(rows[crowded], near, within[crowded] & is_core[near])
    core, labels = np.flatnonzero(is_core), np.full(n, -1)
    labels[core] = np.unique(groups.leaders(core), return_inverse=True)[1]

    # With the core points in order of cluster, a point's first core neighbour has the lowest.
    others, ranked = np.flatnonzero(~is_core & (counts > 1)), core[np.argsort(labels[core])]
    for rows, near, within in neighbourhoods(X[others], X[ranked], reach):
        first = ranked[near[within.argmax(axis=1)]]
        labels[others[rows]] = np.where(within.any(axis=1), labels[first], -1)
    return labels, core


def neighbourhoods(A: Array, B: Array, reach: float) -> Iterator[tuple[Array, Array, Array]]:
    """Yield (rows, near, within), where within[i, j] says if A[rows[i]] is close to B[near[j]].

    The whole table would not fit in memory, so it comes a few rows at a time. It is also mostly
    false, so each box of A is compared only with the points of B that are within reach of it.
    A row with nothing in reach is left out.
    """
    if not (len(A) and len(B)):
        return
    B = np.asfortranarray(B)  # comparing is quicker with each feature in one piece
    for region in progress(list(boxes(A, 1024)), "Finding neighbours"):
        nearby, candidates = _in_reach(B, A[region], reach)
        if A.shape[1] > 4:  # with many features, a smaller box would rule out little more
            yield from _compare(A, region, nearby, candidates, reach)
            continue
        for box in boxes(A[region], 64):
            kept, points = _in_reach(candidates, A[region[box]], reach)
            yield from _compare(A, region[box], nearby[kept], points, reach)


def _compare(
    A: Array, rows: Array, near: Array, points: Array, reach: float
) -> Iterator[tuple[Array, Array, Array]]:
    """Measure in small blocks, but hand on larger ones: a truth value takes only a byte."""
    if not len(near):
        return
    measure = distances_to(points)
    for batch in (rows[part] for part in blocks(len(rows), len(near), BATCH)):
        parts = blocks(len(batch), len(near), block_cells(points))
        yield batch, near, np.vstack([measure(A[batch[part]]) <= reach for part in parts])


def _in_reach(points: Array, box: Array, reach: float) -> tuple[Array, Array]:
    """Return the points that are close to the box around some others: their rows, and them."""
    gaps = squared_gaps(points, box.min(axis=0), box.max(axis=0))
    rows = np.flatnonzero(gaps <= reach * (1 + 1e-9))
    return rows, points.T.take(rows, axis=1).T


class Groups:
    """Points that can be joined into groups, a structure known as union-find.

    Each point names an earlier point of its group. The first point, the leader, names itself.
    """

    def __init__(self, n: int) -> None:
        self.parents = np.arange(n)

    def leaders(self, rows: Array) -> Array:
        """Follow each point's parents to its leader, and note the short cut for next time."""
        found = self.parents[rows]
        while ((above := self.parents[found]) != found).any():
            self.parents[found] = self.parents[above]
            found = self.parents[found]
        self.parents[rows] = found
        return found

    def join(self, rows: Array, columns: Array, linked: Array) -> None:
        """Put rows[i] and columns[j] in one group wherever linked[i, j] is true."""
        used = linked.any(axis=0)
        columns, linked = columns[used], linked.compress(used, axis=1)
        # Most links are redundant. Follow one for each row, then see which still cross groups.
        while True:
            a, b = self.leaders(rows), self.leaders(columns)
            linked &= a[:, None] != b
            if not (busy := linked.any(axis=1)).any():
                return
            a, b = a[busy], b[linked.argmax(axis=1)[busy]]
            self.parents[np.maximum(a, b)] = np.minimum(a, b)


def squared_reach(eps: float) -> float:
    """Return eps^2 and a hair more. In floats 0.4 - 0.3 is above 0.1, yet it should count."""
    return float(eps) * float(eps) * (1 + 1e-9)
