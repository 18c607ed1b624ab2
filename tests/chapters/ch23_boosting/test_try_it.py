"""Chapter 23's "Try it" prompts show what they say."""

import re

import numpy as np

from tests.chapters.try_it import try_it


def test_an_outlier_gets_a_leaf_of_its_own():
    lines = try_it("23_boosting", 1).printed.splitlines()[1:]
    assert np.argmin([float(line.split()[-1]) for line in lines]) == 4


def test_the_error_falls_in_every_round():
    errors = np.array(re.findall(r"SSE (\S+)", try_it("23_boosting", 2).printed), dtype=float)
    assert len(errors) == 10 and np.all(np.diff(errors) < 0) and errors[-1] < 6


def test_a_smaller_rate_stops_later_and_does_as_well():
    names = try_it("23_boosting", 3).variables
    assert np.median(names["stops"]) > 20  # it is under 10 at the chapter's rate
    assert abs(np.mean(names["early"]) - 0.33) < 0.015
