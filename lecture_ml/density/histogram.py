"""The histogram as a density: count the examples in each bin, and divide by its size."""

from dataclasses import dataclass
from math import log, prod
from typing import Any, Self

import numpy as np

from lecture_ml.core.arguments import check_whole
from lecture_ml.core.checks import as_vector
from lecture_ml.core.types import Array, Data
from lecture_ml.density.base import DensityEstimator

MAX_BINS = 10_000_000  # in the whole grid
MAX_FEATURES = 20


@dataclass(eq=False)
class HistogramDensity(DensityEstimator):
    """A histogram as an estimate of a density. See chapter 16.

    Estimate a density as p_hat(x) = n_b / (n w), for every x in bin b.

    The bin holds n_b of the n examples, and w is its width, or with several features its volume.

    ``bins`` is a number of equal bins from each feature's lowest value to its highest. For one
    feature it may be a list of edges instead; for several, a list with a number or a list of
    edges for each. A bin holds its left edge, and the last bin its right edge too.

    ``edges_`` is a list with each feature's edges. ``counts_`` and ``density_`` have an axis for
    each feature.

    >>> model = HistogramDensity(bins=[0, 1, 4]).fit([[0.5], [2], [2.5]])
    >>> model.counts_.tolist(), model.density_.round(3).tolist()
    ([1, 2], [0.333, 0.222])
    """

    bins: Any = 10

    def fit(self, X: Data, y: Data = None) -> Self:
        """Lay out the bins and count the examples in each."""
        X = self._fit_input(X)
        edges = _lay_out(self.bins, X)
        shape = [len(e) - 1 for e in edges]
        bins = np.ravel_multi_index(_bin_of(X, edges), shape)  # one number for each bin
        counts = np.bincount(bins, minlength=prod(shape)).reshape(shape)
        log_volumes = sum(np.ix_(*[np.log(np.diff(e)) for e in edges]))
        with np.errstate(divide="ignore"):  # an empty bin has log density -inf
            self._log_density = np.log(counts) - log(len(X)) - log_volumes
        self.edges_, self.counts_ = edges, counts
        return self

    def score_samples(self, X: Data) -> Array:
        """Return ln p_hat(x) for each row of X. In an empty bin, or outside all, it is -inf."""
        X = self._predict_input(X)
        inside = np.all([(e[0] <= x) & (x <= e[-1]) for x, e in zip(X.T, self.edges_)], axis=0)
        return np.where(inside, self._log_density[_bin_of(X, self.edges_)], -np.inf)

    @property
    def density_(self) -> Array:
        """The height of each bar."""
        self._require_fit()
        return np.exp(self._log_density)


def _bin_of(X: Array, edges: list[Array]) -> tuple[Array, ...]:
    """Along each feature, a value's bin number is the number of inner edges at or below it."""
    return tuple(np.searchsorted(e[1:-1], x, side="right") for x, e in zip(X.T, edges))


def _lay_out(bins: Any, X: Array) -> list[Array]:
    """Turn the setting into edges for each feature, unless the grid would be too large."""
    d = X.shape[1]
    each = list(bins) if _is_list(bins) else [bins] * d
    if d == 1 and len(each) > 1:
        each = [each]
    if len(each) != d:
        raise ValueError(
            f"bins has {len(each)} entries, but X has {d} feature(s). Give one entry for each "
            "feature: a number of bins, or a list of edges."
        )
    for entry in each:
        if not _is_list(entry):
            check_whole("bins", entry)
    total = prod(len(entry) - 1 if _is_list(entry) else int(entry) for entry in each)
    if total > MAX_BINS or d > MAX_FEATURES:
        raise ValueError(
            f"A histogram takes at most {MAX_FEATURES} features and {MAX_BINS:,} bins in all, and "
            f"the bins of these {d} feature(s) multiply together. Use fewer bins or fewer "
            "features, or use KernelDensity."
        )
    return [
        _given_edges(entry, x, f) if _is_list(entry) else _equal_edges(entry, x, f)
        for f, (entry, x) in enumerate(zip(each, X.T))
    ]


def _equal_edges(count: int, x: Array, column: int) -> Array:
    edges = np.linspace(x.min(), x.max(), int(count) + 1)
    if np.diff(edges).min() <= 0:
        raise ValueError(
            f"The {len(x)} sample(s) in column {column} (counting from 0) have no spread to cut "
            f"into {count} bins. Leave the column out, or give bins as edges."
        )
    return edges


def _given_edges(entry: Any, x: Array, column: int) -> Array:
    edges = as_vector(entry, name="bins").copy()
    if len(edges) < 2 or np.diff(edges).min() <= 0:
        raise ValueError("The edges in bins must be two or more numbers, each above the last.")
    if (outside := np.flatnonzero((x < edges[0]) | (x > edges[-1]))).size:
        raise ValueError(
            f"X holds {x[outside[0]]} in row {outside[0]}, column {column} (counting from 0), but "
            f"the bins run from {edges[0]} to {edges[-1]}. Widen them to hold every example."
        )
    return edges


def _is_list(value: Any) -> bool:
    return np.iterable(value) and hasattr(value, "__len__") and not isinstance(value, str)
