import numpy as np
import pandas as pd
import pytest
import sklearn.tree

from lecture_ml import DecisionTreeClassifier, NotFittedError
from lecture_ml.datasets import load_digits, load_iris, make_moons
from lecture_ml.trees.impurity import CRITERIA
from lecture_ml.trees.rules import _n_drawn

IRIS = load_iris()


def fit(x, y, **settings):
    return DecisionTreeClassifier(**settings).fit(np.reshape(x, (len(y), -1)), y)


@pytest.mark.parametrize("criterion", CRITERIA)
def test_it_agrees_with_scikit_learn_on_real_digits(criterion):
    digits = load_digits()
    X, y = digits.X[::3], digits.y[::3]
    settings = {"criterion": criterion, "max_depth": 3, "min_samples_leaf": 40}
    ours = fit(X, y, **settings)
    theirs = sklearn.tree.DecisionTreeClassifier(**settings, random_state=0).fit(X, y)
    np.testing.assert_allclose(ours.predict_proba(digits.X), theirs.predict_proba(digits.X))
    np.testing.assert_allclose(ours.feature_importances_, theirs.feature_importances_)
    assert (ours.get_depth(), ours.get_n_leaves()) == (theirs.get_depth(), theirs.get_n_leaves())


def test_the_node_arrays_mean_what_scikit_learns_do():
    X = IRIS.X[:, 3:]
    ours = fit(X, IRIS.y, max_depth=2).tree_
    theirs = sklearn.tree.DecisionTreeClassifier(max_depth=2).fit(X, IRIS.y).tree_
    names = "children_left children_right feature threshold impurity n_node_samples value"
    for name in [*names.split(), "node_count", "n_leaves", "max_depth"]:
        np.testing.assert_allclose(getattr(ours, name), getattr(theirs, name), rtol=1e-6)


def test_many_rows_at_once_reach_the_leaves_of_a_plain_walk():
    moons = make_moons(400, noise=0.3, random_state=0)
    model = fit(moons.X.round(1), moons.y)
    tree, left, right = model.tree_, model.tree_.children_left, model.tree_.children_right
    rng = np.random.default_rng(0)
    queries = np.vstack([rng.normal(size=(2000, 2)), rng.choice(tree.threshold, (2000, 2))])

    def walk(x, node=0):
        if left[node] == -1:
            return node
        return walk(x, (left if x[tree.feature[node]] <= tree.threshold[node] else right)[node])

    assert (
        model.apply(queries).tolist() == tree.apply(queries).tolist() == [walk(x) for x in queries]
    )


def test_a_shallow_tree_is_the_top_of_a_deep_one():
    shallow, deep = fit(IRIS.X, IRIS.y, max_depth=3).tree_, fit(IRIS.X, IRIS.y).tree_
    np.testing.assert_array_equal(shallow.counts, deep.counts[deep.depth <= 3])


@pytest.mark.parametrize(
    ("a", "b"),
    [(1 + 2**-52, 1 + 2**-51), (1, 1 + 2**-52), (1.7e9, 1.7e9 + 3), (0, 5e-324), (5e-9, 6e-9)],
)
def test_close_values_are_split_and_the_printed_threshold_splits_them_too(a, b):
    model = fit([a, b], [0, 1])
    assert a <= model.tree_.threshold[0] < b
    assert model.predict([[a], [b]]).tolist() == [0, 1]
    assert a <= float(model.export_text().splitlines()[0].split()[-1]) < b


@pytest.mark.parametrize("X", [IRIS.X + 1.7e9, IRIS.X * 1e-30, np.exp(IRIS.X)])
def test_only_the_order_of_the_values_matters(X):
    np.testing.assert_array_equal(fit(X, IRIS.y).apply(X), fit(IRIS.X, IRIS.y).apply(IRIS.X))


def test_no_possible_split_leaves_one_leaf():
    model = fit([7, 7, 7], [0, 1, 1])
    assert model.predict_proba([[0]]).tolist() == [[1 / 3, 2 / 3]]
    assert (model.get_depth(), model.get_n_leaves()) == (0, 1)
    assert model.feature_importances_.tolist() == [0]
    assert model.export_text() == "|--- class: 1 (2 of 3)"


def test_xor_is_solved_although_the_first_question_gains_nothing():
    X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
    assert (fit(X, y).score(X, y), fit(X, y).get_depth()) == (1, 2)
    assert fit(X, y, max_depth=1).feature_importances_.tolist() == [0, 0]


@pytest.mark.parametrize("seed", range(6))
def test_a_node_that_draws_a_constant_feature_draws_again(seed):
    X, y = np.column_stack([np.ones((4, 5)), [0, 1, 2, 3]]), [0, 0, 1, 1]
    assert fit(X, y, max_features=1, random_state=seed).score(X, y) == 1


def test_a_tree_may_be_deeper_than_pythons_recursion():
    x = np.arange(1100)
    model = fit(x, x % 2)
    assert model.get_depth() == 1099
    assert model.score(x[:, None], x % 2) == 1
    assert model.export_text().count("class") == 1100


@pytest.mark.parametrize("n_values", [255, 256, 257, 65536])
def test_ranks_do_not_wrap_around(n_values):
    x = np.arange(n_values)
    assert fit(x, x == x[-1]).tree_.threshold[0] == n_values - 1.5


def test_the_printed_tree():
    frame = pd.DataFrame(IRIS.X[:, 2:], columns=["length", "width"])
    model = DecisionTreeClassifier(max_depth=2).fit(frame, IRIS.y)
    assert model.export_text().splitlines() == [
        "|--- length <= 2.45",
        "|   |--- class: setosa (50 of 50)",
        "|--- length >  2.45",
        "|   |--- width <= 1.75",
        "|   |   |--- class: versicolor (49 of 54)",
        "|   |--- width >  1.75",
        "|   |   |--- class: virginica (45 of 46)",
    ]
    with pytest.raises(ValueError, match="1 name.*2 feature"):
        model.export_text("ab")


@pytest.mark.parametrize(
    ("setting", "m"), [("sqrt", 10), ("log2", 6), (0.29, 29), (1e-9, 1), (1, 1), (1.0, 100)]
)
def test_the_number_of_features_drawn(setting, m):
    assert _n_drawn(setting, 100) == m


@pytest.mark.parametrize(
    ("name", "value"),
    [("max_depth", 0), ("max_depth", 2.5), ("min_samples_leaf", 0), ("criterion", "Gini")]
    + [("max_features", value) for value in (0, 5, 1.5, True, np.nan, [1])],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(ValueError, match=name):
        fit(IRIS.X, IRIS.y, **{name: value})


def test_a_quantity_mistaken_for_classes_is_refused():
    with pytest.raises(ValueError, match="5,000 different labels.*regression"):
        fit(np.arange(5000), np.arange(5000))
    with pytest.raises(ValueError, match="rows x classes"):
        fit(np.arange(30_000), np.arange(30_000) % 1000)


@pytest.mark.parametrize("method", ["get_depth", "get_n_leaves", "export_text"])
def test_describing_an_unfitted_tree(method):
    with pytest.raises(NotFittedError):
        getattr(DecisionTreeClassifier(), method)()
