"""Build a hierarchy: merge the two closest clusters, again and again, until one is left."""

from collections.abc import Callable
from itertools import combinations

import numpy as np

from lecture_ml.core.types import Array


def merge_heights(X: Array, link: Callable[[Array], float]) -> Array:
    """Return the distance of each merge. The linkage is ``np.min``, ``np.max`` or ``np.mean``.

    >>> merge_heights(np.array([[0.0], [1.0], [5.0]]), np.mean).tolist()
    [1.0, 4.5]
    """
    D = np.linalg.norm(X[:, None] - X, axis=2)  # D[i, j] is from row i to row j

    def distance(pair: tuple[list[int], list[int]]) -> float:
        A, B = pair
        return link(D[A][:, B])

    clusters = [[i] for i in range(len(X))]
    heights = []
    while len(clusters) > 1:
        A, B = min(combinations(clusters, 2), key=distance)
        heights.append(distance((A, B)))
        clusters.remove(A)
        clusters.remove(B)
        clusters.append(A + B)
    return np.array(heights)
