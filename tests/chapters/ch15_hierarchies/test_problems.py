import numpy as np
from scipy.cluster import hierarchy
from scipy.cluster.hierarchy import cophenet, fcluster, linkage
from scipy.spatial.distance import squareform
from sklearn.cluster import DBSCAN

from tests.problems.draws import draws, parts_of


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


def test_last_merge_after_one_more():
    def heights(values):
        return [
            hierarchy.linkage([[x] for x in values], how)[-1, 2] for how in ("single", "complete")
        ]

    for _, key, why, n in parts_of("last_merge_after_one_more"):
        assert key == heights([*n["values"], n["new"]])
        changed = [a != b for a, b in zip(key, heights(n["values"]))]
        assert changed == [why.startswith("Single"), why.startswith("Complete")]
