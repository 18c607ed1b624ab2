"""What chapter 11 says of its demos."""

import re

from tests.demos.captions import caption_of


def test_the_boundary_moves_right_as_men_become_rarer():
    caption = caption_of("change_the_prior")
    even, tournament, rarest = (caption(men=prior) for prior in (0.5, 0.1, 0.05))
    assert "probability 0.70" in even and "probability 0.21" in tournament
    cuts = [int(re.search(r"is at (\d+) cm", text)[1]) for text in (even, tournament, rarest)]
    assert cuts == [180, 194, 199]


def test_a_compact_class_loses_its_far_side():
    caption = caption_of("change_a_covariance")
    assert "straight" in caption() and "class 1" in caption()
    assert "curves" in caption(spread=0.5) and "class 0" in caption(spread=0.5)
    assert "curves" in caption(correlation=0.4)
