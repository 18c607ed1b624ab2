"""The tuned growers give the trees of the plain ones, and ask the best question at each node."""

from itertools import pairwise

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from lecture_ml import DecisionTreeClassifier
from lecture_ml.trees import bagging, fast, growing
from lecture_ml.trees.fast.gaps import _argsort_each_row
from lecture_ml.trees.impurity import entropy, gain, gini, variance
from lecture_ml.trees.rules import Rules

every_impurity = pytest.mark.parametrize(
    ("impurity", "K"), [(gini, 3), (entropy, 3), (variance, None)]
)


def table(rng, n_values, K, d=3):
    X = rng.integers(n_values, size=(40, d))
    y = np.where(rng.random(40) < 0.5, rng.integers(3, size=40), X[:, 1] * 3 // n_values)
    return X.astype(float), y if K else 1e6 + y + (rng.random(40) < 0.5) * rng.random(40)


def assert_same(ours, plain):
    for name in ("feature", "threshold", "margin", "depth", "n_node_samples"):
        assert_array_equal(getattr(ours, name), getattr(plain, name), err_msg=name)
    assert_allclose(ours.value, plain.value, rtol=1e-13)
    assert_allclose(ours.impurity, plain.impurity, rtol=1e-9)


@pytest.mark.parametrize("depth", [1, 3, 40])
@pytest.mark.parametrize("n_values", [2, 5, 1000])
def test_the_model_s_tree_is_the_plain_one(depth, n_values):
    rng = np.random.default_rng([depth, n_values])
    X, y = table(rng, n_values, K=3)
    queries, root = rng.uniform(0, n_values, (300, 3)), growing.grow(X, y, depth)
    said = DecisionTreeClassifier(max_depth=depth).fit(X, y).predict(queries)
    assert_array_equal(said, [growing.classify(root, x) for x in queries])


def impurity_of(y, rules):
    return rules.impurity(np.bincount(y)) if rules.n_classes else np.var(y - y[0])


def gains(X, y, rules):
    """The gain of every question that the rules allow, in order."""
    found = {}
    for j, column in enumerate(X.T):
        for low, high in pairwise(np.unique(column)):
            sides = y[column <= low], y[column > low]
            if min(map(len, sides)) >= rules.min_samples_leaf:
                after = sum(len(side) * impurity_of(side, rules) for side in sides) / len(y)
                found[j, (low + high) / 2] = impurity_of(y, rules) - after
    return found


def assert_best(tree, X, y, rules, node=0):
    assert tree.n_node_samples[node] == len(y)
    assert tree.impurity[node] == pytest.approx(impurity_of(y, rules))
    value = np.bincount(y, minlength=3) / len(y) if rules.n_classes else [y.mean()]
    assert_allclose(tree.value[node, 0], value, rtol=1e-13)
    found = gains(X, y, rules)
    assert tree.is_leaf[node] == (
        not found or np.ptp(y) == 0 or tree.depth[node] == rules.max_depth
    )
    if not tree.is_leaf[node]:
        j, t = tree.feature[node], tree.threshold[node]
        if rules.n_drawn:  # then it is the best question about the feature that was drawn
            found = {question: found[question] for question in found if question[0] == j}
        assert (j, t) == next(q for q in found if found[q] > max(found.values()) - 1e-13)
        yes = X[:, j] <= t
        assert tree.margin[node] == t - X[yes, j].max()
        assert_best(tree, X[yes], y[yes], rules, tree.children_left[node])
        assert_best(tree, X[~yes], y[~yes], rules, tree.children_right[node])


@every_impurity
@pytest.mark.parametrize(("least", "depth"), [(1, None), (3, None), (1, 2)])
@pytest.mark.parametrize("n_values", [2, 5, 1000])
def test_every_node_asks_the_first_of_the_best_questions(impurity, K, least, depth, n_values):
    rng, rules = np.random.default_rng([least, n_values]), Rules(impurity, K, depth, least)
    X, y = table(rng, n_values, K)
    assert_best(fast.grow(X, y, rules, rng), X, y, rules)


@every_impurity
@pytest.mark.parametrize("m", [1, 3])
def test_a_forest_and_its_average(impurity, K, m):
    X, y = table(np.random.default_rng(m), 10**6, K)
    arguments = X, y, Rules(impurity, K, n_drawn=m), [5, 6, 7], True
    ours, plain = (
        list(fast.grow_forest(*arguments)),
        list(bagging.grow_forest(*arguments, fast.grow)),
    )
    for pair in zip(ours, plain, strict=True):
        assert_same(*pair)
    assert_allclose(fast.average(ours, X), bagging.average(plain, X))


@every_impurity
@pytest.mark.parametrize("least", [1, 4])
def test_nodes_that_must_draw_again(impurity, K, least):
    X, y = table(np.random.default_rng(least), 2, K, d=6)
    rules = Rules(impurity, K, None, least, n_drawn=1)
    ours = fast.grow(X, y, rules, np.random.default_rng(0))
    assert_best(ours, X, y, rules)
    assert len(set(ours.feature[~ours.is_leaf])) > 1


def test_the_gain_in_variance():
    def sums(y):
        return [len(y), sum(y), sum(np.square(y))]

    left, right = [1, 2, 6], [10, 14]
    expected = np.var(left + right) - 0.6 * np.var(left) - 0.4 * np.var(right)
    assert gain(sums(left), sums(right), variance) == pytest.approx(expected)


@pytest.mark.parametrize("top", [1, 2**16, 2**16 + 1, 2**40])
def test_sorting_by_digits(top):
    numbers = np.random.default_rng(0).integers(top, size=(2, 300))
    numbers[0, 0] = top - 1
    assert_array_equal(_argsort_each_row(numbers), numbers.argsort(kind="stable"))
