"""Chapter 25's "Try it" prompts show what they say."""

from tests.chapters.try_it import try_it


def test_equal_selection_costs_the_equal_precision():
    names = try_it("25_fairness", 1).variables
    a, b = (names["four_rates"](*people) for people in names["invented"].values())
    assert a["flagged"] == b["flagged"] and b["precision"] < a["precision"] - 0.3
    assert names["invented"]["B"][0].sum() == 26


def test_with_rare_positives_most_flags_are_wrong():
    assert float(try_it("25_fairness", 2).printed.split()[-1]) < 0.1
