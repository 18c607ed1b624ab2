"""Exercises that check themselves and name the mistake, and the chapters' quizzes.

>>> from lecture_ml import exercises
>>> exercises.get("insect_neighbours").check([1, 2, 3]).passed
False
>>> exercises.check_source("insect_neighbours", "insect_neighbours = ...").state
<State.NOT_ATTEMPTED: 'not attempted'>
"""

import sys
from typing import Any

from lecture_ml.answers.result import Cause, Markdown, Result, ResultWithHelp, State, Text
from lecture_ml.checking.live import check_in_notebook
from lecture_ml.exercises.assignment import get_assignment
from lecture_ml.exercises.catalogue import all_exercises, get
from lecture_ml.exercises.exercise import WITHHELD, Exercise
from lecture_ml.exercises.recorded import Recorded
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
    "oral_questions",
    "quiz",
    "solution",
    "take",
]

GO_ON = "Still stuck? Take this part's result, without its marks, and go on"


def check(name: str) -> Result:
    """Check the variable or function called ``name`` in the calling notebook."""
    exercise = get(name)
    if isinstance(exercise, Written):
        return comparison(exercise, "" if exercise.assignment else solution(name))
    result = check_in_notebook(exercise, sys._getframe(1).f_globals)
    if result.passed or result.cause is Cause.TAKEN:
        return result
    hints = tuple(exercise.hints)
    if exercise.assignment and not _is_private(exercise):  # keep the solution out of the way
        line = f'{name} = exercises.take("{name}")'
        return ResultWithHelp(**vars(result), hints=hints, solution=line, solution_title=GO_ON)
    return ResultWithHelp(**vars(result), hints=hints, solution=solution(name))


def check_source(name: str, source: str, seed: int = 0) -> Result:
    """Run the text of an answer's cell by itself, and check the answer that it defines."""
    return get(name).check_source(source, seed)


def hint(name: str) -> Text:
    """Return the exercise's next hint."""
    return get(name).hint()


def solution(name: str) -> Text:
    """Return the exercise's worked solution, unless the lecturer withholds it."""
    exercise = get(name)
    if _is_private(exercise):
        return Text("This assignment's worked solutions are private.")
    return Text(WITHHELD) if is_withheld(exercise.chapter) else exercise.solution()


def take(name: str) -> Any:
    """Return the result of an assignment's part, so that you can go on without its marks.

    It is made from your own answers to the earlier parts.
    """
    exercise = get(name)
    if not (exercise.assignment and exercise.is_checked):
        raise ValueError(f"`{name}` is not a code part of an assignment, so it cannot be taken.")
    if isinstance(exercise, Recorded):
        raise ValueError("This assignment is private, so its results cannot be taken.")
    return exercise.result_in(sys._getframe(1).f_globals)


def _is_private(exercise: Exercise) -> bool:
    if not exercise.assignment:
        return False
    return isinstance(exercise, Recorded) or get_assignment(exercise.assignment).is_private


def oral_questions(assignment: str) -> Markdown:
    """Return what an assistant can ask about an assignment, and what to listen for."""
    pairs = enumerate(get_assignment(assignment).oral.items(), start=1)
    return Markdown("\n".join(f"{n}. **{question}** {answer}" for n, (question, answer) in pairs))
