"""What a reader sees on following chapter 4's prompts."""

import numpy as np

from tests.chapters.try_it import try_it


def test_rescaling_changes_the_score_but_not_the_distance():
    assert "insect 11: 32.0, at a distance of 1.43" in try_it("04_linear", 1).printed


def test_another_start_ends_at_another_line():
    found = try_it("04_linear", 2).variables
    assert np.all(found["signs"] * (found["pigeons"].X @ found["w"] + found["b"]) > 0)
    assert not np.allclose(found["w"], found["package"].coef_[0])
