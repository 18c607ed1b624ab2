"""What is flagged, and what is not."""

import re

import pytest

from lecture_ml import exercises
from lecture_ml.checking.cells import Cell
from lecture_ml.exercises.functions import Coding
from lecture_ml.marking import flags


def pasted(name, source):
    return flags.pasted(exercises.get(name), [Cell(source)])


def bare(name):
    return re.sub(" *#.*", "", exercises.solution(name))


def test_a_solution_is_known_by_its_comments_or_its_code():
    assert pasted("insect_neighbours", exercises.solution("insect_neighbours"))
    assert pasted("neighbours_vote", bare("neighbours_vote"))
    assert pasted("best_cut", bare("best_cut").replace("gains", "g").replace("yes", "left"))
    assert pasted("digits_k", "digits_k = exercises.get('digits_k').key")


@pytest.mark.parametrize("name", ["insect_neighbours", "standard_units", "distances_to"])
def test_what_anyone_would_write_is_not_flagged(name):
    assert not pasted(name, bare(name))


def test_no_starter_is_flagged_and_no_solution_borrows():
    for exercise in exercises.all_exercises():
        assert not pasted(exercise.name, exercise.starter), exercise.name
        if isinstance(exercise, Coding):
            assert flags.borrowed(exercise, exercise.reference) == ""


@pytest.mark.parametrize(
    ("name", "code", "routine"),
    [
        ("r_squared", "from lecture_ml.metrics import r2_score as f", "lecture_ml's r2_score"),
        ("r_squared", "from sklearn.metrics import r2_score as f", "sklearn's r2_score"),
        ("histogram_heights", "f = lambda v, e: np.histogram(v, e)[0]", "numpy's histogram"),
        ("distances_to", "f = lambda X, q: np.linalg.norm(X - q, axis=1)", ""),
    ],
)
def test_a_library_is_seen_under_any_name(name, code, routine):
    exec("import numpy as np\n" + code, namespace := {})
    assert flags.borrowed(exercises.get(name), namespace["f"]) == routine


def test_guesses_are_told_from_working():
    working = ["k = ...", "k = 1\nk = 2\nk = 3", "k = round(k)", "k = 3"]
    assert flags.guesses("k", [*map(Cell, working)]) == {"3"}
    assert len(flags.guesses("k", [*map(Cell, ["k = 1", "k += 1", "k += 1", "k = k + 1"])])) == 4
    assert flags.searches("k", [Cell("for k in range(9):\n    if exercises.check('k'): break")])
    assert not flags.searches("k", [Cell("for name in ['k']:\n    exercises.check(name)")])
