from math import gamma, pi

import numpy as np
import pytest
import sklearn.neighbors
from scipy import integrate, special, stats
from scipy.spatial.distance import cdist

from lecture_ml import KernelDensity
from lecture_ml.datasets import load_old_faithful
from lecture_ml.density import KERNELS, kernel_function
from lecture_ml.density.kde import fast

every_kernel = pytest.mark.parametrize("kernel", KERNELS)


@pytest.mark.parametrize(
    ("kernel", "height"),
    [
        ("gaussian", 1 / (8 * pi)),
        ("exponential", 1 / (8 * pi)),
        ("tophat", 1 / (4 * pi)),
        ("epanechnikov", 1 / (2 * pi)),
        ("linear", 3 / (4 * pi)),
        ("cosine", 0.171996),
    ],
)
def test_height_of_one_bump_in_the_plane(kernel, height):
    model = KernelDensity(2, kernel).fit([[1, 1]])
    assert np.exp(model.score([[1, 1]])) == pytest.approx(height, rel=3e-6)


@every_kernel
@pytest.mark.parametrize("d", [1, 2, 3, 4, 7, 30])
def test_kernels_integrate_to_one_and_know_their_width(kernel, d):
    r = np.linspace(0, 1 - 1e-12 if KERNELS[kernel].reach == 1 else 120, 20_001)
    shells = 2 * pi ** (d / 2) / gamma(d / 2) * r ** (d - 1) * kernel_function(r, kernel, d)
    assert integrate.simpson(shells, x=r) == pytest.approx(1)
    variance = integrate.simpson(shells * r**2, x=r) / d
    assert KERNELS[kernel].deviation(d) ** 2 == pytest.approx(variance)


@every_kernel
def test_an_estimate_in_the_plane_integrates_to_one(kernel):
    X, axis = np.random.default_rng(0).uniform(-1, 1, (5, 2)), np.linspace(-7, 7, 281)
    grid = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, 2)
    density = np.exp(KernelDensity(0.6, kernel).fit(X).score_samples(grid))
    assert density.sum() * 0.05**2 == pytest.approx(1, abs=0.005)


@every_kernel
@pytest.mark.parametrize("d", [1, 2, 5, 20])
def test_the_fast_sums_are_the_plain_formula(kernel, d):
    rng, h = np.random.default_rng(d), 0.3 * d
    X, queries = rng.normal(size=(400, d)), rng.normal(size=(300, d))
    plain = KERNELS[kernel](cdist(queries, X) / h, d).mean(axis=1) / h**d
    ours = KernelDensity(h, kernel).fit(X).score_samples(queries)
    np.testing.assert_allclose(np.exp(ours), plain, rtol=1e-9)


@every_kernel
def test_agrees_with_scikit_learn_on_a_line(kernel):
    X, queries = load_old_faithful().X[:, :1], np.linspace(1.0001, 6.0001, 50)[:, None]
    theirs = sklearn.neighbors.KernelDensity(bandwidth=0.3, kernel=kernel).fit(X)
    ours = KernelDensity(0.3, kernel).fit(X)
    np.testing.assert_allclose(
        np.exp(ours.score_samples(queries)), np.exp(theirs.score_samples(queries)), atol=1e-10
    )
    assert ours.score(X + 1e-4) == pytest.approx(theirs.score(X + 1e-4))


@pytest.mark.parametrize("h", [1e-5, 0.003, 0.1, 50])
def test_tight_clusters_far_apart_keep_their_digits(h):
    rng = np.random.default_rng(0)
    X, queries = 1e6 * rng.integers(1, 4, (2, 500, 1)) + rng.normal(size=(2, 500, 2))
    plain = special.logsumexp(-cdist(queries, X, "sqeuclidean") / (2 * h * h), axis=1)
    ours = KernelDensity(h).fit(X).score_samples(queries)
    np.testing.assert_allclose(ours, plain - np.log(500 * 2 * pi * h * h), rtol=1e-10)


def test_the_rule_agrees_with_scipy():
    x = load_old_faithful().X[:, 1]
    ours = KernelDensity("silverman").fit(x[:, None]).score_samples(x[:, None])
    np.testing.assert_allclose(ours, stats.gaussian_kde(x, "silverman").logpdf(x))


@every_kernel
@pytest.mark.parametrize(("shift", "unit"), [(1.7e9, 1), (0, 1e-100), (0, 1e100)])
def test_a_shift_or_a_unit_changes_only_the_height(kernel, shift, unit):
    X = np.random.default_rng(1).integers(0, 20, (30, 4))
    before = KernelDensity("silverman", kernel).fit(X).score_samples(X)
    moved = X * unit + shift
    after = KernelDensity("silverman", kernel).fit(moved).score_samples(moved)
    np.testing.assert_allclose(after + 4 * np.log(unit), before)


def test_far_away_the_gaussian_still_ranks_anomalies():
    scores = KernelDensity().fit([[0.0]]).score_samples([[100], [1e6]])
    np.testing.assert_allclose(scores, stats.norm.logpdf([100, 1e6]))
    assert KernelDensity(1e-100).fit([[0.0]]).score([[1e100]]) <= -1e308


@pytest.mark.parametrize("kernel", ["tophat", "epanechnikov", "linear", "cosine"])
def test_a_bounded_kernel_is_zero_from_h_on(kernel):
    scores = KernelDensity(7, kernel).fit([[1]]).score_samples([[8], [-6], [50], [7.9]])
    assert np.isneginf(scores).tolist() == [True, True, True, False]


@every_kernel
def test_hundreds_of_features(kernel):
    X = np.random.default_rng(0).normal(size=(5, 784))
    assert np.isfinite(KernelDensity(0.1, kernel).fit(X).score_samples(X)).all()


@pytest.mark.parametrize("bandwidth", [0, -1, np.nan, np.inf, None, True, "scott", 1e-200, [1]])
def test_a_bad_bandwidth_is_named(bandwidth):
    with pytest.raises(ValueError, match="bandwidth"):
        KernelDensity(bandwidth).fit([[0], [1]])


@every_kernel
@pytest.mark.parametrize("d", [1, 5, 20])
@pytest.mark.parametrize("h", [0.05, 1, 6])
def test_the_fast_densities_are_the_formula_s_even_far_away(kernel, d, h):
    rng = np.random.default_rng(d)
    X, queries = rng.normal(size=(1100, d)), rng.normal(size=(60, d)) * rng.lognormal(size=(60, 1))
    K = KERNELS[kernel]
    s = cdist(queries, X, "sqeuclidean") / h**2
    with np.errstate(divide="ignore"):  # past the end of a kernel, the log is -inf
        heights = K.log_shape(s) if K.log_shape else np.log(K.shape(s))
    sums = np.logaddexp.reduce(heights, axis=1)
    expected = sums - np.log(len(X) * h**d) - K.log_volume(d)
    np.testing.assert_allclose(fast.log_density(queries, X, h, K), expected, rtol=1e-9)
