"""k-means: assign every example to its nearest centre, move every centre to its mean, repeat."""

import numpy as np

from lecture_ml.core.types import Array


def k_means(X: Array, centres: Array) -> tuple[Array, Array]:
    """Start from these centres. Return the final centres, and each example's cluster."""
    while True:
        # Assign. There is one row of distances for each centre.
        distances = [np.linalg.norm(X - centre, axis=1) for centre in centres]
        labels = np.argmin(distances, axis=0)

        # Move.
        moved = np.array(centres, dtype=float)  # a copy
        for c in np.unique(labels):
            members = X[labels == c]
            moved[c] = members.mean(axis=0)

        if np.array_equal(moved, centres):
            return centres, labels
        centres = moved
