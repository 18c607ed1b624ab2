"""A kernel density as a model: its settings, and the choice of its bandwidth."""

from dataclasses import dataclass
from typing import Self

from lecture_ml.core.arguments import check_choice, check_real
from lecture_ml.core.checks import LARGEST
from lecture_ml.core.types import Array, Data
from lecture_ml.density.bandwidth import cross_validated_bandwidth, silverman_bandwidth
from lecture_ml.density.base import DensityEstimator
from lecture_ml.density.kde import bumps, fast
from lecture_ml.density.kernels import KERNELS


@dataclass(eq=False)
class KernelDensity(DensityEstimator):
    """Kernel density estimation (KDE). See chapter 16.

    Estimate a density as p_hat(x) = sum over i of K(‖x - x_i‖ / h) / (n h^d).

    ``kernel`` is "gaussian", "tophat", "epanechnikov", "exponential", "linear" or "cosine".
    ``bandwidth`` is h itself, "silverman" for the rule of thumb (made for the Gaussian kernel;
    unlike scikit-learn's, it follows the data's spread) or "cv" for cross-validation. The h
    in use is ``bandwidth_``. One h serves all features, so put them on one scale first.

    >>> import numpy as np
    >>> model = KernelDensity(bandwidth=2, kernel="tophat").fit([[0], [1], [3], [9]])
    >>> np.exp(model.score_samples([[0.5], [6]])).round(3).tolist()
    [0.125, 0.0]
    """

    _plain = bumps
    _what_runs = (
        fast,
        "``fit`` only stores the examples. ``score_samples`` adds up the same bumps, for any "
        "kernel and any number of features. It skips bumps that are too far away to matter, and "
        "it works with logarithms, so that a very small density is not rounded to 0.",
    )

    bandwidth: float | str = 1.0
    kernel: str = "gaussian"

    def fit(self, X: Data, y: Data = None) -> Self:
        """Store the examples and settle the bandwidth."""
        X = self._fit_input(X)
        check_choice("kernel", self.kernel, KERNELS)
        if isinstance(self.bandwidth, str):
            check_choice("bandwidth, if it is not a number,", self.bandwidth, ("silverman", "cv"))
            by_rule = self.bandwidth == "silverman"
            h = silverman_bandwidth(X) if by_rule else cross_validated_bandwidth(X, self.kernel)
        else:
            check_real("bandwidth", self.bandwidth, above=0)
            check_real("bandwidth", self.bandwidth, least=1 / LARGEST, most=LARGEST)
            h = float(self.bandwidth)
        self._X, self._kernel, self.bandwidth_ = X.copy(), self.kernel, h
        return self

    def score_samples(self, X: Data) -> Array:
        """Return ln p_hat(x) for each row of X. Where no bump reaches, it is -inf."""
        X = self._predict_input(X)
        return fast.log_density(X, self._X, self.bandwidth_, KERNELS[self._kernel])
