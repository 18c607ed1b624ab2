"""What chapter 15 says of its demos."""

import re

import numpy as np

from lecture_ml import DBSCAN
from lecture_ml.chapters.ch15_hierarchies.demos import _tree
from lecture_ml.datasets import make_blobs
from tests.demos.captions import caption_of


def test_two_clusters_of_insects_last_and_three_do_not():
    cut = caption_of("cut_the_dendrogram")
    assert "3.33. Clusters left: 3" in cut(merges=7)
    assert "3.35. Clusters left: 2" in cut(merges=8)
    assert "7.11. Clusters left: 1" in cut(merges=9)


def test_single_linkage_alone_finds_the_crescents_though_ward_has_long_branches_too():
    cluster = caption_of("four_linkages")
    for linkage in ("single", "complete", "average", "ward"):
        assert cluster(linkage=linkage, k=2).endswith("none.") == (linkage == "single")
    assert max(_tree("single")[-2, 2], _tree("ward")[-2, 2]) < 0.6


def test_the_crescents_crumble_hold_and_fuse_as_the_radius_grows():
    settings = caption_of("dbscan_settings")

    def found(eps, min_samples=5):
        clusters, _, _, noise = re.findall(r"\d+", settings(eps=eps, min_samples=min_samples))
        return int(clusters), int(noise)

    assert [found(eps)[0] for eps in (0.1, 0.2, 0.25, 0.3, 0.4)] == [16, 2, 2, 2, 1]
    assert found(0.2, 15)[1] > 10 * found(0.2)[1] > 0


def test_no_radius_finds_two_tight_clouds_and_a_loose_one():
    places, spreads = [(0, 0.6), (0, -0.6), (5, 0)], [0.15, 0.15, 1.2]
    mixed = make_blobs(180, centers=places, cluster_std=spreads, random_state=0)
    for eps in np.arange(0.25, 1, 0.02):
        labels = DBSCAN(eps, min_samples=5).fit_predict(mixed.X)
        assert np.sum(np.bincount(labels[labels >= 0]) >= 30) < 3
