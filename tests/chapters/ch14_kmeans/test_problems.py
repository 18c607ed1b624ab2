import numpy as np
import pytest
from sklearn import cluster
from sklearn.cluster import KMeans
from sklearn.metrics import silhouette_samples

from lecture_ml import metrics
from tests.problems.draws import draws, parts_of


def test_kmeans_round():
    for key, n in draws("kmeans_round"):
        model = KMeans(2, init=np.c_[n["centres"]], max_iter=1).fit(np.c_[n["values"]])
        assert key == pytest.approx(model.cluster_centers_.ravel())


def test_sums_of_squares():
    for key, n in draws("sums_of_squares"):
        X, labels = np.c_[n["first"] + n["second"]], np.arange(6) < len(n["first"])
        assert key == pytest.approx([metrics.sse(X, labels), metrics.ssb(X, labels)])


def test_silhouette_by_hand():
    for key, n in draws("silhouette_by_hand"):
        values = [*n["own"], *n["others"][0], *n["others"][1]]
        each = silhouette_samples(np.c_[values], [0, 0, 0, 1, 1, 2, 2])
        assert key == pytest.approx(each[values.index(n["x"])])


def test_next_step_for_kmeans():
    for _, (centre, advice), why, n in parts_of("next_step_for_kmeans"):
        X, start = np.c_[n["values"]].astype(float), np.c_[n["centres"]]
        once, finished = (
            cluster.KMeans(3, init=start, n_init=1, max_iter=i).fit(X) for i in (1, 99)
        )
        best = min(
            sum(len(part) * part.var() for part in np.split(X, [i, j]))
            for j in range(2, 6)
            for i in range(1, j)
        )
        now = ((X - start.T) ** 2).min(axis=1).sum()
        assert centre == pytest.approx(once.cluster_centers_[2, 0])
        assert advice == (3 if now < best + 1e-6 else 1 if finished.inertia_ < best + 1e-6 else 2)
        assert ("local minimum" in why) == (advice == 2)
