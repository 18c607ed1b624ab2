import numpy as np
import pytest
import scipy.linalg
import sklearn.linear_model as reference

from lecture_ml import (
    ConvergenceWarning,
    FisherDiscriminant,
    Lasso,
    LinearRegression,
    LogisticRegression,
    Ridge,
    StandardScaler,
)
from lecture_ml.datasets import load_meats
from lecture_ml.regression.lasso import descent

pytestmark = pytest.mark.filterwarnings("error")
both = pytest.mark.parametrize("model", [Ridge, Lasso])


def table(seed, n=40, d=6):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n, d)) + rng.normal(size=(n, 1)) + 3
    return X, X[:, :3] @ [3, -2, 0.5] + rng.normal(size=n)


@both
@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("d", [6, 90])
def test_agreement_with_scikit_learn_to_the_very_zeros(model, d, seed):
    (X, y), alpha = table(seed, d=d), 2.0 ** (1 - seed)
    exact = {"tol": 1e-13, "max_iter": 10**6}
    ours, theirs = model(alpha).fit(X, y), getattr(reference, model.__name__)(alpha, **exact)
    np.testing.assert_allclose(ours.coef_, theirs.fit(X, y).coef_, atol=1e-6)
    np.testing.assert_array_equal(ours.coef_ == 0, theirs.coef_ == 0)
    assert ours.intercept_ == pytest.approx(theirs.intercept_, abs=1e-5)


@pytest.mark.parametrize("seed", range(10))
def test_the_active_set_ends_where_coordinate_descent_does(seed):
    X, y = (part - part.mean(axis=0) for part in table(seed, n=20, d=4 + 3 * seed))
    plain, tuned = descent.lasso(X, y, 0.2, passes=1000), Lasso(0.2, tol=1e-8).fit(X, y).coef_
    np.testing.assert_allclose(tuned, plain, atol=1e-6)
    np.testing.assert_array_equal(tuned == 0, plain == 0)


@pytest.mark.parametrize("n", [40, 215])
@pytest.mark.parametrize("alpha", [1e-1, 1e-3, 1e-5])
def test_the_lasso_settles_on_nearly_collinear_spectra(alpha, n):
    X, y = load_meats().rows(slice(n))
    X = StandardScaler().fit_transform(X)

    def loss(model):
        model.fit(X, y)
        return np.mean((model.predict(X) - y) ** 2) / 2 + alpha * np.abs(model.coef_).sum()

    assert loss(Lasso(alpha)) <= loss(reference.LassoLars(alpha, max_iter=5000)) * (1 + 1e-7)


@both
@pytest.mark.parametrize("alpha", [0, 1e-14])
def test_a_faint_penalty_on_repeated_columns_is_least_squares(model, alpha):
    X, y = table(0)
    X = np.c_[X, X, X[:, 0] + X[:, 1], np.ones(40)]
    expected = LinearRegression().fit(X, y).predict(X)
    np.testing.assert_allclose(model(alpha).fit(X, y).predict(X), expected, atol=1e-7)


@both
def test_a_constant_target_and_a_large_offset(model):
    X, y = table(1)
    flat = model().fit(X, np.full(40, 0.1))
    assert not flat.coef_.any() and flat.intercept_ == pytest.approx(0.1)
    near, far = model(0.1).fit(X, y), model(0.1).fit(X + 1.7e9, y)
    np.testing.assert_allclose(far.predict(X + 1.7e9), near.predict(X), atol=1e-5)


def test_an_unfinished_lasso_says_so():
    with pytest.warns(ConvergenceWarning, match="max_iter"):
        Lasso(0.001, max_iter=1).fit(*table(0, d=90))


@pytest.mark.parametrize("seed", range(10))
def test_ridge_keeps_the_small_columns_beside_a_huge_one(seed):
    X, y = table(seed)
    nanoseconds = np.random.default_rng(seed).uniform(1.7e18, 1.8e18, 40)
    got = Ridge().fit(np.c_[X, nanoseconds], y).coef_
    # In these units the last weight is still all but free of the penalty.
    expected = reference.Ridge().fit(np.c_[X, nanoseconds / 1e13], y).coef_
    np.testing.assert_allclose(got * ([1] * 6 + [1e13]), expected, rtol=1e-6)


def test_ridge_shares_a_weight_equally_between_copies_in_large_units():
    X, y = table(0)
    w = Ridge().fit(np.c_[X, X] * 1e9, y).coef_ * 1e9
    np.testing.assert_allclose(w, np.tile(LinearRegression().fit(X, y).coef_ / 2, 2))


@pytest.mark.parametrize("size", [1e5, 1e9, 1e13])
@pytest.mark.parametrize(("n", "d"), [(50, 3), (20, 40)])
@pytest.mark.parametrize("mix", [[[1, 1], [0, 0]], [[1, -12], [0, 0]], [[1, 0, 1], [0, 1, 1]]])
def test_ridge_shares_fairly_among_huge_columns_that_repeat_or_add_up(size, n, d, mix):
    for seed in range(10):
        X, y = table(seed, n, d)
        huge = np.random.default_rng([seed, 1]).uniform(size, 2 * size, (n, 2)).round()
        y = y + huge @ [2, 1] / size
        # The shortest weights lie in the rows of the mix, where the columns are independent.
        basis = scipy.linalg.orth(np.transpose(mix))
        k = basis.shape[1]
        simple = Ridge().fit(np.c_[huge @ mix @ basis, X], y).coef_
        got = Ridge().fit(np.c_[huge @ mix, X], y).coef_
        np.testing.assert_allclose(got[:-d], basis @ simple[:k], rtol=1e-6)
        np.testing.assert_allclose(got[-d:], simple[k:], rtol=1e-6)


@pytest.mark.parametrize(
    "model", [Ridge(), LinearRegression(), Lasso(0.01), LogisticRegression(), FisherDiscriminant()]
)
@pytest.mark.parametrize("seed", range(10))
def test_every_linear_model_gives_two_copies_of_a_huge_column_one_weight(model, seed):
    X, y = table(seed)
    huge = 1e9 * X[:, 0]
    w = model.fit(np.c_[huge, huge, X[:, 1:]], (y > np.median(y)).astype(int)).coef_.ravel()
    assert w[0] > 0 and w[0] / w[1] == pytest.approx(1, rel=0.02)
