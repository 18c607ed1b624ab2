"""Chapter 22's "Try it" prompts show what they say."""

from tests.chapters.try_it import try_it


def test_moving_every_prediction_changes_only_the_bias():
    assert "bias 0.0, variance 0.5" in try_it("22_regularisation", 1).printed


def test_ridge_never_reaches_zero():
    assert try_it("22_regularisation", 2).printed.strip().endswith("= 0.0018")


def test_a_penalty_above_the_covariance_gives_zero():
    assert "w = [0.]" in try_it("22_regularisation", 3).printed
