from lecture_ml import lag_features
from lecture_ml.chapters.ch26_forecasting import demos
from tests.demos.captions import numbers_of


def test_the_forest_is_good_on_random_folds_and_stops_rising_on_forward_ones():
    read, (X, y) = numbers_of("folds_in_time"), lag_features(demos._past().y, 13)
    for fold, (train, _) in enumerate(demos.SCHEMES["forward"].split(X), start=1):
        assert read(scheme="forward", fold=fold)[-1] > 3 * read(scheme="random", fold=fold)[-1]
        assert 0 <= y[train].max() - demos._forest_predictions("forward", fold).max() < 1.5


def test_errors_grow_with_the_horizon_apart_from_the_season():
    read = numbers_of("forecast_horizon")
    naive, linear = zip(*(read(horizon=h)[1:] for h in (1, 6, 12, 24)))
    assert naive[0] < naive[2] < naive[3] and naive[2] < naive[1]
    assert list(linear) == sorted(linear)


def test_random_folds_choose_degree_8_and_forward_folds_degree_2():
    read = numbers_of("trend_degree")
    errors = {degree: read(degree=degree)[1:] for degree in range(1, 9)}
    assert [min(errors, key=lambda degree: errors[degree][i]) for i in (0, 1)] == [8, 2]
