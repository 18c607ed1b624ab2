import numpy as np
import pytest
from sklearn.dummy import DummyClassifier
from sklearn.tree import DecisionTreeClassifier

from tests.problems.draws import draws, parts_of


def stump(yes, no):
    X, y = [[0], [0], [1], [1]], [0, 1, 0, 1]
    return DecisionTreeClassifier().fit(X, y, sample_weight=[*yes, *no])


def test_gain_of_a_split():
    for key, n in draws("gain_of_a_split"):
        assert key == pytest.approx(stump(**n).tree_.compute_feature_importances(False)[0])


def test_share_of_the_vote():
    for key, n in draws("share_of_the_vote"):
        shares = [stump(leaf, (1, 1)).predict_proba([[0]])[0, 1] for leaf in n["leaves"]]
        assert key == pytest.approx(np.mean(shares))


def test_leaves_from_a_plot():
    for key, n in draws("leaves_from_a_plot"):
        X, y = np.array(n["a"] + n["b"]), np.arange(13) < len(n["a"])
        left, low = X[:, 0] <= n["first"], X[:, 1] <= n["second"]
        roots = [
            DecisionTreeClassifier().fit(X[r], y[r]) for r in (left, ~left & low, ~left & ~low)
        ]
        assert key == pytest.approx([root.tree_.impurity[0] for root in roots])


def test_split_worth_keeping():
    def rows(counts):
        cells = np.repeat([[0, 0], [0, 1], [1, 0], [1, 1]], np.ravel(counts), axis=0)
        return cells[:, :1], cells[:, 1]

    for _, key, why, n in parts_of("split_worth_keeping"):
        X, y = rows(n["validation"])
        models = [
            m.fit(*rows(n["training"])) for m in (DecisionTreeClassifier(), DummyClassifier())
        ]
        assert key == [sum(model.predict(X) != y) for model in models]
        assert why.startswith("Yes") == (key[0] < key[1])
