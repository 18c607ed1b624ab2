import numpy as np
import pytest
import sklearn.linear_model as reference

from lecture_ml import ConvergenceWarning, LogisticRegression
from lecture_ml.classification.logistic import descent
from lecture_ml.datasets import load_breast_cancer, load_credit, load_iris, load_wine

pytestmark = pytest.mark.filterwarnings("error")


def table(seed, k=2, n=60, d=3):
    y = np.minimum(np.arange(n) % (k + 1), k - 1)
    return np.random.default_rng(seed).normal(size=(n, d)) + 0.7 * y[:, None], y


def agree(X, y, **settings):
    ours = LogisticRegression(**settings).fit(X, y)
    theirs = reference.LogisticRegression(solver="newton-cholesky", tol=1e-11, **settings).fit(X, y)
    np.testing.assert_allclose(ours.predict_proba(X), theirs.predict_proba(X), atol=3e-4)
    return ours, theirs


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("k", [2, 4])
def test_agreement_with_scikit_learn(k, seed):
    weight = [None, "balanced", {0: 5}][seed % 3]
    X, y = table(seed, k, d=80 if seed % 2 else 3)
    ours, theirs = agree(X, y, C=2.0 ** (seed - 6), class_weight=weight)
    np.testing.assert_allclose(ours.coef_, theirs.coef_, atol=1e-3)
    np.testing.assert_allclose(ours.intercept_, theirs.intercept_, atol=1e-2)


@pytest.mark.parametrize("load", [load_breast_cancer, load_credit, load_iris, load_wine])
def test_real_tables_converge_unscaled(load):
    agree(*load())


@pytest.mark.parametrize("seed", range(10))
def test_lbfgs_ends_where_gradient_descent_does(seed):
    X, y = table(seed)
    model, (w, b) = LogisticRegression(C=np.inf).fit(X, y), descent.fit_logistic(X, y)
    np.testing.assert_allclose([*model.coef_[0], *model.intercept_], [*w, b], atol=1e-4)


@pytest.mark.parametrize(("offset", "units"), [(1.7e9, 1), (0, [1e-9, 1, 1e9])])
def test_without_a_penalty_offsets_units_and_copies_change_nothing(offset, units):
    X, y = table(0)
    moved = np.c_[X * units + offset, X[:, 1] + offset, np.ones(60)]
    expected = agree(X, y, C=np.inf)[0].predict_proba(X)
    got = LogisticRegression(C=np.inf).fit(moved, y).predict_proba(moved)
    np.testing.assert_allclose(got, expected, atol=1e-3)


def test_separable_classes_need_a_penalty():
    X, y = [[0], [1], [2], [3]], list("aabb")
    with pytest.warns(ConvergenceWarning, match="separates"):
        assert LogisticRegression(C=np.inf).fit(X, y).score(X, y) == 1
    assert agree(X, y)[0].predict_proba([[1e6]]).tolist() == [[0, 1]]


def test_an_unfinished_fit_says_so():
    with pytest.warns(ConvergenceWarning, match="max_iter"):
        LogisticRegression(max_iter=2).fit(*load_wine())


def test_a_misspelt_class_weight_lists_the_classes():
    with pytest.raises(ValueError, match="benign"):
        LogisticRegression(class_weight={"malign": 5}).fit(*load_breast_cancer())


@pytest.mark.parametrize("seed", range(10))
def test_separating_only_some_examples_needs_a_penalty_too(seed):
    X, y = table(seed)
    rare_flag = np.arange(60) == 1
    with pytest.warns(ConvergenceWarning, match="separates"):
        LogisticRegression(C=np.inf).fit(np.c_[X, rare_flag], y)
    X, y = table(seed, k=3)
    LogisticRegression(C=np.inf).fit(X, y)
    with pytest.warns(ConvergenceWarning, match="separates"):
        LogisticRegression(C=np.inf).fit(X + 20 * (y == 2)[:, None], y)


@pytest.mark.parametrize("seed", range(10))
def test_one_huge_value_does_not_end_the_descent_early(seed):
    X, y = table(seed, n=300, d=1)
    expected = LogisticRegression().fit(X, y).coef_
    got = LogisticRegression().fit(np.r_[X, [[999_999_999]]], np.r_[y, 1]).coef_
    np.testing.assert_allclose(got, expected, atol=1e-3)


@pytest.mark.parametrize("name", ["C", "class_weight"])
def test_an_array_for_a_setting_is_named(name):
    with pytest.raises(ValueError, match=f"{name} must be"):
        LogisticRegression(**{name: np.array([1, 2])}).fit(*table(0))
