"""What chapter 28 says of its demos."""

import pytest

from lecture_ml.chapters.ch28_autodiff.demos import gradient_sizes
from tests.demos.captions import caption_of


def test_the_backward_pass_is_the_one_worked_by_hand():
    chain, diamond = caption_of("backward_steps"), caption_of("two_paths")
    assert chain(step=3).endswith("to y: the gradient 10 times the local derivative −1 is −10.")
    assert chain(step=6).endswith("to w: the gradient 10 times the local derivative 3 is 30.")
    assert chain(step=7).endswith("to x: the gradient 10 times the local derivative 2 is 20.")
    assert diamond(step=5).endswith("is 15. Added to 6, that makes 21.")


@pytest.mark.parametrize("seed", range(10))
def test_only_he_initialisation_or_residual_layers_keep_the_gradient(seed):
    def at_input(design, spread):
        return gradient_sizes(design, spread, seed)[0]

    assert 0.05 < at_input("ReLU", 0.25) < 20
    assert at_input("ReLU", 0.1) < 1e-4 and at_input("ReLU", 0.5) > 1e4
    assert all(at_input("sigmoid", spread) < 0.1 for spread in (0.25, 0.5, 1.0))
    assert 1 < at_input("ReLU, residual", 0.05) < 3
