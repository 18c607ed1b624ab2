import re

import numpy as np
import pytest
from scipy.stats import binom
from sklearn.dummy import DummyRegressor
from sklearn.model_selection import LeaveOneOut, cross_val_predict, cross_val_score
from sklearn.neighbors import KNeighborsClassifier

from lecture_ml import problems
from tests.problems.draws import check_the_bug, draws, parts_of


def test_leave_one_out():
    for key, n in draws("leave_one_out"):
        X = np.c_[n["values"]]
        scores = cross_val_score(KNeighborsClassifier(1), X, n["classes"], cv=LeaveOneOut())
        assert key == pytest.approx(1 - scores.mean())


def test_size_of_a_test_set_is_the_least_that_will_do():
    for key, n in draws("size_of_a_test_set"):
        enough, one_fewer = (2 * binom.std(size, n["error"]) / size for size in (key, key - 1))
        assert enough - 1e-12 <= n["margin"] < one_fewer


def test_one_step_alone_of_a_study_is_flawed():
    flaws = "payments|surgery|repair|single|whole table|(best|cheapest) on the test|reports.*valid"
    for draw in map(problems.get("flaw_in_a_study").draw, range(60)):
        steps = re.findall(r"^\| (\d) +\| (.*)", draw.task, re.MULTILINE)
        assert [int(i) for i, text in steps if re.search(flaws, text)] == [draw.key]


def test_validation_bug():
    for draw, _, _, n in parts_of("validation_bug"):
        guesses = cross_val_predict(DummyRegressor(), [[0]] * 3, n["y"], cv=LeaveOneOut())
        check_the_bug(draw, "total", sum(abs(guesses - n["y"])), y=n["y"], total=0)
