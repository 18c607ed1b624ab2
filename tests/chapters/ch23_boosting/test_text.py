"""What chapter 23 says or draws, beyond the numbers that its cells print."""

import numpy as np

from lecture_ml.datasets import load_concrete
from tests.chapters.cells import run


def test_recipes_that_differ_only_by_rounding_are_one_mix():
    names = run("23_boosting", "def first_like", concrete=load_concrete())
    recipes, mix = names["recipes"], names["mix"]
    alike = np.abs(recipes[:, None] - recipes).max(axis=2) <= 1
    assert np.array_equal(mix[:, None] == mix, alike)
