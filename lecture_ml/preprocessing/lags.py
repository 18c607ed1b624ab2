"""Turn a time series into a table, so that any regression model can forecast it."""

import numpy as np

from lecture_ml.core.arguments import check_whole
from lecture_ml.core.checks import as_vector
from lecture_ml.core.types import Array, Data

MOST_CELLS = 100_000_000  # 800 MB


def lag_features(series: Data, n_lags: int, horizon: int = 1) -> tuple[Array, Array]:
    """Return X and y, where each y is a value of the series and its row of X holds earlier ones.

    The values must be equally spaced in time, oldest first. Column 0 is the value ``horizon`` steps
    before y, which is the latest that a forecast may use. Column 1 is one step older, and so on.
    The first n_lags + horizon - 1 values have too short a past to be labels, so y is the end of
    the series: ``dates[-len(y):]`` are its dates. X may have at most 100 million cells.

    >>> X, y = lag_features([10, 20, 30, 40, 50], n_lags=2)
    >>> X.tolist(), y.tolist()
    ([[20.0, 10.0], [30.0, 20.0], [40.0, 30.0]], [30.0, 40.0, 50.0])
    """
    values = as_vector(series, name="series")
    check_whole("n_lags", n_lags)
    check_whole("horizon", horizon)
    first = n_lags + horizon - 1
    if first >= len(values):
        raise ValueError(
            f"{n_lags} lag(s) and a horizon of {horizon} need at least {first + 1} values, but the "
            f"series has {len(values)}. Lower n_lags or horizon."
        )
    if (len(values) - first) * n_lags > MOST_CELLS:
        raise ValueError(f"The table would have more than {MOST_CELLS:,} cells. Lower n_lags.")
    times = np.arange(first, len(values))
    X = np.column_stack([values[times - horizon - lag] for lag in range(n_lags)])
    return X, values[times]
