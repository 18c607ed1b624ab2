"""What chapter 9 says or draws, beyond the numbers that its cells print."""

import numpy as np
import pytest

import lecture_ml as ml
from lecture_ml import datasets
from lecture_ml.model_selection import train_test_split

ten_seeds = pytest.mark.parametrize("seed", range(10))


@ten_seeds
def test_nearest_neighbours_say_8_too_seldom_and_9_too_often(seed):
    digits = datasets.load_digits()
    X, X_test, y, y_test = train_test_split(
        digits.X, digits.y, test_size=1000, stratify=digits.y, random_state=seed
    )
    said = ml.KNeighborsClassifier(3).fit(X, y).predict(X_test)
    surplus = np.bincount(said) - np.bincount(y_test)
    assert surplus[8] < 0 < surplus[9]
