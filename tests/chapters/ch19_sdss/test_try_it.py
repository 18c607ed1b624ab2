"""Chapter 19's "Try it" prompts show what they say."""

from tests.chapters.try_it import try_it


def test_a_blue_source_has_a_negative_colour_at_any_distance():
    assert try_it("19_sdss", 1).printed.count("u-g = -0.75") == 2


def test_rounding_makes_different_sources_look_like_repeats():
    assert try_it("19_sdss", 2).variables["repeat"].sum() > 3000
