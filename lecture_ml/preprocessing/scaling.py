"""Put features on a common scale."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lecture_ml.core.arguments import check_choice
from lecture_ml.core.base import Transformer
from lecture_ml.core.centring import EPS, centred
from lecture_ml.core.types import Array, Data


@dataclass(eq=False)
class StandardScaler(Transformer):
    """Standardisation of features (z-scores). See chapter 2.

    Measure each feature in standard deviations from its mean: z = (x - mean) / deviation.

    ``mean_`` and ``scale_``, of shape (d,), come from the rows given to ``fit``.
    With ``with_mean=False`` the features are divided but not shifted.

    >>> StandardScaler().fit([[10], [20]]).transform([[10], [25]]).ravel()
    array([-1.,  2.])
    """

    with_mean: bool = True

    def fit(self, X: Data, y: Data = None) -> Self:
        """Learn each feature's mean and standard deviation."""
        X = self._fit_input(X)
        check_choice("with_mean", self.with_mean, (True, False))
        X, self.mean_ = centred(X)
        deviation = np.sqrt(np.mean(X**2, axis=0))
        self.scale_ = np.where(deviation > 0, deviation, 1.0)  # a constant is left unscaled
        self._noise = np.where(deviation > 0, 0, 8 * EPS * np.abs(self.mean_))
        return self

    def transform(self, X: Data) -> Array:
        """Return X in standard deviations from the training mean."""
        X = self._predict_input(X) - self.mean_ * self.with_mean
        if self._noise.any():  # left alone, a constant's rounding would pass for a tiny feature
            X[np.abs(X) <= self._noise] = 0
        return X / self.scale_

    def inverse_transform(self, X: Data) -> Array:
        """Return scaled values to their original units."""
        return self._predict_input(X) * self.scale_ + self.mean_ * self.with_mean
