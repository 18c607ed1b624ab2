import numpy as np
import pytest
from sklearn.metrics import precision_score

from lecture_ml import problems
from lecture_ml.chapters.ch19_sdss.problems import STEPS
from tests.problems.draws import draws, parts_of


def test_colour_from_fluxes():
    for key, n in draws("colour_from_fluxes"):
        bluer, redder = -2.5 * np.log10(n["fluxes"]) + 22.5
        assert key == pytest.approx(bluer - redder)


def test_precision_in_a_sky():
    for key, n in draws("precision_in_a_sky"):
        weights = np.multiply(n["percents"], n["sizes"])
        assert key == pytest.approx(precision_score([1, 0, 0], [1, 1, 1], sample_weight=weights))


def test_the_flawed_step_is_the_only_one_told_in_its_flawed_form():
    for draw in map(problems.get("flaw_in_a_survey").draw, range(30)):
        told = [flawed.format(**draw.numbers["words"]) in draw.task for _, flawed, _ in STEPS]
        assert (np.flatnonzero(told) + 1).tolist() == [draw.key]


def test_score_without_copies():
    for _, (accuracy, option), why, n in parts_of("score_without_copies"):
        overall = np.average([100, accuracy], weights=[n["copies"], n["n"] - n["copies"]])
        assert overall == pytest.approx(100 * n["right"] / n["n"]) and overall > n["rival"]
        assert (option == 1) == (accuracy > n["rival"]) == ("still the better" in why)
