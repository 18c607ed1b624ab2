"""What chapter 6 says or draws, beyond the numbers that its cells print."""

import pytest

import lecture_ml as ml
from lecture_ml.chapters.ch06_minimum_distance.demos import _stretched

ten_seeds = pytest.mark.parametrize("seed", range(10))


@ten_seeds
def test_stretching_hurts_minimum_distance_most(seed):
    known, new = _stretched(120, 8, seed), _stretched(1000, 8, 99)
    models = ml.MinimumDistanceClassifier(), ml.FisherDiscriminant(), ml.KNeighborsClassifier(3)
    means, *others = (model.fit(known.X, known.y).score(new.X, new.y) for model in models)
    assert means < min(others) - 0.1
