"""Hierarchies against SciPy, scikit-learn and the definitions of the linkages."""

from itertools import combinations

import numpy as np
import pytest
import sklearn.cluster
from scipy.cluster import hierarchy
from scipy.spatial.distance import cdist
from sklearn.metrics import adjusted_rand_score

from lecture_ml import AgglomerativeClustering
from lecture_ml.clustering.agglomerative import merging
from lecture_ml.clustering.agglomerative.linkage import LINKAGES, linkage_matrix
from lecture_ml.datasets import load_iris

every_linkage = pytest.mark.parametrize("linkage", LINKAGES)
CLOUD = np.random.default_rng(0).normal(size=(60, 2))


def by_definition(linkage, A, B):
    def sse(points):
        return ((points - points.mean(axis=0)) ** 2).sum()

    if linkage == "ward":
        return np.sqrt(2 * max(0, sse(np.vstack([A, B])) - sse(A) - sse(B)))
    return {"single": np.min, "complete": np.max, "average": np.mean}[linkage](cdist(A, B))


@every_linkage
@pytest.mark.parametrize("shape", [(2, 1), (3, 2), (50, 1), (400, 3), (300, 20), (1100, 5)])
def test_the_linkage_matrix_is_scipys(linkage, shape):
    X = np.random.default_rng(1).normal(size=shape)
    model = AgglomerativeClustering(linkage=linkage).fit(X)
    np.testing.assert_allclose(model.linkage_matrix_, hierarchy.linkage(X, linkage), rtol=1e-9)


@every_linkage
def test_iris_with_its_ties_agrees_with_scipy(linkage):
    X = load_iris().X
    model, theirs = AgglomerativeClustering(3, linkage).fit(X), hierarchy.linkage(X, linkage)
    np.testing.assert_allclose(model.distances_, theirs[:, 2])
    assert adjusted_rand_score(model.labels_, hierarchy.fcluster(theirs, 3, "maxclust")) == 1


@every_linkage
@pytest.mark.parametrize("cut", [(1, None), (4, None), (60, None), (None, 0.8), (None, 0)])
def test_cuts_agree_with_scikit_learn(linkage, cut):
    settings = {"n_clusters": cut[0], "distance_threshold": cut[1], "linkage": linkage}
    ours = AgglomerativeClustering(**settings).fit(CLOUD)
    theirs = sklearn.cluster.AgglomerativeClustering(**settings).fit(CLOUD)
    assert adjusted_rand_score(ours.labels_, theirs.labels_) == 1
    assert list(dict.fromkeys(ours.labels_)) == list(range(theirs.n_clusters_))
    assert ours.n_clusters_ == theirs.n_clusters_
    np.testing.assert_array_equal(ours.children_, np.sort(theirs.children_))


@every_linkage
@pytest.mark.parametrize("seed", range(4))
def test_each_merge_joins_a_closest_pair_even_among_ties(linkage, seed):
    X = np.random.default_rng(seed).integers(0, 4, (14, 2)) / 10 if seed else np.eye(14) / 3
    clusters = {i: [i] for i in range(14)}
    for j, merge in enumerate(AgglomerativeClustering(1, linkage).steps(X)):
        pairs = combinations(clusters.values(), 2)
        least = min(by_definition(linkage, X[a], X[b]) for a, b in pairs)
        a, b = clusters.pop(merge.left), clusters.pop(merge.right)
        clusters[14 + j] = a + b
        assert [merge.distance, by_definition(linkage, X[a], X[b])] == pytest.approx([least] * 2)
        assert np.flatnonzero(merge.labels == merge.labels[a[0]]).tolist() == sorted(a + b)
        assert (merge.size, merge.n_clusters) == (len(a + b), len(clusters))
    assert len(clusters) == 1


def test_the_last_step_is_the_fitted_model():
    model = AgglomerativeClustering(4)
    steps = list(model.steps(CLOUD))
    np.testing.assert_array_equal(steps[-1].labels, model.fit(CLOUD).labels_)
    rows = [[step.left, step.right, step.distance, step.size] for step in steps]
    assert rows == model.linkage_matrix_[:56].tolist()


@every_linkage
@pytest.mark.parametrize(("scale", "shift"), [(1, 1.7e9), (1e-100, 0), (1e149, 0)])
def test_offset_and_units_do_not_matter(linkage, scale, shift):
    plain = AgglomerativeClustering(5, linkage).fit(CLOUD)
    moved = AgglomerativeClustering(5, linkage).fit(CLOUD * scale + shift)
    np.testing.assert_array_equal(moved.children_, plain.children_)
    np.testing.assert_allclose(moved.distances_, plain.distances_ * scale, rtol=1e-4)


def test_a_merge_at_the_threshold_is_not_made():
    model = AgglomerativeClustering(None, "single", distance_threshold=2)
    assert model.fit_predict([[0], [1], [3]]).tolist() == [0, 0, 1]


def test_one_example():
    model = AgglomerativeClustering(1).fit([[7]])
    assert (model.labels_.tolist(), model.linkage_matrix_.shape) == ([0], (0, 4))


@pytest.mark.parametrize(
    ("settings", "n", "message"),
    [
        ({}, 10_001, "limit is 10,000.*random sample"),
        ({}, 240_000, "460.8 GB"),
        ({"n_clusters": 6}, 5, "n_clusters=5 or fewer"),
        ({"n_clusters": None}, 5, "exactly one"),
        ({"distance_threshold": 1}, 5, "n_clusters=None"),
        ({"n_clusters": None, "distance_threshold": -1}, 5, "distance_threshold must"),
    ],
)
def test_refusals_by_fit_and_steps(settings, n, message):
    model = AgglomerativeClustering(**settings)
    for method in (model.fit, model.steps):
        with pytest.raises(ValueError, match=message):
            method(np.zeros((n, 1)))


@pytest.mark.parametrize(
    ("linkage", "link"), [("single", np.min), ("complete", np.max), ("average", np.mean)]
)
@pytest.mark.parametrize("seed", range(6))
def test_the_fast_tree_is_the_plain_one(linkage, link, seed):
    X = np.random.default_rng(seed).normal(size=(1 + 5 * seed, [1, 2, 20][seed % 3]))
    np.testing.assert_allclose(linkage_matrix(X, linkage)[:, 2], merging.merge_heights(X, link))
