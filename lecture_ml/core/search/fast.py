"""Find the nearest rows, by whichever of three ways suits the examples.

With few examples, measure to them all, for many queries at once. With many examples and few
features, a k-d tree skips most of them. Otherwise a sieve rules most out from rough distances.
Both of those leave a short list of candidates, which are measured exactly and ranked.
"""

from collections.abc import Callable

import numpy as np

from lecture_ml.core.blocks import PRODUCT, blocks
from lecture_ml.core.distances import block_cells, squared_distances
from lecture_ml.core.progress import progress
from lecture_ml.core.search.kd_tree import KdTree
from lecture_ml.core.search.sieve import Sieve
from lecture_ml.core.types import Array

Found = tuple[Array, Array]  # squared distances and row numbers, each (queries, k)


def nearest(queries: Array, X: Array, k: int) -> Found:
    """Return the squared distances and the row numbers of each query's k nearest examples."""
    n, d = X.shape
    if n < max(200, 8 * k) or len(queries) < 20 or d > Sieve.MOST_FEATURES:
        return _measure_all(queries, X, k)
    # A tree has about 2^d boxes to visit around each query, so it needs many more than that.
    if d <= 7 and n > 200 * 2**d and len(queries) > 200:
        return _shortlist(queries, X, k, KdTree(X), at_once=256, otherwise=_by_sieve)
    return _by_sieve(queries, X, k)


def _by_sieve(queries: Array, X: Array, k: int) -> Found:
    at_once = min(256, PRODUCT // len(X))
    return _shortlist(queries, X, k, Sieve(X, k), at_once, otherwise=_measure_all)


def _shortlist(
    queries: Array,
    X: Array,
    k: int,
    search: KdTree | Sieve,
    at_once: int,
    otherwise: Callable[[Array, Array, int], Found],
) -> Found:
    """Rank the search's candidates. Where it leaves too many, as ties can, try another way."""
    parts = []
    for block in progress(list(blocks(len(queries), 1, at_once)), "Searching"):
        candidates = search.candidates(queries[block], k)
        parts.append(_rank(*candidates, k) if candidates else otherwise(queries[block], X, k))
    squared, rows = map(np.concatenate, zip(*parts))
    return squared, rows


def _rank(query: Array, squared: Array, rows: Array, k: int) -> Found:
    """Keep each query's k nearest candidates. ``query`` is in order, and each has k or more."""
    starts = np.flatnonzero(np.diff(query, prepend=-1))
    # Sort by query, then distance, then row. Only ties need the rows, and they cost a third sort.
    order = np.argsort(squared)
    if not np.diff(squared[order]).all():
        order = np.lexsort((rows, squared))
    small = query.astype(np.min_scalar_type(len(starts)))  # NumPy sorts short integers far faster
    order = order[np.argsort(small[order], kind="stable")]
    best = order[starts[:, None] + np.arange(k)]
    return squared[best], rows[best]


def _measure_all(queries: Array, X: Array, k: int) -> Found:
    """Measure to every example and keep the k smallest, a block of queries at a time."""
    squared, rows = np.empty((len(queries), k)), np.empty((len(queries), k), dtype=np.intp)
    cuts = list(blocks(len(queries), len(X), block_cells(X)))
    for block in progress(cuts, "Searching"):
        squared[block], rows[block] = _smallest(squared_distances(queries[block], X), k)
    return squared, rows


def _smallest(table: Array, k: int) -> Found:
    """Return the k smallest entries in each row, and their columns. The table is used up."""
    if k > 40:
        columns = np.argsort(table, axis=1, kind="stable")[:, :k]
        return np.take_along_axis(table, columns, axis=1), columns
    # For a small k, crossing out the minimum k times is far quicker than sorting.
    values, columns = np.empty((len(table), k)), np.empty((len(table), k), dtype=np.intp)
    each = np.arange(len(table))
    for j in range(k):
        columns[:, j] = best = table.argmin(axis=1)
        values[:, j] = table[each, best]
        table[each, best] = np.inf
    return values, columns
