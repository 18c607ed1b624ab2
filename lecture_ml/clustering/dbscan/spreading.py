"""DBSCAN: a cluster spreads through a crowded region, whatever its shape. The rest is noise."""

import numpy as np

from lecture_ml.core.types import Array


def dbscan(X: Array, eps: float, min_samples: int) -> Array:
    """Return each point's cluster, or -1 for noise.

    >>> dbscan(np.array([[0.0], [1.0], [2.0], [9.0]]), eps=1, min_samples=3)
    array([ 0,  0,  0, -1])
    """
    neighbours = []
    for x in X:
        distances = np.linalg.norm(X - x, axis=1)
        neighbours.append(np.flatnonzero(distances <= eps))
    is_core = [len(found) >= min_samples for found in neighbours]

    labels = np.full(len(X), -1)
    for first in range(len(X)):
        if is_core[first] and labels[first] == -1:
            cluster = labels.max() + 1
            waiting = [first]
            while waiting:
                i = waiting.pop()
                if labels[i] == -1:
                    labels[i] = cluster
                    if is_core[i]:  # only a core point brings in others
                        waiting.extend(neighbours[i])
    return labels
