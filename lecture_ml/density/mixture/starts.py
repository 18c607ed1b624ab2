"""Before EM: a first mixture to improve on."""

import warnings
from collections.abc import Iterator
from typing import TypeAlias

import numpy as np

from lecture_ml.clustering.kmeans import KMeans
from lecture_ml.clustering.kmeans.starts import first_distinct
from lecture_ml.core.checks import as_matrix
from lecture_ml.core.errors import ConvergenceWarning
from lecture_ml.core.gaussians import Gaussian, make_gaussian
from lecture_ml.core.types import Array, Data
from lecture_ml.density.mixture.covariances import Constraint
from lecture_ml.density.mixture.em import maximisation

Start: TypeAlias = tuple[Array, tuple[Gaussian, ...]]  # weights and components

MAX_CELLS = 20_000_000  # in the responsibilities, and in the covariances


def kmeans_starts(
    columns: Array, k: int, allowed: Constraint, n_init: int, rng: np.random.Generator
) -> Iterator[Start]:
    """Yield n_init starts, and then one scaled by range unless it is the same as one of those.

    They come one at a time, as each may be large.
    """
    seen = []
    for attempt in range(n_init + 1 if k > 1 else n_init):
        by_range = attempt == n_init
        start = from_kmeans(columns, k, allowed, rng, by_range)
        means = sorted(gaussian.mean.tolist() for gaussian in start[1])
        if not (by_range and means in seen):
            yield start
        seen.append(means)


def from_kmeans(
    columns: Array, k: int, allowed: Constraint, rng: np.random.Generator, by_range: bool
) -> Start:
    """Fit a Gaussian to each k-means cluster. The features are scaled, so units do not matter.

    No one scale suits all data. Dividing by the standard deviation shrinks a feature along which
    the clusters lie apart, and stretches the others to match. Dividing ``by_range`` does not,
    but lets one outlier flatten a feature.
    """
    labels = np.zeros(columns.shape[1], dtype=int)
    if k > 1:
        scales = np.maximum(np.ptp(columns, axis=1), allowed.units) if by_range else allowed.units
        scaled = (columns.T - columns[:, 0]) / scales
        if (distinct := len(first_distinct(scaled, k))) < k:
            raise ValueError(
                f"n_components is {k}, but there are only {distinct} different examples. "
                f"Choose {distinct} or fewer components."
            )
        with warnings.catch_warnings():  # unfinished clusters are still a good start
            warnings.simplefilter("ignore", ConvergenceWarning)
            if by_range:
                model = KMeans(k, n_init=2, random_state=rng).fit(_sample(scaled, k, rng))
                labels = model.predict(scaled)
            else:
                labels = KMeans(k, random_state=rng).fit_predict(scaled)
    return maximisation(columns, (labels == np.arange(k)[:, None]).astype(float), allowed)


def _sample(X: Array, k: int, rng: np.random.Generator) -> Array:
    """Return enough rows to place k centres roughly, which is all that an extra start is worth."""
    if len(X) <= (size := max(1000, 50 * k)):
        return X
    return np.vstack([X[rng.choice(len(X), size, replace=False)], first_distinct(X, k)])


def from_means(means_init: Data, k: int, allowed: Constraint) -> Start:
    """Put a Gaussian at each given mean, with equal weights, and as wide as the whole data."""
    means, units = as_matrix(means_init, "means_init"), allowed.units
    if means.shape != (k, len(units)):
        raise ValueError(
            f"means_init must have a row for each of the {k} components and a column for each of "
            f"the {len(units)} features, but its shape is {means.shape}."
        )
    wide = np.diag(units**2) if allowed.tilted else units**2
    components = tuple(make_gaussian(mean, wide, units, allowed.floor) for mean in means)
    return np.full(k, 1 / k), components


def check_size(X: Array, k: int, covariance_type: str) -> None:
    """Refuse more components than examples, and tables that would not fit in memory."""
    n, d = X.shape
    if k > n:
        raise ValueError(
            f"n_components is {k}, but there are only {n} examples. Choose {n} or fewer."
        )
    if k * n > MAX_CELLS:
        raise ValueError(
            f"Rows times n_components may be at most {MAX_CELLS:,}, but it is {k * n:,}. "
            "Use a sample of the rows, or fewer components."
        )
    if covariance_type in ("full", "tied") and k * d * d > MAX_CELLS:
        raise ValueError(
            f"The covariances may hold at most {MAX_CELLS:,} numbers, but would hold "
            f"{k * d * d:,}. Use covariance_type='diag', or fewer features."
        )
