"""A mixture of Gaussians as a model: its settings, restarts and predictions."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from math import log
from typing import Self

import numpy as np

from lecture_ml.core.arguments import check_choice, check_real, check_whole, make_rng
from lecture_ml.core.blocks import BATCH, blocks
from lecture_ml.core.checks import as_matrix
from lecture_ml.core.types import Array, Data, Seed
from lecture_ml.density.base import DensityEstimator, units_of
from lecture_ml.density.mixture import em, fast, plain
from lecture_ml.density.mixture.covariances import COVARIANCE_TYPES, Constraint, count_parameters
from lecture_ml.density.mixture.runs import best_run, warn_of_trouble
from lecture_ml.density.mixture.starts import Start, check_size, from_means, kmeans_starts
from lecture_ml.density.mixture.step import MixtureStep


@dataclass(eq=False)
class GaussianMixture(DensityEstimator):
    """A Gaussian mixture model, fitted by expectation-maximisation (EM). See chapter 17.

    Fit p(x) = sum over c of alpha_c N(x | m_c, Sigma_c), with k = ``n_components`` terms.

    The alpha_c are ``weights_``, the m_c ``means_`` and the Sigma_c ``covariances_``. The last
    has shape (k, d, d) for the ``covariance_type`` "full"; (d, d) for "tied", one for all;
    (k, d) for "diag", along the axes; and (k,) for "spherical".

    EM starts from ``means_init``, or else from k-means: ``n_init`` times on standardised features,
    and once more on features divided by their ranges. The best run is kept. A run stops when the
    log-likelihood for each example gains less than ``tol``.

    A component on a few tied points would shrink for ever. ``reg_covar`` is its least variance,
    as a share of the whole data's (scikit-learn adds a fixed amount, which depends on the units).
    ``collapsed_`` says which components have shrunk that far.

    >>> model = GaussianMixture(2, random_state=0).fit([[0], [1], [2], [20], [24]])
    >>> np.sort(model.means_.ravel()).tolist(), np.sort(model.weights_).round(3).tolist()
    ([1.0, 22.0], [0.4, 0.6])
    """

    _plain = plain
    _what_runs = (
        em,
        "``fit`` runs the same two steps with logarithms, so that a very small density is not "
        "rounded to 0. It also stops a component from shrinking to a point, and it ends when the "
        "likelihood no longer rises.",
    )

    n_components: int = 1
    covariance_type: str = "full"
    tol: float = 1e-5
    reg_covar: float = 1e-12
    max_iter: int = 1000
    n_init: int = 1
    means_init: Data = None
    random_state: Seed = None

    def fit(self, X: Data, y: Data = None) -> Self:
        """Run EM from each start, and keep the best result."""
        return self._fit(X, None, "")

    def steps(self, X: Data) -> Iterator[MixtureStep]:
        """Yield the start and every half-step of the run that ``fit`` would keep."""
        columns, allowed, starts = self._prepare(as_matrix(X), None)
        run = partial(self._run, columns, allowed)
        only_one = self.means_init is not None
        return run(next(starts) if only_one else best_run(run, starts, self.n_init)[0])

    def predict_proba(self, X: Data) -> Array:
        """Return each component's responsibility for each row, of shape (len(X), k)."""
        return np.vstack([r.T for r, _ in self._expectations(X)])

    def predict(self, X: Data) -> Array:
        """Return the number of the most responsible component for each row."""
        return np.concatenate([r.argmax(axis=0) for r, _ in self._expectations(X)])

    def fit_predict(self, X: Data, y: Data = None) -> Array:
        """Fit the mixture and return each row's component."""
        return self.fit(X).predict(X)

    def score_samples(self, X: Data) -> Array:
        """Return ln p(x) for each row of X."""
        return np.concatenate([log_p for _, log_p in self._expectations(X)])

    def score(self, X: Data, y: Data = None) -> float:
        """Return the mean log density of the rows of X, as scikit-learn's mixture does."""
        return float(self.score_samples(X).mean())

    def bic(self, X: Data) -> float:
        """Return -2 ln L + q ln n, where q is ``n_parameters_``. Lower is better."""
        log_density = self.score_samples(X)
        return float(-2 * log_density.sum() + self.n_parameters_ * log(len(log_density)))

    def aic(self, X: Data) -> float:
        """Return -2 ln L + 2 q, where q is ``n_parameters_``. Lower is better."""
        return float(-2 * self.score_samples(X).sum() + 2 * self.n_parameters_)

    def sample(self, n_samples: int = 1) -> tuple[Array, Array]:
        """Draw new points, and return them with the number of the component that made each."""
        self._require_fit()
        check_whole("n_samples", n_samples)
        rng = make_rng(self.random_state)
        makers = rng.choice(len(self.weights_), size=n_samples, p=self.weights_)
        points = np.empty((n_samples, self.n_features_in_))
        for c, gaussian in enumerate(self._components):
            points[makers == c] = gaussian.sample(int(np.sum(makers == c)), rng)
        return points, makers

    def _fit(self, X: Data, units: Array | None, whose: str) -> Self:
        """``fit``, for a classifier that has its own units and names the class in warnings."""
        columns, allowed, starts = self._prepare(self._fit_input(X), units)
        _, end = best_run(partial(self._run, columns, allowed), starts, self.n_init)
        self._components, self.weights_, self.means_ = end.components, end.weights, end.means
        each = np.array([g.covariance for g in end.components])
        shapes = {"tied": each[0], "spherical": each[:, 0]}
        self.covariances_ = shapes.get(self.covariance_type, each)
        self.collapsed_ = np.array([g.collapsed for g in end.components])
        self.converged_, self.n_iter_ = end.converged, end.iteration
        self.n_parameters_ = count_parameters(len(each), len(columns), self.covariance_type)
        warn_of_trouble(end, whose)
        return self

    def _prepare(self, X: Array, units: Array | None) -> tuple[Array, Constraint, Iterator[Start]]:
        """Check the settings, and return X features first, the constraint and the starts."""
        for name in ("n_components", "max_iter", "n_init"):
            check_whole(name, getattr(self, name))
        check_choice("covariance_type", self.covariance_type, COVARIANCE_TYPES)
        check_real("tol", self.tol, least=0)
        check_real("reg_covar", self.reg_covar, least=1e-15, most=1)
        k, rng = self.n_components, make_rng(self.random_state)
        check_size(X, k, self.covariance_type)
        units = units_of(X) if units is None else units
        if self.covariance_type == "spherical":  # a sphere needs one unit for all its axes
            units = np.full_like(units, np.sqrt(np.mean(units**2)))
        columns, allowed = X.T.copy(), Constraint(self.covariance_type, units, self.reg_covar)
        if self.means_init is not None:
            return columns, allowed, iter([from_means(self.means_init, k, allowed)])
        return columns, allowed, kmeans_starts(columns, k, allowed, self.n_init, rng)

    def _run(self, columns: Array, allowed: Constraint, start: Start) -> Iterator[MixtureStep]:
        return fast.em(columns, *start, allowed, self.max_iter, self.tol)

    def _expectations(self, X: Data) -> Iterator[tuple[Array, Array]]:
        """Do an E-step on X, a block of rows at a time so that any number of rows will fit."""
        X = self._predict_input(X)
        for block in blocks(len(X), max(self.means_.shape), BATCH):
            yield em.expectation(X[block].T.copy(), self.weights_, self._components)
