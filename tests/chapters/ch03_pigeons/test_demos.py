"""What chapter 3 says of its demos."""

from itertools import product

import numpy as np
import pytest

from lecture_ml.datasets import load_pigeon_problem
from tests.demos.captions import caption_of


@pytest.mark.parametrize(("number", "truths"), [(1, "BA"), (2, "AB"), (3, "BA")])
def test_the_game_tells_a_class_only_after_its_own_guess(number, truths):
    play = caption_of(f"pigeon_game_{number}")
    assert "it is" not in play()
    for (place, truth), guess in product(zip(("first", "second"), truths), "AB"):
        caption = play(**{place: guess})
        assert caption.count("it is") == 1
        assert (
            f"{place.title()}: {'right' if guess == truth else 'wrong'}, it is {truth}" in caption
        )


@pytest.mark.parametrize("number", [1, 2, 3])
def test_the_secret_rules_fit_the_examples(number):
    from lecture_ml.chapters.ch03_pigeons.demos import _RULES

    for data in (load_pigeon_problem(number), load_pigeon_problem(number, queries=True)):
        assert np.array_equal(_RULES[number](*data.X.T), data.y == "A")


def test_the_sliders_reach_the_best_line_of_each_problem():
    place = caption_of("place_a_line")
    assert "Problem 1: 8" in place(slope=1, height=5.2)
    assert "Problem 1: 8" in place(slope=0, height=3.2)
    assert "Problem 2: 7" in place(slope=-0.7, height=3.2)
    assert "Problem 3: 8" in place(slope=-1, height=5.2)


def test_sliding_is_not_enough_but_folding_is():
    fold = caption_of("fold_the_plane")
    assert "both sides" in fold(step=4)
    assert "8 of 8" in fold(step=8)
