"""Each "Try it" of chapter 11 shows what it says."""

from tests.chapters.try_it import try_it


def test_a_much_taller_athlete_overcomes_the_prior():
    after = try_it("11_bayes", 1).variables
    assert after["prior"] == 0.1 and after["man"] > after["woman"]


def test_an_impossible_bill_gets_a_confident_answer():
    products = try_it("11_bayes", 2).variables["products"]
    assert products.max() / products.sum() > 0.99
