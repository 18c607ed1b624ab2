import numpy as np
import pytest

from tests.chapters.try_it import try_it


def test_one_more_word_makes_d_likelier_after_n():
    seen = try_it("30_language_models", 1).variables
    assert seen["table"][seen["number"]["n"], seen["number"]["d"]] == pytest.approx(2 / 5)


def test_an_unseen_pair_has_an_infinite_loss():
    outcome = try_it("30_language_models", 2)
    assert outcome.variables["losses"].tolist() == [0, np.inf]
    assert "cross-entropy inf" in outcome.printed


def test_too_much_smoothing_makes_all_tokens_alike():
    assert try_it("30_language_models", 3).printed.count("[0.2 0.2 0.2 0.2 0.2]") == 2
