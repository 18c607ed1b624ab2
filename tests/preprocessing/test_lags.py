import numpy as np
import pandas as pd
import pytest

from lecture_ml import lag_features


@pytest.mark.parametrize(("n_lags", "horizon"), [(1, 1), (3, 1), (2, 5), (10, 10)])
def test_the_lags_are_pandas_shifts(n_lags, horizon):
    series = pd.Series(np.random.default_rng(0).normal(size=20), index=range(100, 120))
    table = pd.concat([series.shift(horizon + j) for j in range(n_lags)], axis=1).dropna()
    X, y = lag_features(series, n_lags, horizon)
    np.testing.assert_array_equal(X, table)
    np.testing.assert_array_equal(y, series[table.index])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([1, 2, 3], 3), "at least 4 values"),
        (([1, 2, 3], 1, 0), "horizon"),  # the label would be one of its own features
        (([1, np.nan, 3], 1), "missing.*row 1"),
        ((np.zeros(100_000), 5_000), "Lower n_lags"),
    ],
)
def test_slips_are_explained(arguments, message):
    with pytest.raises(ValueError, match=message):
        lag_features(*arguments)
