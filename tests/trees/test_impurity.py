import numpy as np
import pytest
import scipy.stats

from lecture_ml.trees.impurity import entropy, gain, gini


def test_many_groups_at_once_match_the_definitions():
    counts = np.random.default_rng(0).integers(0, 9, (4, 50))
    np.testing.assert_allclose(entropy(counts), scipy.stats.entropy(counts, base=2))
    np.testing.assert_allclose(gini(counts), 1 - ((counts / counts.sum(axis=0)) ** 2).sum(axis=0))


@pytest.mark.parametrize("impurity", [gini, entropy])
@pytest.mark.parametrize("counts", [[7, 0], [0, 0], [0.3, 0]])
def test_a_pure_or_empty_group_has_no_impurity(impurity, counts):
    assert str(impurity(counts)) == "0.0"


def test_shares_serve_as_well_as_counts():
    assert gini([0.25, 0.75]) == 0.375
    assert entropy([0.5, 0.5]) == 1


def test_gain_weights_each_side_by_its_size():
    assert gain([2, 0], [2, 4]) == pytest.approx(1 / 2 - 6 / 8 * 4 / 9)
    assert gain([3, 0], [0, 3], entropy) == 1


@pytest.mark.parametrize("impurity", [gini, entropy])
@pytest.mark.parametrize(("left", "right"), [([1, 2], [5, 10]), ([0, 0], [3, 4])])
def test_a_split_that_unmixes_nothing_gains_exactly_nothing(impurity, left, right):
    assert str(gain(left, right, impurity)) == "0.0"
