"""Histograms against NumPy; kernel densities and Gaussian mixtures against scikit-learn."""

from functools import partial

import numpy as np
import sklearn.cluster
import sklearn.mixture
import sklearn.neighbors
from scipy.spatial.distance import cdist

from benchmarks.data import GRID, Table, overlapping, separated, survey
from benchmarks.task import Race, on_grid, reported
from lecture_ml import GaussianMixture, HistogramDensity, KernelDensity
from lecture_ml.core.types import Array
from lecture_ml.density import KERNELS, silverman_bandwidth


def histogram(table: Table) -> Race:
    """NumPy only counts, so nothing is predicted. The bins get fewer as the features multiply."""
    bins = {2: 30, 6: 5, 10: 2}[table.X.shape[1]]
    return Race(
        lambda: HistogramDensity(bins).fit(table.X).density_,
        lambda: np.histogramdd(table.X, bins, density=True)[0],
        partial(np.allclose, atol=0),
    )


def kernel_density(kernel: str, table: Table) -> Race:
    """Only 1,000 queries, as the reference is slow. A bump that ends is three times as wide."""
    h = silverman_bandwidth(table.X) * (1 if kernel == "gaussian" else 3)
    ours, queries = KernelDensity(h, kernel), table.queries[:1000]
    theirs = sklearn.neighbors.KernelDensity(bandwidth=h, kernel=kernel)

    def agree(a: Array, b: Array) -> bool:
        # scikit-learn's sums differ by a share of a bump's peak, which with many features is far
        # above any density. Then ours must agree with the formula, on SciPy's distances, instead.
        if (d := table.X.shape[1]) > 10:
            bumps = KERNELS[kernel](cdist(queries, table.X) / h, d) / h**d
            return np.allclose(np.exp(a), bumps.mean(axis=1), atol=0)
        return np.allclose(np.exp(a - a.max()), np.exp(b - a.max()), rtol=1e-6, atol=1e-6)

    return Race(
        lambda: ours.fit(table.X).score_samples(queries),
        lambda: theirs.fit(table.X).score_samples(queries),
        agree,
    )


def mixture(k: int, kind: str, table: Table) -> Race:
    """Each pays for its own starts. Then scikit-learn follows our best one, for as many rounds."""
    X, ours = table.X, GaussianMixture(k, kind, tol=1e-3, random_state=0)
    start, *_, end = ours.steps(X)
    P = np.linalg.inv(start.covariances)
    theirs = sklearn.mixture.GaussianMixture(
        k,
        covariance_type=kind,
        tol=0,
        max_iter=end.iteration,
        reg_covar=0,
        weights_init=start.weights,
        means_init=start.means,
        precisions_init=P if kind == "full" else P.diagonal(0, 1, 2),
    )

    def reference() -> Array:
        sklearn.cluster.KMeans(k, random_state=0).fit(X)  # which a given start would spare it
        return theirs.fit(X).score_samples(table.queries)

    return Race(lambda: ours.fit(X).score_samples(table.queries), reference, np.allclose)


TASKS = [
    *on_grid("histogram", histogram, makers=[overlapping], shapes=GRID[:3]),  # 64 is past its limit
    *on_grid("KDE", partial(kernel_density, "gaussian"), "Gaussian", [overlapping]),
    *on_grid(
        "KDE", partial(kernel_density, "epanechnikov"), "Epanechnikov", [separated], grows=False
    ),
    *on_grid("Gaussian mixture", partial(mixture, 3, "full"), "k = 3"),
    *on_grid(
        "Gaussian mixture", partial(mixture, 10, "diag"), "k = 10, diag", [overlapping], grows=False
    ),
    *reported("Gaussian mixture", "SDSS, 9,000x4, k = 6", partial(mixture, 6, "full"), survey),
]
