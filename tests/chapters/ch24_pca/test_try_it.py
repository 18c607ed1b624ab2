"""Chapter 24's "Try it" prompts show what they say."""

import numpy as np

from tests.chapters.try_it import try_it


def test_another_axis_keeps_less_variance():
    assert try_it("24_pca", 1).variables["z"].var(ddof=1) < 99


def test_without_centring_the_first_direction_points_to_the_mean():
    names = try_it("24_pca", 2).variables
    assert names["singular_values"][0] ** 2 / 4 > 5000
    assert np.allclose(abs(names["Vt"][0]), np.sqrt(0.5), atol=0.01)
