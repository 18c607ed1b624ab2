"""The baseline for a regression: ignore the features."""

from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

import numpy as np

from lecture_ml.core.arguments import check_choice
from lecture_ml.core.checks import as_vector
from lecture_ml.core.types import Array, Data
from lecture_ml.preprocessing.imputing import TakesGaps
from lecture_ml.regression.base import Regressor


@dataclass(eq=False)
class DummyRegressor(TakesGaps, Regressor):
    """A baseline for regression that ignores the features. See chapter 20.

    Always predict the training rows' ``"mean"`` or ``"median"``, kept in ``constant_``.

    Of all constants, the mean has the least squared error and the median the least absolute error.

    >>> DummyRegressor().fit([[1], [2], [3]], [10, 20, 60]).predict([[1]])
    array([30.])
    """

    _: KW_ONLY
    strategy: str = "mean"

    def fit(self, X: Data, y: Data) -> Self:
        """Find the typical value of y."""
        y = as_vector(y, len(self._fit_input(X)))
        check_choice("strategy", self.strategy, ("mean", "median"))
        typical = np.mean(y) if self.strategy == "mean" else np.median(y)
        self.constant_ = np.array([[typical]])  # the shape is scikit-learn's
        return self

    def predict(self, X: Data) -> Array:
        """Return the typical value, once for each row of X."""
        return np.full(len(self._predict_input(X)), self.constant_.item())

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.regressor_tags.poor_score = True
        return tags
