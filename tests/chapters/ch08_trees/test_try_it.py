"""Each "Try it" of chapter 8 shows what it says."""

import numpy as np

from tests.chapters.try_it import try_it


def test_a_lower_threshold_has_a_pure_yes_side_and_a_smaller_gain():
    printed = try_it("08_trees", 1).printed
    assert "yes: impurity 0.000" in printed
    assert float(printed.split()[-1]) < 0.333


def test_poor_voters_are_worse_together():
    lines = try_it("08_trees", 2).printed.splitlines()[1:]
    one, three, many = (float(line.split()[-1]) for line in lines)
    assert 0.4 == one > three > many


def test_a_vote_of_equal_trees_gains_nothing():
    after = try_it("08_trees", 3).variables
    assert abs(after["together"] - np.mean(after["alone"])) < 0.01
