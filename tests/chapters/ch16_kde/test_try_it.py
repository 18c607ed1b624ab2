"""Chapter 16's "Try it" prompts show what they say."""

from tests.chapters.try_it import try_it


def test_narrow_bumps_leave_almost_no_density_in_a_gap():
    assert "density at 2: 0.003" in try_it("16_kde", 1).printed


def test_on_one_peak_the_rule_is_close_to_cross_validation():
    names = try_it("16_kde", 2).variables
    assert abs(names["by_rule"] - names["by_cv"]) < 0.02
