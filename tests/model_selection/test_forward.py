import numpy as np
import pytest
import sklearn.model_selection

from lecture_ml import Ridge, lag_features
from lecture_ml.datasets import load_co2
from lecture_ml.model_selection import (
    GridSearchCV,
    TimeSeriesSplit,
    cross_val_predict,
    cross_val_score,
)


def listed(cls, n, settings):
    try:
        return [(a.tolist(), b.tolist()) for a, b in cls(**settings).split(np.zeros((n, 1)))]
    except ValueError:
        return "refused"


def test_the_splits_and_the_refusals_are_scikit_learns():
    rng, refused = np.random.default_rng(0), 0
    for _ in range(500):
        n, n_splits, gap, size, most = rng.integers([2, 2, 0, 0, 0], [40, 7, 5, 6, 9]).tolist()
        settings = {"n_splits": n_splits, "gap": gap}
        settings |= {"test_size": size or None, "max_train_size": most or None}
        ours = listed(TimeSeriesSplit, n, settings)
        assert ours == listed(sklearn.model_selection.TimeSeriesSplit, n, settings)
        refused += ours == "refused"
    assert 50 < refused < 250


def test_in_either_librarys_validation_and_search():
    X, y = lag_features(load_co2().y, 13)
    theirs = sklearn.model_selection
    expected = theirs.cross_val_score(Ridge(), X, y, cv=theirs.TimeSeriesSplit(3))
    for validate, search in [
        (cross_val_score, GridSearchCV),
        (theirs.cross_val_score, theirs.GridSearchCV),
    ]:
        np.testing.assert_allclose(validate(Ridge(), X, y, cv=TimeSeriesSplit(3)), expected)
        found = search(Ridge(), {"alpha": [1.0, 1e6]}, cv=TimeSeriesSplit(3)).fit(X, y)
        assert found.best_score_ == pytest.approx(expected.mean())
    with pytest.raises(ValueError, match="every row exactly once"):
        cross_val_predict(Ridge(), X, y, cv=TimeSeriesSplit())
    with pytest.raises(ValueError, match="counts rows"):
        cross_val_score(Ridge(), X, y, cv=TimeSeriesSplit(test_size=0.2))
