"""Agglomerative clustering as a model: build a tree of merges, then cut it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from lecture_ml.clustering.agglomerative import linkage as linkages
from lecture_ml.clustering.agglomerative import merging
from lecture_ml.clustering.agglomerative.linkage import LINKAGES, linkage_matrix
from lecture_ml.clustering.agglomerative.tree import Merge, cut
from lecture_ml.core.arguments import check_choice, check_real, check_whole
from lecture_ml.core.base import Clusterer
from lecture_ml.core.checks import as_matrix
from lecture_ml.core.snapshots import frozen
from lecture_ml.core.types import Array, Data

MAX_EXAMPLES = 10_000  # their distances take 0.8 GB


@dataclass(eq=False)
class AgglomerativeClustering(Clusterer):
    """Agglomerative (hierarchical) clustering. See chapter 15.

    Start with every example alone, and keep merging the two closest clusters.

    ``linkage`` says how far apart two clusters are: "single" (their closest members), "complete"
    (their furthest), "average" (the mean over all pairs) or "ward" (the square root of twice the
    rise in SSE). The tree is cut where ``n_clusters`` are left; or, with ``n_clusters=None``,
    so that only merges below ``distance_threshold`` are made. At most 10,000 examples fit.
    Tied distances allow several right trees: the same rows always give the same one, but it may
    not be the one that SciPy picks.

    Fitting sets ``labels_`` (numbered in order of first appearance) and ``n_clusters_``, and
    records the whole tree in ``linkage_matrix_``, of shape (n - 1, 4), as SciPy does. Examples
    are clusters 0 to n - 1, and row j makes cluster n + j: [left, right, distance, size]. Its
    first three columns are also ``children_`` and ``distances_``.

    >>> model = AgglomerativeClustering(2, linkage="single").fit([[0], [1], [5]])
    >>> model.labels_.tolist(), model.linkage_matrix_.tolist()
    ([0, 0, 1], [[0.0, 1.0, 1.0, 2.0], [2.0, 3.0, 4.0, 3.0]])
    """

    _plain = merging
    _what_runs = (
        linkages,
        "``fit`` finds the same merges by two other algorithms: a minimum spanning tree for "
        "single linkage, and the nearest-neighbour chain for the others. They take about n² "
        "operations instead of n³.",
    )

    n_clusters: int | None = 2
    linkage: str = "ward"
    distance_threshold: float | None = None

    def fit(self, X: Data, y: Data = None) -> Self:
        """Record every merge, and label the examples as they stand at the cut."""
        self._check(n := len(X := self._fit_input(X)))
        self.linkage_matrix_ = tree = linkage_matrix(X, self.linkage)
        self.children_, self.distances_ = tree[:, :2].astype(np.intp), tree[:, 2].copy()
        self.n_clusters_ = n - self._n_merges(tree)
        self.labels_ = cut(tree, self.n_clusters_)
        return self

    def steps(self, X: Data) -> Iterator[Merge]:
        """Yield the merges below the cut: all, if ``n_clusters=1``. The model is unchanged."""
        self._check(n := len(X := as_matrix(X)))
        tree = frozen(linkage_matrix(X, self.linkage))
        return (
            Merge(int(left), int(right), float(distance), int(size), n - 1 - j, tree)
            for j, (left, right, distance, size) in enumerate(tree[: self._n_merges(tree)])
        )

    def _n_merges(self, tree: Array) -> int:
        """Count the merges that lie below the cut."""
        if self.n_clusters is None:
            return int(np.sum(tree[:, 2] < self.distance_threshold))
        return len(tree) + 1 - int(self.n_clusters)

    def _check(self, n: int) -> None:
        check_choice("linkage", self.linkage, LINKAGES)
        if (self.n_clusters is None) == (self.distance_threshold is None):
            raise ValueError(
                "Give exactly one of n_clusters and distance_threshold, and set the other to "
                "None: for example, n_clusters=None, distance_threshold=1.5."
            )
        if self.n_clusters is None:
            check_real("distance_threshold", self.distance_threshold, least=0)
        else:
            check_whole("n_clusters", self.n_clusters)
            if self.n_clusters > n:
                raise ValueError(
                    f"n_clusters is {self.n_clusters}, more than the number of examples "
                    f"(n_samples={n}). Choose n_clusters={n} or fewer, or add examples."
                )
        if n > MAX_EXAMPLES:
            raise ValueError(
                f"A hierarchy keeps the distance between every two examples: {8 * n**2 / 1e9:,.1f} "
                f"GB for your {n:,}. The limit is {MAX_EXAMPLES:,} examples, which fits a 2 GB "
                "machine. Cluster a random sample of the rows, or use KMeans or DBSCAN."
            )
