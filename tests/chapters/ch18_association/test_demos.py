"""What chapter 18 says of its demos."""

from tests.demos.captions import caption_of


def test_a_lower_threshold_lets_apriori_skip_less():
    search = caption_of("apriori_levels")
    assert "1 counted, 0 frequent, 3 ruled out" in search(size=3, needed=3)
    assert "6 counted, 6 frequent" in search(size=2, needed=2)
    assert "4 counted, 3 frequent, 0 ruled out" in search(size=3, needed=2)
    assert "no candidate of size 4" in search(size=4, needed=2)
    for needed, counted in {4: 7, 3: 11, 2: 14, 1: 15}.items():
        assert f"{counted} of the 15" in search(size=4, needed=needed)


def test_half_the_support_gives_eight_times_the_rules_and_lift_needs_no_confidence():
    keep = caption_of("rule_thresholds")
    assert "Rules kept: 15." in keep() and "confidence 0.586, lift 3.03" in keep()
    assert "Rules kept: 120." in keep(support=0.005)
    assert "confidence 0.18, lift 3.37" in keep(confidence=0.1)
    assert keep(support=0.03).startswith("No rule")
