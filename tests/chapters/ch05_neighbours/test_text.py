"""What chapter 5 says or draws, beyond the numbers that its cells print."""

import pytest

import lecture_ml as ml
from lecture_ml import datasets

ten_seeds = pytest.mark.parametrize("seed", range(10))


@ten_seeds
def test_weight_is_a_better_feature_than_height(seed):
    known = datasets.make_rugby_and_ballet(40, random_state=seed)
    new = datasets.make_rugby_and_ballet(1000, random_state=99)
    weight, height = (
        ml.KNeighborsClassifier(3).fit(known.X * units, known.y).score(new.X * units, new.y)
        for units in ([0.01, 1], [100, 1])
    )
    assert weight > height + 0.1
