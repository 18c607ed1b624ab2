"""What chapters 2 to 7 show on one sample holds on ten."""

import numpy as np
import pytest

import lecture_ml as ml
from lecture_ml import datasets
from lecture_ml.chapters.ch06_minimum_distance.demos import _stretched
from lecture_ml.model_selection import train_test_split

ten_seeds = pytest.mark.parametrize("seed", range(10))


def test_the_same_five_tumour_features_lead_in_different_orders():
    tumours, orders = datasets.load_breast_cancer(), set()
    for seed in range(10):
        X, _, y, _ = train_test_split(
            tumours.X[:, :10], tumours.y, test_size=0.5, random_state=seed
        )
        a, b = X[y == "benign"], X[y == "malignant"]
        scores = (a.mean(axis=0) - b.mean(axis=0)) ** 2 / (a.var(axis=0) + b.var(axis=0))
        orders.add(tuple(np.argsort(-scores)[:5]))
    assert len({frozenset(order) for order in orders}) == 1 < len(orders)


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


@ten_seeds
def test_weight_is_a_better_feature_than_height(seed):
    known = datasets.make_rugby_and_ballet(40, random_state=seed)
    new = datasets.make_rugby_and_ballet(1000, random_state=99)
    weight, height = (
        ml.KNeighborsClassifier(3).fit(known.X * units, known.y).score(new.X * units, new.y)
        for units in ([0.01, 1], [100, 1])
    )
    assert weight > height + 0.1


@ten_seeds
def test_stretching_hurts_minimum_distance_most(seed):
    known, new = _stretched(120, 8, seed), _stretched(1000, 8, 99)
    models = ml.MinimumDistanceClassifier(), ml.FisherDiscriminant(), ml.KNeighborsClassifier(3)
    means, *others = (model.fit(known.X, known.y).score(new.X, new.y) for model in models)
    assert means < min(others) - 0.1


@ten_seeds
def test_the_best_gamma_lies_in_the_middle(seed):
    known = datasets.make_moons(80, noise=0.25, random_state=seed)
    new = datasets.make_moons(1000, noise=0.25, random_state=99)
    models = [ml.make_pipeline(ml.StandardScaler(), ml.SVC(C=10, gamma=g)) for g in (0.01, 1, 100)]
    small, middle, large = (model.fit(known.X, known.y).score(new.X, new.y) for model in models)
    assert large < small < middle
