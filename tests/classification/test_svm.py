"""The support vector machine, against the lectures, the optimality conditions and libsvm."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn import svm
from sklearn.metrics.pairwise import pairwise_kernels

from lecture_ml import SVC, ConvergenceWarning
from lecture_ml.classification.svm import smo, working_sets
from lecture_ml.classification.svm.kernels import KERNELS, Kernel
from lecture_ml.datasets import load_insects, load_iris

pytestmark = pytest.mark.filterwarnings("error::lecture_ml.ConvergenceWarning")
UNSCALED = np.array([[1, 0], [2, 1], [3, 0], [4, 1], [5, 0], [6, 1]]), [0, 1, 1, 0, 0, 1]


def overlapping(n, K=2):
    y = np.arange(n) % K
    return np.random.default_rng(n).normal(size=(n, 2)) + y[:, None], y


def test_the_insects_hard_margin():
    insects = load_insects()
    model = SVC(kernel="linear", C=1e6).fit(insects.X, insects.y)
    assert_allclose(model.coef_, [[0.525588, 0.193637]], atol=1e-6)
    assert_allclose(model.intercept_, [-3.484094], atol=1e-6)
    assert sorted(model.support_ + 1) == [1, 5, 7]
    assert model.margin_ == pytest.approx(2 / np.hypot(0.525588, 0.193637), rel=1e-5)
    assert model.predict([[5.1, 7.0]]).tolist() == ["katydid"]


@pytest.mark.parametrize("name", KERNELS)
def test_kernels_match_scikit_learns(name):
    A, B, kernel = overlapping(400)[0], overlapping(300)[0], Kernel(name, 0.3, 5, 0.5)
    for other in (A, B):
        plain = pairwise_kernels(A, other, name, filter_params=True, gamma=0.3, degree=5, coef0=0.5)
        assert_allclose(kernel(A, other), plain, atol=1e-10)
        assert_allclose(kernel.weighted_sum(A, other, other), plain @ other, atol=1e-8)


def test_rbf_far_from_the_origin():
    A = 1.7e9 + np.array([[0.0], [3.0], [2.0]])
    assert_allclose(Kernel("rbf")(A[2:], A[:2]), np.exp([[-4, -1]]))


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize(("n", "C"), [(30, 0.01), (200, 100), (60, 1e5), (1200, 1)])
def test_the_optimality_conditions_hold(kernel, n, C):
    X, y = overlapping(n)
    model = SVC(C=C, kernel=kernel).fit(X, y)
    signs, alpha = 2 * y - 1, np.zeros(n)
    alpha[model.support_] = model.dual_coef_[0] * signs[model.support_]
    margins = signs * model.decision_function(X)
    assert alpha.min() >= 0 and alpha.max() <= C and abs(alpha @ signs) < 1e-9 * C
    assert np.all(margins[alpha < C] > 1 - 1e-3) and np.all(margins[alpha > 0] < 1 + 1e-3)


@pytest.mark.parametrize("kernel", ["linear", "poly", "rbf"])
@pytest.mark.parametrize("K", [2, 4])
def test_agrees_with_libsvm(kernel, K):
    X, y = overlapping(80, K)
    ours = SVC(kernel=kernel, coef0=1, tol=1e-7).fit(X, y)
    theirs = svm.SVC(kernel=kernel, coef0=1, tol=1e-7).fit(X, y)
    names = ["support_", "support_vectors_", "n_support_", "dual_coef_", "intercept_"]
    for name in names + ["coef_"] * (kernel == "linear"):
        assert_allclose(getattr(ours, name), getattr(theirs, name), atol=5e-3, err_msg=name)
    assert_allclose(ours.decision_function(X), theirs.decision_function(X), atol=5e-3)
    assert hasattr(ours, "coef_") == (kernel == "linear")


@pytest.mark.parametrize("kernel", KERNELS)
def test_iris_predictions_agree(kernel):
    iris = load_iris()
    X = (iris.X - iris.X.mean(axis=0)) / iris.X.std(axis=0)
    theirs = svm.SVC(kernel=kernel, break_ties=True).fit(X, iris.y).predict(X)
    assert np.mean(SVC(kernel=kernel).fit(X, iris.y).predict(X) == theirs) > 0.98


def test_zero_curvature():
    model = SVC(kernel="linear").fit([[0], [2], [2], [4]], [-1, -1, 1, 1])
    assert_allclose([model.coef_.item(), model.intercept_.item()], [0.5, -1])


def test_negative_curvature():
    model = SVC(kernel="sigmoid", gamma=1).fit([[1], [2]], [-1, 1])
    assert model.dual_coef_.tolist() == [[-1, 1]]
    assert model.intercept_.item() == pytest.approx(-0.118868, abs=1e-6)


@pytest.mark.parametrize("kernel", KERNELS)
def test_identical_rows_give_the_commoner_class(kernel):
    assert SVC(kernel=kernel).fit([[0.1]] * 3, [0, 1, 1]).predict([[0.1]]).tolist() == [1]


def test_unscaled_features_converge_in_few_moves():
    X, y = UNSCALED
    model = SVC(kernel="linear").fit(1000 * X, y)
    slack = np.maximum(0, 1 - (2 * np.array(y) - 1) * model.decision_function(1000 * X))
    assert slack.sum() == pytest.approx(np.abs(model.dual_coef_).sum(), abs=0.01)  # no duality gap
    assert model.n_iter_.item() < 200


def test_a_large_c_takes_few_moves():
    assert SVC(kernel="linear", C=100).fit(*overlapping(200)).n_iter_.item() < 1500


def test_stopping_early_is_reported():
    with pytest.warns(ConvergenceWarning, match="max_iter"):
        SVC(max_iter=3).fit(*overlapping(50))
    with pytest.warns(ConvergenceWarning, match="StandardScaler"):
        SVC(kernel="linear", C=1e18).fit(*overlapping(50))


def test_overflow_is_explained():
    with pytest.raises(ValueError, match="too large.*StandardScaler"):
        SVC(kernel="poly", gamma=1).fit(1e100 * UNSCALED[0], UNSCALED[1])


@pytest.mark.parametrize(("kernel", "power"), [("linear", 2), ("rbf", 0)])
@pytest.mark.parametrize(("unit", "offset"), [(1, 1.7e9), (1e-12, 0), (1e12, 0)])
def test_offset_and_units_change_nothing(kernel, power, unit, offset):
    X, y = overlapping(60)
    plain, moved = SVC(kernel=kernel, tol=1e-6).fit(X, y), X * unit + offset
    model = SVC(kernel=kernel, C=unit**-power, tol=1e-6).fit(moved, y)
    assert_allclose(model.decision_function(moved), plain.decision_function(X), atol=1e-4)


def test_classes_of_very_different_sizes():
    rng = np.random.default_rng(0)
    y = rng.permutation(np.repeat([0, 1, 2, 3], [990, 40, 30, 5]))
    X = rng.normal(size=(len(y), 2)) + y[:, None]
    ours, theirs = SVC(tol=1e-7).fit(X, y), svm.SVC(tol=1e-7).fit(X, y)
    assert_allclose(ours.intercept_, theirs.intercept_, atol=1e-4)
    assert_allclose(ours.decision_function(X), theirs.decision_function(X), atol=1e-4)


@pytest.mark.parametrize("name", ["linear", "poly", "rbf"])
@pytest.mark.parametrize(("n", "C"), [(9, 10), (40, 0.05), (80, 1), (1001, 0.01)])
def test_working_sets_end_where_the_plain_solver_does(name, n, C):
    X, y = overlapping(n)
    kernel, signs = Kernel(name, 0.5, 2, 1), 2.0 * y - 1
    known = X + (n > 1000) * signs[:, None]
    ours, G = working_sets.solve(known, signs, kernel, C, 1e-6, 10**6), kernel(known, known)
    beta, b = smo.climb(G, signs, C)
    assert ours.converged and ours.squared_length == pytest.approx(beta @ G @ beta, rel=1e-4)
    assert_allclose(kernel(X, known) @ ours.beta, kernel(X, known) @ beta, atol=1e-3)
    if np.any((beta != 0) & (np.abs(beta) < C * (1 - 1e-9))):  # otherwise b has a range
        assert ours.b == pytest.approx(b, abs=1e-3)


def test_the_plain_solver_on_zero_and_negative_curvature():
    x, y = np.array([0.0, 2, 2, 4]), np.array([-1.0, -1, 1, 1])
    beta, b = smo.climb(np.outer(x, x), y, C=1)
    assert_allclose([beta @ x, b], [0.5, -1])
    beta, _ = smo.climb(np.tanh(np.outer([1, 2], [1, 2])), y[1:3], C=1)
    assert_allclose(beta, [-1, 1])


def test_many_classes_take_little_memory_and_too_many_are_refused():
    X, y = overlapping(400, K=25)
    model = SVC(tol=1e-6).fit(X, y)
    assert_allclose(
        model.decision_function(X), svm.SVC(tol=1e-6).fit(X, y).decision_function(X), atol=1e-3
    )
    assert max(np.size(value) for value in vars(model).values()) <= 24 * 400
    with pytest.raises(ValueError, match="400 different labels.*at most 300"):
        SVC().fit(X, np.arange(400))
