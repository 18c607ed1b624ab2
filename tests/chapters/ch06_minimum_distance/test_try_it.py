"""What a reader sees on following chapter 6's prompts."""

import numpy as np

from tests.chapters.try_it import try_it


def test_without_the_intercept_one_class_always_wins():
    found = try_it("06_minimum_distance", 1).variables
    assert set(found["ours"]) == {"virginica"}
    assert np.mean(found["ours"] == found["package"].predict(found["queries"])) < 0.5


def test_one_neighbour_among_the_means_is_minimum_distance():
    assert try_it("06_minimum_distance", 2).printed.count("0.799") == 2
