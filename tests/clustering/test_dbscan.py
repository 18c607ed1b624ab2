"""DBSCAN against worked cases and scikit-learn."""

import tracemalloc

import numpy as np
import pytest
import sklearn.cluster

from lecture_ml import DBSCAN
from lecture_ml.clustering.dbscan import fast, spreading
from lecture_ml.datasets import load_iris


@pytest.mark.parametrize(
    ("values", "eps", "min_samples", "labels"),
    [
        ([0, 1, 2, 9], 1, 3, [0, 0, 0, -1]),
        ([0, 1, 2, 4, 8, 12, 14, 15, 16], 4, 4, [0, 0, 0, 0, 0, 1, 1, 1, 1]),
        ([16, 15, 14, 12, 8, 4, 2, 1, 0], 4, 4, [0, 0, 0, 0, 0, 1, 1, 1, 1]),
        ([0.3, 0.4, 0.500001], 0.1, 2, [0, 0, -1]),
        ([0, 5, 9], 1, 2, [-1, -1, -1]),
        ([0, 5, 9], 1, 1, [0, 1, 2]),
        ([0, 5, 9], 1e300, 3, [0, 0, 0]),
        ([4, 4, 5], 1e-300, 2, [0, 0, -1]),
        ([7], 1, 5, [-1]),
    ],
)
def test_worked_cases(values, eps, min_samples, labels):
    assert DBSCAN(eps, min_samples).fit_predict(np.reshape(values, (-1, 1))).tolist() == labels


@pytest.mark.parametrize("min_samples", [1, 4, 12])
@pytest.mark.parametrize(
    ("n", "d", "eps"), [(300, 1, 0.02), (2500, 2, 0.08), (1200, 4, 0.6), (1100, 15, 2.8)]
)
def test_agrees_with_scikit_learn(n, d, eps, min_samples):
    X = np.random.default_rng(min_samples).normal(size=(n, d))
    ours = DBSCAN(eps, min_samples).fit(X)
    theirs = sklearn.cluster.DBSCAN(eps, min_samples=min_samples).fit(X)
    np.testing.assert_array_equal(ours.labels_, theirs.labels_)
    np.testing.assert_array_equal(ours.core_sample_indices_, theirs.core_sample_indices_)


@pytest.mark.parametrize("millimetres", [2, 3, 4, 5])
@pytest.mark.parametrize(("scale", "shift"), [(0.1, 0), (1, 1.7e9), (1e-100, 0), (1e100, 0)])
def test_offset_and_units_do_not_matter_even_at_exactly_eps(millimetres, scale, shift):
    X = np.round(load_iris().X * 10)  # whole numbers, on which scikit-learn is exact
    np.testing.assert_array_equal(
        DBSCAN(millimetres * scale, 4).fit_predict(X * scale + shift),
        sklearn.cluster.DBSCAN(millimetres, min_samples=4, algorithm="kd_tree").fit_predict(X),
    )


def test_a_long_shuffled_chain_is_one_cluster():
    X = np.random.default_rng(0).permutation(5000)[:, None]
    assert set(DBSCAN(1, 3).fit_predict(X)) == {0}


def test_memory_stays_small_when_everything_is_a_neighbour():
    X = np.random.default_rng(0).normal(size=(4000, 2))
    DBSCAN().fit(X[:9])  # so that no import is counted
    tracemalloc.start()
    labels = DBSCAN(1e6).fit_predict(X)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert set(labels) == {0}
    assert peak < 4000**2 / 4  # far less than a byte for each pair


@pytest.mark.parametrize("settings", [{"eps": 0}, {"eps": np.nan}, {"min_samples": 0}])
def test_settings_out_of_range(settings):
    with pytest.raises(ValueError, match=f"{next(iter(settings))} must"):
        DBSCAN(**settings).fit([[0], [1]])


@pytest.mark.parametrize("seed", range(12))
def test_the_fast_clusters_are_the_plain_ones(seed):
    rng, d = np.random.default_rng(seed), [1, 2, 5, 15][seed % 4]
    X = rng.normal(size=(rng.integers(100, 1300), d)).round(1 + seed % 3)
    eps = round(np.sort(np.linalg.norm(X[:30, None] - X, axis=2))[:, 6].mean() + 0.005, 2) + 1e-7
    np.testing.assert_array_equal(fast.dbscan(X, eps, 7)[0], spreading.dbscan(X, eps, 7))
