"""Each "Try it" of chapter 9 shows what it says."""

from tests.chapters.try_it import try_it


def test_the_other_positive_class_exchanges_the_rates():
    after = try_it("09_measuring", 1).variables
    assert (after["recall"], after["specificity"], after["precision"]) == (0.76, 0.8, 0.95)


def test_a_cheaper_miss_raises_the_threshold():
    assert try_it("09_measuring", 2).variables["best"] > 0.25
