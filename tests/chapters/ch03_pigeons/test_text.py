"""What chapter 3 says or draws, beyond the numbers that its cells print."""

import numpy as np
import pytest

from lecture_ml import datasets
from lecture_ml.model_selection import train_test_split

ten_seeds = pytest.mark.parametrize("seed", range(10))


@ten_seeds
def test_folding_helps_a_line_to_pick_out_versicolor(seed):
    iris = datasets.load_iris().select("petal length", "petal width")
    X, X_test, y, y_test = train_test_split(
        iris.X, iris.y == "versicolor", test_size=75, stratify=iris.y, random_state=seed
    )
    a, c = np.meshgrid(np.arange(-4, 4.1, 0.25), np.arange(-10, 25.1, 0.125), indexing="ij")

    def right(X, y):  # for each of the chapter's lines, in its order
        above = np.sum((X[:, 1] > a.reshape(-1, 1) * X[:, 0] + c.reshape(-1, 1)) == y, axis=1)
        return np.column_stack([above, len(y) - above]).ravel()

    centre = X[y].mean(axis=0)
    folded = right(abs(X_test - centre), y_test)[right(abs(X - centre), y).argmax()]
    assert folded > right(X_test, y_test)[right(X, y).argmax()]
