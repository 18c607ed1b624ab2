"""Rule out most examples from rough distances, which one matrix product gives very quickly.

The product works out ‖q‖^2 - 2 q.x + ‖x‖^2 in single precision. Its error is under a small
share, delta, of ‖q‖^2 + ‖x‖^2. Taking that much off gives a *floor* under each squared distance.
An example whose floor is beyond the distance of k others cannot be a neighbour.
"""

import numpy as np

from lecture_ml.core.blocks import blocks
from lecture_ml.core.types import Array

FAR = 1e30  # a floor that nothing reaches


class Sieve:
    """The examples are dealt into piles, so that most can be dismissed a pile at a time."""

    MOST_FEATURES = 100_000  # beyond this, delta is no longer small

    def __init__(self, X: Array, k: int) -> None:
        n, d = X.shape
        self.X, self.delta = X, (d + 8) * 2.0**-22
        self.n_piles = min(n, max(2 * int((n * k) ** 0.5), 8 * k))
        self.origin = np.median(X[:: n // 50 + 1], axis=0)  # small lengths make small errors
        self.unit = max(X.max() - self.origin.min(), self.origin.max() - X.min(), 1e-150)
        x, lengths = self._rough(X)
        self.factor = np.zeros((-(-n // self.n_piles) * self.n_piles, d + 2), dtype=np.float32)
        self.factor[:n, :d], self.factor[:n, d], self.factor[:n, d + 1] = x, lengths, 1
        self.factor[n:, d] = FAR  # blanks, to make the piles equal

    def candidates(self, queries: Array, k: int) -> tuple[Array, Array, Array] | None:
        """Return the query, squared distance and row of each possible neighbour, if few."""
        if np.abs(queries - self.origin).max() > 1e9 * self.unit:  # too far for single precision
            return None
        q, lengths = self._rough(queries)
        floors = np.column_stack([-2 * q, np.ones_like(lengths), lengths]) @ self.factor.T
        floors = floors.reshape(len(q), -1, self.n_piles)  # row i is in pile i % n_piles
        lowest = floors.min(axis=1)
        # k piles each have a floor this low. Allow for how far above it the distance can be.
        reach = np.partition(lowest, k - 1, axis=1)[:, k - 1]
        reach = (reach + 8 * self.delta * lengths) / (1 - 5 * self.delta) + 1 / FAR
        query, pile = np.divmod(np.flatnonzero(lowest <= reach[:, None]), self.n_piles)
        if len(query) > len(q) * (k + self.n_piles // 4):
            return None
        found = np.flatnonzero(floors[query, :, pile] <= reach[query, None])
        pair, place = np.divmod(found, floors.shape[1])
        query, rows = query[pair], place * self.n_piles + pile[pair]
        return query, _exact(queries, query, self.X, rows), rows

    def _rough(self, points: Array) -> tuple[Array, Array]:
        """Return the points in single precision, and their squared lengths less the allowance."""
        rough = np.empty(points.shape, dtype=np.float32)
        for block in blocks(*points.shape):
            rough[block] = (points[block] - self.origin) / self.unit
        return rough, np.einsum("ij,ij->i", rough, rough) * (1 - self.delta)


def _exact(A: Array, i: Array, B: Array, j: Array) -> Array:
    """Return the squared distance from each A[i] to its B[j].

    The features are added in order, as the other searches add them, so that ties round alike.
    """
    total = np.empty(len(i))
    for block in blocks(len(i), A.shape[1]):
        squares = (A.take(i[block], axis=0) - B.take(j[block], axis=0)) ** 2
        total[block] = np.ascontiguousarray(squares.T).sum(axis=0)
    return total
