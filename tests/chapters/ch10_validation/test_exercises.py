"""What the repaired leak of chapter 10 accepts: any fair experiment, and no likely guess."""

import numpy as np
import pytest

from lecture_ml import KNeighborsClassifier, exercises
from lecture_ml.datasets import load_athletes
from lecture_ml.model_selection import LeaveOneOut, StratifiedKFold, cross_val_score

SHUFFLES = [StratifiedKFold(5, shuffle=True, random_state=seed) for seed in range(10)]


@pytest.mark.parametrize("cv", [5, 10, LeaveOneOut(), *SHUFFLES])
def test_any_fair_cross_validation_is_right(cv):
    athletes = load_athletes("sport").only("basketball", "netball", "rowing", "swimming")
    accuracy = cross_val_score(KNeighborsClassifier(1), athletes.X, athletes.y, cv=cv).mean()
    assert exercises.get("honest_accuracy").check(accuracy).passed


@pytest.mark.parametrize("rounded", [0.38, 0.4, 0.43, 0.429])
def test_the_result_may_be_rounded(rounded):
    assert exercises.get("honest_accuracy").check(rounded).passed


@pytest.mark.parametrize("guess", [0, 0.25, 0.35, 0.5, np.float64(0.5), 0.75, 1])
def test_a_blind_guess_is_not_right(guess):
    assert not exercises.get("honest_accuracy").check(guess).passed
