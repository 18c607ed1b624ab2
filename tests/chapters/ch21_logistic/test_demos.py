"""What chapter 21 says of its demos."""

import numpy as np
import pytest

from lecture_ml.chapters.ch21_logistic.demos import _descent, _held_out, _tumours
from lecture_ml.metrics import log_loss
from tests.demos.captions import numbers_of


def test_steepness_changes_the_loss_and_not_the_mistakes():
    read, steepness = numbers_of("fit_the_sigmoid"), (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
    frames = {(m, w): read(midpoint=m, w=w) for m in (14, 15, 16) for w in steepness}
    assert min(frames, key=lambda frame: frames[frame][0]) == (15, 1.0)
    assert len({(midpoint, wrong) for (midpoint, _), (_, wrong) in frames.items()}) == 3


def test_steps_shorten_and_only_the_standardised_radius_arrives():
    read = numbers_of("descend_the_log_loss")
    least = read(step=1000)[1]
    assert read(step=100)[1] < least + 0.002
    assert read(step=1000, radius="as measured")[1] > 2 * least
    path = _descent("standardised")[2][:200]
    assert np.all(np.diff(np.linalg.norm(np.diff(path, axis=0), axis=1)) < 0)


def test_the_caption_gives_both_losses():
    assert numbers_of("reliability_diagram")(n_features=2) == [0.26, 0.26]


@pytest.mark.parametrize("seed", range(10))
def test_copies_make_naive_bayes_overconfident_and_leave_logistic_regression_alone(seed):
    y = _tumours()[1]
    two, four, thirty = (list(_held_out(n, seed).values()) for n in (2, 4, 30))
    assert log_loss(y, two[0]) == pytest.approx(log_loss(y, two[1]), abs=0.01)
    assert log_loss(y, four[0]) < log_loss(y, two[0])
    assert log_loss(y, four[1]) > log_loss(y, two[1]) + 0.1
    assert np.sum(abs(four[1] - 0.5) > 0.3) > np.sum(abs(two[1] - 0.5) > 0.3) + 50
    logistic, naive = (np.mean(((p > 0.5) != y)[abs(p - 0.5) > 0.49]) for p in thirty)
    assert logistic < 0.01 < 0.04 < naive
