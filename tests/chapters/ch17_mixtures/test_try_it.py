"""Chapter 17's "Try it" prompts show what they say."""

import numpy as np

from tests.chapters.try_it import try_it


def test_identical_components_stay_identical():
    names = try_it("17_mixtures", 1).variables
    assert np.allclose(names["shared"].responsibilities, 0.5)
    assert np.allclose(names["refitted"].means, 4.2)


def test_only_the_density_warns_of_an_impossible_eruption():
    names = try_it("17_mixtures", 2).variables
    assert names["long"] > 0.995 and names["log_density"] < -100
