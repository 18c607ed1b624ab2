"""Each "Try it" of chapter 13 shows what it says."""

from tests.chapters.try_it import try_it


def test_a_line_that_is_too_high_is_worse_than_the_mean():
    assert "R²   -0.568" in try_it("13_regression", 1).printed


def test_the_make_takes_over_part_of_the_weight_of_the_cylinders():
    assert 0 < try_it("13_regression", 2).variables["package"].coef_[1] < 0.8 * 3715
