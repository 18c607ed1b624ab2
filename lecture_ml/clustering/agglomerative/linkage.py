"""The merges of ``merging.merge_heights``, in n^2 time where that takes n^3.

The examples' distances are measured once, and the merges are found out of order and then sorted.
Each is an example of one cluster, an example of the other, and the two clusters' distance.
"""

import numpy as np

from lecture_ml.clustering.agglomerative.neighbour_chain import neighbour_chain
from lecture_ml.clustering.agglomerative.spanning_tree import spanning_tree
from lecture_ml.core.blocks import blocks
from lecture_ml.core.distances import FEWEST, block_cells, distances_to
from lecture_ml.core.progress import progress
from lecture_ml.core.types import Array

LINKAGES = ("ward", "complete", "average", "single")


def linkage_matrix(X: Array, linkage: str) -> Array:
    """Return the n - 1 merges, lowest first. Row j, [left, right, distance, size], makes n + j."""
    # Measuring in a power of two near X's size changes no digit, and keeps squares in range.
    n, unit = len(X), 2.0 ** np.frexp(np.abs(X).max())[1]
    squared = linkage in ("single", "ward")  # the other two need the distances themselves
    D = _all_distances(X / unit, squared, symmetric=linkage != "single")
    merges = spanning_tree(D) if linkage == "single" else neighbour_chain(D, linkage)
    with np.errstate(invalid="ignore"):  # from stale distances to clusters that are gone
        pairs = sorted(progress(merges, "Merging", n - 1), key=lambda pair: pair[2])
    parents, sizes, rows = list(range(2 * n - 1)), [1] * n, []
    for new, (a, b, distance) in enumerate(pairs, start=n):
        left, right = sorted((_top(parents, a), _top(parents, b)))
        parents[left] = parents[right] = new
        sizes.append(sizes[left] + sizes[right])
        rows.append((left, right, distance, sizes[new]))
    tree = np.array(rows, dtype=float).reshape(-1, 4)
    tree[:, 2] = unit * (np.sqrt(tree[:, 2]) if squared else tree[:, 2])
    return tree


def _top(parents: list[int], cluster: int) -> int:
    """Climb to the largest cluster that holds this one, halving the path for next time."""
    while parents[cluster] != cluster:
        parents[cluster] = parents[parents[cluster]]
        cluster = parents[cluster]
    return cluster


def _all_distances(X: Array, squared: bool, symmetric: bool) -> Array:
    """Return all the distances. No point is its own neighbour.

    Rounding can make D[i, j] differ from D[j, i], which could send a chain round in a circle.
    """
    D, measure = np.empty((len(X), len(X))), distances_to(X)
    for block in progress(list(blocks(len(X), len(X), block_cells(X))), "Measuring"):
        D[block] = measure(X[block]) if squared else np.sqrt(measure(X[block]))
    if symmetric and X.shape[1] > FEWEST:  # with fewer, they are measured alike both ways
        for block in blocks(len(X), 1, 128):
            D[block.stop :, block] = D[block, block.stop :].T
            D[block, block] = np.minimum(D[block, block], D[block, block].T)
    np.fill_diagonal(D, np.inf)
    return D
