"""What chapter 4 says of its demos."""

import re

import numpy as np

from lecture_ml import demos


def numbers(name, pattern, frames):
    """The numbers that a pattern picks from the caption, with a row for each frame."""
    stage = demos.get(name).stage()
    return np.array([re.search(pattern, stage.set(frame)).groups() for frame in frames], float)


def test_a_mixture_beats_both_features_and_peaks_before_the_gap():
    angles = [0, 50, 90, 120, 130, 140, 150]
    gap, J = numbers(
        "turn_the_projection",
        r"are (\S+) cm apart.* score is (\S+)\.",
        [{"angle": angle} for angle in angles],
    ).T
    assert J[1] == 0
    assert J.max() > 4 * max(J[0], J[2])
    assert (angles[J.argmax()], angles[gap.argmax()]) == (130, 140)


def corrections(problem):
    frames = [{"problem": problem, "step": step} for step in range(1, 16)]
    return numbers("step_the_perceptron", r"w = \((\S+), (\S+)\).* with (\d) of", frames).T


def test_the_perceptron_settles_on_problem_1_but_not_steadily():
    left, right, wrong = corrections(1)
    assert (np.diff(wrong) > 0).any()
    assert wrong[:-1].all() and wrong[-1] == 0
    assert left[-1] > 0 > right[-1]


def test_the_perceptron_does_not_settle_on_problem_2():
    assert corrections(2)[-1].all()


def test_one_vs_rest_makes_the_most_mistakes():
    frames = [{"scheme": s} for s in ("piecewise", "one-vs-rest", "a score for each class")]
    assert numbers("three_schemes", r"(\d+) mistakes", frames).ravel().tolist() == [4, 10, 3]
