"""Chapter 18's "Try it" prompts show what they say."""

from tests.chapters.try_it import try_it


def test_one_basket_gives_a_perfect_confidence():
    names = try_it("18_association", 1).variables
    assert (names["support"], names["confidence"]) == (0.2, 1)


def test_a_lower_support_gives_antecedents_of_two_items():
    rules = try_it("18_association", 2).printed.splitlines()
    assert any("," in rule.partition("->")[0] for rule in rules)
