"""Exercises that check themselves and name the mistake, and the chapters' quizzes.

>>> from lecture_ml import exercises
>>> exercises.get("insect_neighbours").check([1, 2, 3]).passed
False
>>> exercises.check_source("insect_neighbours", "insect_neighbours = ...").state
<State.NOT_ATTEMPTED: 'not attempted'>
"""

import sys

from lecture_ml.answers.result import Result, ResultWithHelp, State, Text
from lecture_ml.checking.live import check_in_notebook
from lecture_ml.exercises.catalogue import all_exercises, get
from lecture_ml.exercises.exercise import WITHHELD, Exercise
from lecture_ml.exercises.written import Written, comparison
from lecture_ml.material.settings import is_withheld
from lecture_ml.quizzes.catalogue import quiz

__all__ = [
    "Exercise",
    "Result",
    "State",
    "all_exercises",
    "check",
    "check_source",
    "get",
    "hint",
    "quiz",
    "solution",
]


def check(name: str) -> Result:
    """Check the variable or function called ``name`` in the calling notebook."""
    exercise = get(name)
    if isinstance(exercise, Written):
        return comparison(exercise, solution(name))
    result = check_in_notebook(exercise, sys._getframe(1).f_globals)
    if result.passed:
        return result
    return ResultWithHelp(**vars(result), hints=tuple(exercise.hints), solution=solution(name))


def check_source(name: str, source: str, seed: int = 0) -> Result:
    """Run the text of an answer's cell by itself, and check the answer that it defines."""
    return get(name).check_source(source, seed)


def hint(name: str) -> Text:
    """Return the exercise's next hint."""
    return get(name).hint()


def solution(name: str) -> Text:
    """Return the exercise's worked solution, unless the lecturer withholds it."""
    exercise = get(name)
    return Text(WITHHELD) if is_withheld(exercise.chapter) else exercise.solution()
