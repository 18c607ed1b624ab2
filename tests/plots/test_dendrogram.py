"""The dendrogram is the one that SciPy draws."""

import numpy as np
import pytest
from matplotlib.colors import to_hex
from scipy.cluster import hierarchy

from lecture_ml import AgglomerativeClustering, plots
from lecture_ml.clustering.agglomerative.linkage import LINKAGES
from lecture_ml.plots.dendrogram import bridges, dendrogram, leaf_order
from lecture_ml.plots.style import BLUE, INK, ORANGE


def tree_of(X, linkage="single"):
    return AgglomerativeClustering(1, linkage).fit(X).linkage_matrix_


@pytest.mark.parametrize("linkage", LINKAGES)
@pytest.mark.parametrize("n", [2, 7, 60])
def test_leaves_and_bridges_stand_where_scipy_puts_them(linkage, n):
    X = np.random.default_rng(n).normal(size=(n, 3))
    tree = tree_of(X, linkage)
    theirs = hierarchy.dendrogram(hierarchy.linkage(X, linkage), no_plot=True)
    assert leaf_order(tree) == theirs["leaves"]
    corners = np.stack([(np.array(theirs["icoord"]) - 5) / 10, theirs["dcoord"]], axis=2)
    np.testing.assert_allclose(bridges(tree), corners[corners[:, 1, 1].argsort()])


def test_a_chain_deeper_than_the_recursion_limit():
    tree = hierarchy.linkage(np.arange(1500.0)[:, None] ** 2, "single")
    assert leaf_order(tree) == hierarchy.leaves_list(tree).tolist()


@pytest.mark.parametrize("unit", [1, 1e-12])
def test_names_follow_their_leaves_and_the_cut_parts_the_colours(unit):
    ax = plots.panels()
    dendrogram(ax, tree_of(unit * np.array([[0], [10], [1], [12]])), "abcd", n_clusters=2)
    assert [label.get_text() for label in ax.get_xticklabels()] == list("acbd")
    colours = [to_hex(colour).upper() for colour in ax.collections[-1].get_colors()]
    assert colours == [BLUE, ORANGE, INK]
    assert ax.lines[0].get_ydata()[0] / unit == pytest.approx((2 + 9) / 2)
    assert ax.get_ylim()[1] / unit == pytest.approx(9, rel=0.1)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("n", [1, 3])
def test_identical_examples_are_drawn(n):
    ax = plots.panels()
    dendrogram(ax, tree_of(np.ones((n, 2))), n_clusters=1)
    assert len(ax.collections[0].get_offsets()) == n


def test_the_wrong_number_of_names_is_refused():
    with pytest.raises(ValueError, match="3 examples, but there are 2 names"):
        dendrogram(plots.panels(), tree_of([[0], [1], [5]]), ["a", "b"])
