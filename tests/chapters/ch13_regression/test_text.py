"""What chapter 13 says or draws, beyond the numbers that its cells print."""

import pytest

import lecture_ml as ml
from lecture_ml import datasets
from lecture_ml.model_selection import KFold, cross_val_score, train_test_split

ten_seeds = pytest.mark.parametrize("seed", range(10))


@ten_seeds
def test_interactions_price_the_cars_better(seed):
    cars = datasets.load_cars()
    X, _, y, _ = train_test_split(cars.X, cars.y, test_size=0.25, random_state=seed)
    folds = KFold(5, shuffle=True, random_state=seed)
    models = (ml.make_pipeline(ml.PolynomialFeatures(p), ml.LinearRegression()) for p in (1, 2))
    line, curve = (cross_val_score(model, X, y, cv=folds).mean() for model in models)
    assert curve > line
