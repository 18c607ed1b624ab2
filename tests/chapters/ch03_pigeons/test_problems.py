import numpy as np
import pytest
from scipy.optimize import linprog
from sklearn.metrics import confusion_matrix
from sklearn.tree import DecisionTreeClassifier

from tests.problems.draws import draws, parts_of, separable


def test_mistakes_of_a_line():
    for key, n in draws("mistakes_of_a_line"):
        X = np.array(n["a"] + n["b"])
        says_b = X[:, 1] <= np.polyval([n["slope"], n["height"]], X[:, 0])
        counts = confusion_matrix(np.arange(len(X)) >= len(n["a"]), says_b)
        assert key == [counts[0, 1], counts[1, 0]]


def test_folded_threshold_and_that_no_line_would_do():
    for key, n in draws("folded_threshold"):
        X = np.array([(left, right, 1) for left, right, _ in n["pairs"]])
        y = np.array([1 if label == "A" else -1 for *_, label in n["pairs"]])
        tree = DecisionTreeClassifier().fit(abs(X[:, :1] - X[:, 1:2]), y).tree_
        assert tree.node_count == 3 and key == pytest.approx(tree.threshold[0])
        assert not linprog([0, 0, 0], -y[:, None] * X, -np.ones(6), bounds=(None, None)).success


def test_feature_from_a_plot():
    for _, (option, top), why, n in parts_of("feature_from_a_plot"):
        X, y = np.array(n["a"] + n["b"]), np.arange(10) < len(n["a"])
        z = [X.sum(1), np.diff(X)[:, 0], np.ptp(X, axis=1), X.max(1)][option - 1]
        assert top == z[y].max() < z[~y].min()
        assert why.startswith("Yes") == separable(X, y)
