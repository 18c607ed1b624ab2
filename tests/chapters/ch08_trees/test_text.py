"""What chapter 8 says or draws, beyond the numbers that its cells print."""

import numpy as np
import pytest

import lecture_ml as ml
from lecture_ml import datasets

ten_seeds = pytest.mark.parametrize("seed", range(10))


def test_levels_after_the_second_lose_accuracy_on_most_samples():
    new, falls = datasets.make_moons(2000, noise=0.3, random_state=999), []
    for seed in range(100):
        known = datasets.make_moons(60, noise=0.3, random_state=seed)
        trees = [ml.DecisionTreeClassifier(max_depth=depth) for depth in (2, 6)]
        two, six = (tree.fit(known.X.round(1), known.y).score(new.X, new.y) for tree in trees)
        falls.append(six < two)
    assert np.mean(falls) > 0.5


@ten_seeds
def test_noise_outranks_the_features_at_the_top_of_the_small_tree(seed):
    credit, rng = datasets.load_credit(), np.random.default_rng(seed)
    train = credit.rows(rng.permutation(len(credit.y))[:2039])
    X = np.column_stack([train.X, rng.normal(size=len(train.y))])
    forest = ml.RandomForestClassifier(50, random_state=seed).fit(X, train.y)
    importance = dict(zip([*credit.feature_names, "noise"], forest.feature_importances_))
    assert importance["noise"] > max(
        map(importance.get, ["job=part-time", "records=yes", "assets"])
    )
