import numpy as np
from scipy.cluster.hierarchy import cophenet, fcluster, linkage
from scipy.spatial.distance import squareform
from sklearn.cluster import DBSCAN

from lecture_ml import problems


def draws(name):
    return [(draw.key, draw.numbers) for draw in map(problems.get(name).draw, range(30))]


def test_merge_distances():
    for key, n in draws("merge_distances"):
        assert key == linkage(np.c_[n["values"]], "complete")[:, 2].tolist()


def test_dbscan_noise():
    for key, n in draws("dbscan_noise"):
        X = np.c_[n["values"]]
        assert key == set(X[DBSCAN(n["eps"], min_samples=n["min_samples"]).fit_predict(X) < 0, 0])


def test_read_a_dendrogram():
    for key, n in draws("read_a_dendrogram"):
        tree = linkage(np.c_[np.cumsum([0, *n["bars"]])], "single")  # merges at the gaps
        meeting = squareform(cophenet(tree))[tuple(n["pair"])]
        assert key == [fcluster(tree, n["cut"], "distance").max(), meeting]
