"""Chapter 21's "Try it" prompts show what they say."""

from tests.chapters.try_it import try_it


def test_a_confident_mistake_costs_more_than_the_rest_together():
    losses = try_it("21_logistic", 1).variables["losses"]
    assert losses[0] > losses[1:].sum()


def test_a_long_step_raises_the_loss():
    names = try_it("21_logistic", 2).variables
    assert names["loss_after"] > 2 * names["losses"].mean()


def test_shifting_the_scores_leaves_the_softmax():
    assert "-> [0.67 0.24 0.09]" in try_it("21_logistic", 3).printed
