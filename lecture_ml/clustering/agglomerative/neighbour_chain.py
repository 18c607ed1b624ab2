"""Complete, average and Ward linkage by the nearest-neighbour chain."""

from collections.abc import Iterator

import numpy as np

from lecture_ml.core.types import Array


def neighbour_chain(D: Array, linkage: str) -> Iterator[tuple[int, int, float]]:
    """Yield the merges, given the distances D between the examples.

    A union is never closer to a third cluster than the nearer of its parts was. So two clusters
    that are each other's nearest stay so until they merge, and may as well merge now. To find
    such a pair, walk from any cluster to its nearest, and on, until the walk turns back.
    """
    examples, sizes = np.arange(len(D)), np.ones(len(D))  # for the cluster in each row of D
    gone = np.zeros(len(D))  # infinity for a cluster that has been merged into another
    chain: list[int] = []
    for n_left in range(len(D) - 1, 0, -1):
        chain = chain or [int(gone.argmin())]
        while True:
            distances = D[chain[-1]] + gone
            nearest = int(distances.argmin())
            if len(chain) > 1 and distances[chain[-2]] == distances[nearest]:
                break
            chain.append(nearest)
        a, b = sorted((chain.pop(), chain.pop()))
        yield examples.item(a), examples.item(b), D.item(a, b)

        # The union takes b's place. The floor keeps "never closer" true in spite of rounding.
        union = np.fmax(merged_distances(linkage, D, sizes, a, b), np.minimum(D[a], D[b]))
        union[b], gone[a], sizes[b] = np.inf, np.inf, sizes[a] + sizes[b]
        D[b] = D[:, b] = union
        if n_left < 0.7 * len(D):  # a smaller table is quicker to search
            kept = np.flatnonzero(gone == 0)
            chain = np.searchsorted(kept, chain).tolist()
            D, examples, sizes, gone = _shrunk(D, kept), examples[kept], sizes[kept], gone[kept]


def merged_distances(linkage: str, D: Array, sizes: Array, a: int, b: int) -> Array:
    """Return the distance from every cluster to the union of clusters a and b.

    D holds the distances between the clusters, so the examples are never looked at again.

    >>> D = np.array([[0.0, 1.0, 5.0], [1.0, 0.0, 4.0], [5.0, 4.0, 0.0]])
    >>> [merged_distances(name, D, np.ones(3), 0, 1).item(2) for name in ("complete", "average")]
    [5.0, 4.5]
    """
    if linkage == "complete":  # the furthest pair
        return np.maximum(D[a], D[b])
    n_a, n_b = sizes[a], sizes[b]
    if linkage == "average":  # the mean over all pairs
        return (n_a * D[a] + n_b * D[b]) / (n_a + n_b)
    # Ward: twice the rise in SSE that a merge would cause. Here D holds squared distances.
    return ((sizes + n_a) * D[a] + (sizes + n_b) * D[b] - sizes * D[a, b]) / (sizes + (n_a + n_b))


def _shrunk(D: Array, kept: Array) -> Array:
    """Return D's kept rows and columns, written over D, as a second table might not fit."""
    smaller = D.ravel()[: len(kept) ** 2].reshape(len(kept), len(kept))
    for new, old in enumerate(kept.tolist()):
        smaller[new] = D[old][kept]
    return smaller
