import numpy as np

from tests.chapters.try_it import try_it


def test_unknown_words_give_a_row_of_zeros():
    assert try_it("27_text", 1).printed.endswith("[0 0 0 0 0 0]\n")


def test_heavy_smoothing_leaves_only_the_prior():
    outcome = try_it("27_text", 2)
    assert np.abs(outcome.variables["w"]).max() < 0.03
    assert outcome.printed.endswith("probability of spam 0.40\n")
