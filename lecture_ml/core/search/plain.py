"""The distance by which examples count as near or far."""

import numpy as np

from lecture_ml.core.types import Array


def distance(a: Array, b: Array) -> float:
    """Return the Euclidean distance between two examples."""
    differences = a - b
    return np.sqrt(np.sum(differences**2))
