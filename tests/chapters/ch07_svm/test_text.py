"""What chapter 7 says or draws, beyond the numbers that its cells print."""

import pytest

import lecture_ml as ml
from lecture_ml import datasets

ten_seeds = pytest.mark.parametrize("seed", range(10))


@ten_seeds
def test_the_best_gamma_lies_in_the_middle(seed):
    known = datasets.make_moons(80, noise=0.25, random_state=seed)
    new = datasets.make_moons(1000, noise=0.25, random_state=99)
    models = [ml.make_pipeline(ml.StandardScaler(), ml.SVC(C=10, gamma=g)) for g in (0.01, 1, 100)]
    small, middle, large = (model.fit(known.X, known.y).score(new.X, new.y) for model in models)
    assert large < small < middle
