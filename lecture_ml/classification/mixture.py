"""Classify by Bayes' rule, with a mixture of Gaussians as each class's density."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lecture_ml.classification.linear import best_classes
from lecture_ml.core.arguments import check_whole
from lecture_ml.core.base import Classifier
from lecture_ml.core.gaussians import class_priors, posterior
from lecture_ml.core.progress import progress
from lecture_ml.core.types import Array, Data, Seed
from lecture_ml.density.base import units_of
from lecture_ml.density.mixture import GaussianMixture

MOST_CELLS = 50_000_000


@dataclass(eq=False)
class GaussianMixtureClassifier(Classifier):
    """A Bayes classifier with a Gaussian mixture for each class. See chapter 11.

    Predict the class with the largest P(class) p(x | class), where each p is a mixture.

    With one component this is the Gaussian Bayes classifier, with a full covariance for each
    class. ``priors`` are the P(class), in the order of ``classes_``; by default, their shares
    of the training set. The other settings go to each class's :class:`GaussianMixture`, kept in
    ``mixtures_``. So "tied" ties the covariances within a class, not between classes.

    >>> X, y = [[0], [1], [10], [11], [3], [4], [7], [8]], ["outer"] * 4 + ["inner"] * 4
    >>> GaussianMixtureClassifier(2, random_state=0).fit(X, y).predict([[1], [5], [10]]).tolist()
    ['outer', 'inner', 'outer']
    """

    n_components: int = 1
    covariance_type: str = "full"
    priors: Data = None
    tol: float = GaussianMixture.tol
    reg_covar: float = GaussianMixture.reg_covar
    max_iter: int = GaussianMixture.max_iter
    n_init: int = 1
    random_state: Seed = None

    def fit(self, X: Data, y: Data) -> Self:
        """Fit a mixture to each class's examples."""
        X, codes = self._fit_classes(X, y)
        priors = class_priors(self.priors, np.bincount(codes))
        self._check_room(X.shape[1])
        settings = {name: value for name, value in self.get_params().items() if name != "priors"}
        # All classes share one floor, so a class with no spread of its own still has a density.
        units, mixtures = units_of(X), []
        for code, label in enumerate(progress(self.classes_.tolist(), "Classes")):
            examples = X[codes == code]
            _check_enough(examples, self.n_components, label)
            mixtures.append(GaussianMixture(**settings)._fit(examples, units, f" of {label!r}"))
        self.mixtures_, self.class_prior_ = mixtures, priors
        self.n_iter_ = max(mixture.n_iter_ for mixture in mixtures)
        return self

    def predict(self, X: Data) -> Array:
        """Return the most probable class for each row of X."""
        return best_classes(self.predict_proba, self._predict_input(X), self.classes_)

    def predict_proba(self, X: Data) -> Array:
        """Return P(class | x), of shape (len(X), number of classes)."""
        X = self._predict_input(X)
        log_densities = np.array([mixture.score_samples(X) for mixture in self.mixtures_])
        with np.errstate(divide="ignore"):  # a prior of 0 rules its class out
            return posterior(np.log(self.class_prior_)[:, None] + log_densities)[0].T

    def _check_room(self, d: int) -> None:
        """Each mixture has a limit of its own, but many classes can fill the memory together."""
        check_whole("n_components", self.n_components)
        cells = len(self.classes_) * self.n_components * d * d
        if self.covariance_type in ("full", "tied") and cells > MOST_CELLS:
            raise ValueError(
                f"The classes' covariances may hold at most {MOST_CELLS:,} numbers, but would hold "
                f"{cells:,}. Use covariance_type='diag', or fewer features or components."
            )


def _check_enough(examples: Array, k: int, label: object) -> None:
    if k > 1 and (distinct := len(np.unique(examples, axis=0))) < k:
        raise ValueError(
            f"n_components is {k}, but class {label!r} has only {distinct} different example(s). "
            f"Choose {distinct} or fewer components, or add examples."
        )
