"""Chapter 15's "Try it" prompts show what they say."""

import re

from tests.chapters.try_it import try_it


def test_an_outlier_merges_last_and_far_above_the_rest():
    for tree in try_it("15_hierarchies", 1).variables["trees"].values():
        assert tree[-1, 2] > 10 * tree[-2, 2]


def test_a_larger_radius_makes_7_core_and_brings_in_12():
    assert "five numbers: [0 0 0 0 0]" in try_it("15_hierarchies", 2).printed


def test_more_neighbours_needed_means_more_noise():
    assert int(re.search(r"eps 0.30: noise +(\d+)", try_it("15_hierarchies", 3).printed)[1]) > 8
