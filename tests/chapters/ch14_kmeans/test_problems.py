import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.metrics import silhouette_samples

from lecture_ml import metrics, problems


def draws(name):
    return [(draw.key, draw.numbers) for draw in map(problems.get(name).draw, range(30))]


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
