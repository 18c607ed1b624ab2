"""What the chapter concludes from one seed holds for ten."""

import numpy as np
import pytest

from lecture_ml import RandomForestRegressor, lag_features
from lecture_ml.datasets import load_co2


@pytest.mark.parametrize("seed", range(10))
def test_on_the_test_years_the_forest_on_differences_beats_the_best_baseline(seed):
    X, y = lag_features(np.diff(load_co2().y), 12)
    predicted = RandomForestRegressor(20, random_state=seed).fit(X[:-60], y[:-60]).predict(X[-60:])
    assert np.abs(predicted - y[-60:]).mean() < np.abs(X[-60:, 11] - y[-60:]).mean()
