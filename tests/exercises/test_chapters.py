"""The proof of every chapter's exercises and quiz. Select one with ``-k 05_neighbours``."""

import builtins
import json
import re
from copy import deepcopy

import numpy as np
import pytest

import lecture_ml
from lecture_ml import exercises, metrics, model_selection
from lecture_ml.answers.compare import numbers
from lecture_ml.answers.running import run_cell
from lecture_ml.exercises import State, catalogue
from lecture_ml.exercises.functions import Coding
from lecture_ml.exercises.values import ByHand, Decision
from tools.exercise_notebooks import BOOK, notebook_text, path_of

SEEDS = (0, 1, 2026)


def loadable(slug):
    """A module that does not import fails its own chapter's tests, and hides no others."""
    try:
        return catalogue.chapter_exercises(slug)
    except Exception:
        return []


EXERCISES = [exercise for slug in catalogue.slugs() for exercise in loadable(slug)]
each_chapter = pytest.mark.parametrize("slug", catalogue.slugs())


def each(kind=exercises.Exercise):
    chosen = [exercise for exercise in EXERCISES if isinstance(exercise, kind)]
    return pytest.mark.parametrize("exercise", chosen, ids=lambda e: f"{e.chapter}-{e.name}")


def seeds(exercise):
    return SEEDS if isinstance(exercise, Coding) else SEEDS[:1]


@each()
def test_declaration_is_complete(exercise):
    assert exercises.get(exercise.name) is exercise
    assert exercise.reference.__doc__, "the solution needs a docstring"
    assert len(exercise.hints) >= 2
    diagnoses = [mistake.diagnosis for mistake in exercise.mistakes]
    assert len(set(diagnoses)) == len(diagnoses)
    known = len(diagnoses) + len(getattr(exercise, "rejected", []))
    assert known >= (2 if isinstance(exercise, Coding) else 1)
    for text in [*exercise.hints, *diagnoses, exercise.takeaway, exercise.title]:
        assert "$" not in text, "only the task can hold LaTeX"
    assert not re.search(r"```\{|:::|\{\w+\}`", exercise.task), "JupyterLab cannot show MyST"


@each()
def test_name_is_unique_in_the_course(exercise):
    assert [e.chapter for e in EXERCISES if e.name == exercise.name] == [exercise.chapter]
    taken = [builtins, lecture_ml, metrics, model_selection]
    assert not any(hasattr(module, exercise.name) for module in taken)
    assert "_" in exercise.name, "a one-word name is soon reused by a student for something else"
    reuse = re.compile(rf"^\s*(def {exercise.name}\(|{exercise.name} =)", re.MULTILINE)
    assert [e.name for e in EXERCISES if reuse.search(e.solution())] == [exercise.name]


@each()
def test_starter_is_not_attempted(exercise):
    result = exercise.check_source(exercise.starter)
    assert result.state is State.NOT_ATTEMPTED, result


@each()
def test_solution_passes_by_itself(exercise):
    for seed in seeds(exercise):
        result = exercise.check_source(exercise.solution(), seed)
        assert result.passed, result
        assert result.message == exercise.takeaway


@each()
def test_each_mistake_gets_its_own_diagnosis(exercise):
    for diagnosis, function in exercise.mistakes:
        for seed in seeds(exercise):
            result = exercise.check(exercise.answer_from(function), seed)
            assert (result.state, result.message) == (State.NOT_YET_RIGHT, diagnosis), result
    for answer, words in getattr(exercise, "rejected", []):
        result = exercise.check(answer)
        assert not result.passed and words in result.message, result


@each(Coding)
def test_function_cannot_be_guessed(exercise):
    visible = exercise.reference(*deepcopy(exercise.example))
    for constant in (visible, 0, np.nan, None):
        result = exercise.check(lambda *args, value=constant: value)
        assert result.state is State.NOT_YET_RIGHT, constant
    if numbers(visible) is not None:
        nans = exercise.check(lambda *args: np.full(np.shape(exercise.reference(*args)), np.nan))
        assert not nans.passed


@each(ByHand)
def test_value_is_not_any_value(exercise):
    for answer in (np.nan, None, "no idea", [], object()):
        assert exercise.check(answer).state is State.NOT_YET_RIGHT, answer
    if not isinstance(exercise, Decision) and (key := numbers(exercise.key)) is not None:
        assert exercise.check(key.round(3)).passed, "a key that needs rounding needs a tolerance"


@each_chapter
def test_chapter_has_five_exercises_and_some_code(slug):
    declared = catalogue.chapter_exercises(slug)
    assert len(declared) >= 5
    assert any(isinstance(exercise, Coding) for exercise in declared)


@each_chapter
def test_notebook_matches_the_declarations(slug):
    stored = path_of(slug).read_text(encoding="utf-8")
    assert stored == notebook_text(slug), f"run: python -m tools.exercise_notebooks {slug}"


@each_chapter
def test_notebook_passes_with_the_solutions_filled_in(slug):
    namespace, passed = {}, []
    for cell in json.loads(path_of(slug).read_text(encoding="utf-8"))["cells"]:
        tag, source = cell["metadata"]["lecture_ml"], "".join(cell["source"])
        if tag["role"] == "check":
            result = eval(source, namespace)
            if exercises.get(tag["exercise"]).is_checked:
                passed.append(result.passed)
        elif cell["cell_type"] == "code":
            source = exercises.solution(tag["exercise"]) if tag["role"] == "starter" else source
            assert run_cell(source, namespace).error is None
    assert passed == [True for e in catalogue.chapter_exercises(slug) if e.is_checked]


def test_every_chapter_of_the_book_has_exercises():
    chapters = {path.stem for path in BOOK.glob("*/[0-9][0-9]_*.ipynb")}
    assert chapters == {slug + end for slug in catalogue.slugs() for end in ("", "_exercises")}
