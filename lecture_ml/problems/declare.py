"""Declare a kind of problem, or one draw as an exercise. See docs/reference/problems.md."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from lecture_ml.answers.posed import Posed
from lecture_ml.core.arguments import check_whole
from lecture_ml.problems.ask import ask, pick, reason
from lecture_ml.problems.code import Code
from lecture_ml.problems.dice import Dice
from lecture_ml.problems.parts import Bug, Step, find_the_bug, find_the_flaw, in_parts
from lecture_ml.problems.problem import USUAL_MINUTES, Draw, Numbers, Problem, Worked
from lecture_ml.problems.sketch import Axis, Sketch
from lecture_ml.problems.writing import Table, factor, written

__all__ = [
    "Axis",
    "Bug",
    "Code",
    "Dice",
    "Numbers",
    "Sketch",
    "Step",
    "Table",
    "Worked",
    "apart",
    "ask",
    "factor",
    "find_the_bug",
    "find_the_flaw",
    "in_parts",
    "one_draw",
    "pick",
    "problem",
    "reason",
    "written",
]


def problem(
    title: str,
    *,
    numbers: Callable[[Dice], Numbers | None],
    tolerance: float = 0.0,
    places: int | None = None,
    topic: str = "",
    minutes: int = USUAL_MINUTES,
) -> Callable[[Callable[..., Worked]], Problem]:
    """Declare a kind. ``numbers(dice)`` gives the function's arguments, or None to try again.

    If rounding to two decimal places on the way can miss the tolerance, ``places`` is how many are
    enough, and the task will say so. A ``topic`` is a few words from the section that teaches it.
    ``minutes`` is about how long a prepared student needs.
    """
    check_whole("minutes", minutes, least=1)
    return lambda work: Problem(title, numbers, work, tolerance, places, topic, minutes)


def apart(values: Sequence[Any], gap: float = 1e-6) -> bool:
    """Whether no two values are nearer than ``gap``, however a machine rounds them.

    >>> apart([0.3, 0.1 + 0.2]), apart([0.2, 0.3], 0.1)
    (False, True)
    """
    ordered = sorted(values)
    return all(round(float(b - a), 9) >= gap for a, b in zip(ordered, ordered[1:]))


def one_draw(
    kind: Problem, title: str = "", *, hints: Sequence[str], takeaway: str = ""
) -> Callable[[Callable[[], Numbers]], Posed]:
    """Declare an exercise whose function returns fixed numbers for a kind of problem.

    The task, the key, the mistakes and the working are the kind's.
    """

    def declare(numbers: Callable[[], Numbers]) -> Posed:
        fixed = numbers()
        posed = Draw(kind, fixed, kind.work(**fixed)).posed()
        # Fixed numbers cannot be drawn again, so a mistake that gives the key is left out.
        mistakes = [
            (value, why) for value, why in posed.key.mistakes if not posed.key.accepts(value)
        ]
        return replace(
            posed,
            reference=numbers,
            title=title or kind.title,
            key=replace(posed.key, mistakes=mistakes),
            hints=hints,
            takeaway=takeaway,
        )

    return declare
