"""What chapter 25 says or draws, beyond the numbers that its cells print."""

import numpy as np
import pytest

from lecture_ml.chapters.ch25_fairness.demos import _applicants

ten_seeds = pytest.mark.parametrize("seed", range(10))


@ten_seeds
def test_without_race_the_model_keeps_a_gap_and_expects_a_smaller_one_than_the_lenders(seed):
    y, group, p = _applicants(seed)
    black = group == "Black"
    assert np.mean(p[black] >= 0.5) > 3 * np.mean(p[~black] >= 0.5)
    misses = (y - p)[black]
    assert misses.mean() > 0.05 > 2 * misses.std() / np.sqrt(len(misses))
