"""What chapter 1 says of its demos."""

import re
from itertools import product

import numpy as np

from lecture_ml import demos


def test_higher_thresholds_trade_one_mistake_for_the_other_and_68_is_the_best():
    demo = demos.get("two_thresholds")
    stage, (incomes, assets) = demo.stage(), (list(c) for c in demo.controls.values())
    captions = [stage.set({"income": i, "assets": a}) for i, a in product(incomes, assets)]
    counts = np.array([re.findall(r": (\d+)\.", caption) for caption in captions], int)
    accepted, refused = counts.T.reshape(2, len(incomes), len(assets))

    assert (accepted[0, 0], refused[0, 0]) == (100, 0)
    for axis in (0, 1):
        assert (np.diff(accepted, axis=axis) <= 0).all()
        assert (np.diff(refused, axis=axis) >= 0).all()
    mistakes = accepted + refused
    assert mistakes.min() == mistakes[incomes.index(75), assets.index(4000)] == 68


def test_the_two_errors_draw_together_with_experience():
    stage, sizes = demos.get("more_experience").stage(), [10, 50, 100, 200, 1000]
    seen, unseen = np.array([re.findall(r"(\S+)%", stage.set({"n": n})) for n in sizes], float).T

    assert (seen[3], unseen[3]) == (34.0, 37.9)  # the same loans as in the chapter's table
    assert 0.45 < seen[0] / unseen[0] < 0.55
    assert seen[0] < seen[-1] < unseen[-1] < unseen[0]
    assert (np.diff(unseen) > 0).any()
