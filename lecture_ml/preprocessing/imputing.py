"""Fill the gaps in a table with values learned from the training rows."""

from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

import numpy as np

from lecture_ml.core.arguments import check_choice, check_real
from lecture_ml.core.base import Estimator, Transformer
from lecture_ml.core.types import Array, Data


class TakesGaps(Estimator):
    """A model whose X may have gaps. They reach it as NaN, and all else is checked as usual."""

    def _fit_input(self, X: Data) -> Array:
        whole, gaps = plug_gaps(X)
        return np.where(gaps, np.nan, super()._fit_input(whole))

    def _predict_input(self, X: Data) -> Array:
        whole, gaps = plug_gaps(X)
        return np.where(gaps, np.nan, super()._predict_input(whole))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        return tags


@dataclass(eq=False)
class SimpleImputer(TakesGaps, Transformer):
    """Imputation of missing values. See chapter 20.

    Fill each gap (NaN or None) with a typical value of its feature.

    ``strategy`` is ``"mean"``, ``"median"``, ``"most_frequent"`` or ``"constant"``, which fills in
    ``fill_value``. ``statistics_``, of shape (d,), comes from the rows given to ``fit``, so put
    this step first in a pipeline. A feature that is all gaps in those rows is filled with 0.

    >>> SimpleImputer().fit([[1], [np.nan], [5]]).transform([[np.nan], [10]]).ravel()
    array([ 3., 10.])
    """

    _: KW_ONLY
    strategy: str = "mean"
    fill_value: float | None = None

    def fit(self, X: Data, y: Data = None) -> Self:
        """Learn each feature's typical value from the rows that have one."""
        X = self._fit_input(X)
        check_choice("strategy", self.strategy, [*_TYPICAL, "constant"])
        if self.fill_value is not None:
            check_real("fill_value", self.fill_value)
        if self.strategy == "constant":
            self.statistics_ = np.full(X.shape[1], self.fill_value or 0, dtype=float)
            return self
        typical = _TYPICAL[self.strategy]
        known = (column[~np.isnan(column)] for column in X.T)
        self.statistics_ = np.array([typical(values) if len(values) else 0.0 for values in known])
        return self

    def transform(self, X: Data) -> Array:
        """Return X with the training rows' typical values in its gaps."""
        X = self._predict_input(X)
        return np.where(np.isnan(X), self.statistics_, X)


def _mean(values: Array) -> float:
    # Measured from the first value, the mean of a constant is that constant to the last digit.
    return values[0] + np.mean(values - values[0])


def _most_frequent(values: Array) -> float:
    distinct, counts = np.unique(values, return_counts=True)
    return distinct[counts.argmax()]


_TYPICAL: dict[str, Any] = {"mean": _mean, "median": np.median, "most_frequent": _most_frequent}


def plug_gaps(X: Data) -> tuple[Data, Array | bool]:
    """Return X with 0 in its gaps, and where they were. What is no table is returned as it is."""
    if hasattr(X, "columns") and hasattr(X, "isna"):
        gaps = X.isna().to_numpy()
        return (X.astype(object).mask(gaps, 0) if gaps.any() else X), gaps
    table = np.array(X, dtype=object) if isinstance(X, list | tuple) else X
    if not isinstance(table, np.ndarray) or table.ndim != 2 or table.dtype.kind not in "fO":
        return X, False
    if table.dtype.kind == "f":
        gaps = np.isnan(np.asarray(table))
    else:
        gaps = np.isin(table.astype(str), ["nan", "None", "<NA>"])
    plugged = table.copy()
    plugged[gaps] = 0
    return plugged, gaps
