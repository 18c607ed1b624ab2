"""Chapter 14's "Try it" prompts show what they say."""

import numpy as np

from tests.chapters.try_it import try_it


def test_another_start_ends_with_a_lower_sse():
    assert try_it("14_kmeans", 1).variables["run"][-1].sse == 13


def test_a_poor_partition_has_the_same_total():
    outcome = try_it("14_kmeans", 2)
    assert outcome.printed.count("= 70.80") == 3 and outcome.variables["between"] < 2


def test_without_standardising_the_gentoos_are_split_and_mixed():
    names = try_it("14_kmeans", 3).variables
    found, gentoo = names["found"], names["penguins"].y == "Gentoo"
    assert len(set(found[gentoo])) > 1 and np.isin(found[~gentoo], found[gentoo]).sum() > 20
