import numpy as np
import pytest
from scipy.spatial.distance import cdist

from lecture_ml.core.search.boxes import boxes, squared_gaps
from lecture_ml.core.search.fast import _rank, nearest
from lecture_ml.core.search.kd_tree import KdTree
from lecture_ml.core.search.sieve import Sieve

CLOUDS = {
    "smooth": lambda rng, shape: rng.normal(size=shape),
    "ties": lambda rng, shape: rng.integers(12, size=shape).astype(float),
    "tenths": lambda rng, shape: rng.integers(12, size=shape) / 10,
    "duplicates": lambda rng, shape: rng.integers(2, size=shape).astype(float),
    "one point": lambda rng, shape: np.ones(shape),
    "offset": lambda rng, shape: 1.7e9 + rng.integers(30, size=shape),
    "tiny": lambda rng, shape: 1e-100 * rng.normal(size=shape),
    "outliers": lambda rng, shape: rng.standard_cauchy(size=shape) ** 3,
}


def assert_is_plain(found, queries, points, k):
    table = np.array([((points - x) ** 2).sum(axis=1) for x in queries])
    rows = np.argsort(table, kind="stable")[:, :k]
    squared = np.take_along_axis(table, rows, axis=1)
    np.testing.assert_array_equal(found[1], rows)
    np.testing.assert_allclose(found[0], squared)


@pytest.mark.parametrize("cloud", CLOUDS)
def test_the_plain_search_against_scipy(cloud):
    points = CLOUDS[cloud](np.random.default_rng(0), (100, 3))
    table = cdist(points[:20], points, "sqeuclidean")
    rows = np.argsort(table, axis=1, kind="stable")[:, :7]
    assert_is_plain((np.sort(table)[:, :7], rows), points[:20], points, 7)


@pytest.mark.parametrize("cloud", CLOUDS)
@pytest.mark.parametrize(("d", "k"), [(1, 1), (2, 7), (3, 45)])
def test_the_tree_loses_no_neighbour(cloud, d, k):
    points = CLOUDS[cloud](np.random.default_rng(k), (2200, d))
    queries, points = points[90:170], points[130:]
    assert_is_plain(_rank(*KdTree(points).candidates(queries, k), k), queries, points, k)


@pytest.mark.parametrize("cloud", ["smooth", "ties", "tenths", "offset", "tiny"])
@pytest.mark.parametrize(("d", "k"), [(3, 1), (7, 7), (5, 45)])
def test_the_sieve_loses_no_neighbour(cloud, d, k):
    points = CLOUDS[cloud](np.random.default_rng(k), (1100, d))
    queries, points = points[90:170], points[130:]
    assert_is_plain(_rank(*Sieve(points, k).candidates(queries, k), k), queries, points, k)


@pytest.mark.parametrize("spread", [1e-2, 1e-3, 1e-4, 1e-8, 1e-25])
@pytest.mark.parametrize("d", [3, 200])
def test_clusters_tighter_than_single_precision(spread, d):
    rng = np.random.default_rng(0)
    centres = rng.normal(size=(20, d)) * (np.arange(20) > 0)[:, None]
    points = centres[rng.integers(20, size=500)] + spread * rng.normal(size=(500, d))
    assert_is_plain(nearest(points[:60], points[30:], 3), points[:60], points[30:], 3)


def test_where_neither_can_help_every_point_is_measured():
    points = np.ones((20_000, 2))
    assert KdTree(points).candidates(points[:256], 3) is None
    assert Sieve(points, 3).candidates(points[:20], 3) is None
    assert nearest(points[:256], points, 3)[1].tolist() == [[0, 1, 2]] * 256


@pytest.mark.parametrize("cloud", [cloud for cloud in CLOUDS if cloud != "tenths"])
@pytest.mark.parametrize(("d", "k"), [(1, 1), (1, 60), (2, 40), (2, 300), (20, 5), (20, 41)])
def test_whichever_way_is_chosen(cloud, d, k):
    points = CLOUDS[cloud](np.random.default_rng(k), (600, d))
    assert_is_plain(nearest(points[:210], points[100:], k), points[:210], points[100:], k)


@pytest.mark.parametrize("far", [1e3, 1e8, 1e100])
@pytest.mark.parametrize("d", [1, 5])
def test_queries_far_from_every_point(far, d):
    points = np.random.default_rng(0).normal(size=(1500, d))
    assert_is_plain(nearest(far * points[:210], points, 3), far * points[:210], points, 3)


def test_boxes_share_out_identical_points():
    groups = list(boxes(np.ones((100, 2)), 8))
    assert max(map(len, groups)) <= 8 and sorted(np.concatenate(groups)) == list(range(100))


def test_gaps_to_a_box():
    points = np.array([[0.5, 0.5], [4, 5], [-2, 0]])
    assert squared_gaps(points, np.zeros(2), np.ones(2)).tolist() == [0, 25, 4]
