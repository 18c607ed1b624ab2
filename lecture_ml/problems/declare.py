"""Declare a kind of problem, or one draw as an exercise. See docs/reference/problems.md."""

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from lecture_ml.answers.running import show
from lecture_ml.exercises.source import Function
from lecture_ml.exercises.values import ByHand
from lecture_ml.problems.dice import Dice
from lecture_ml.problems.problem import Numbers, Problem, Worked
from lecture_ml.problems.sketch import Axis, Sketch
from lecture_ml.problems.writing import Passage, Table, factor, written

__all__ = [
    "Axis",
    "Dice",
    "Numbers",
    "Sketch",
    "Table",
    "Worked",
    "apart",
    "factor",
    "one_draw",
    "problem",
    "written",
]


def problem(
    title: str, *, numbers: Callable[[Dice], Numbers | None], tolerance: float = 0.0
) -> Callable[[Callable[..., Worked]], Problem]:
    """Declare a kind. ``numbers(dice)`` gives the function's arguments, or None to try again."""
    return lambda work: Problem(title, numbers, work, tolerance)


def apart(values: Sequence[Any], gap: float = 1e-6) -> bool:
    """Whether no two values are nearer than ``gap``, however a machine rounds them.

    >>> apart([0.3, 0.1 + 0.2]), apart([0.2, 0.3], 0.1)
    (False, True)
    """
    ordered = sorted(values)
    return all(round(float(b - a), 9) >= gap for a, b in zip(ordered, ordered[1:]))


def one_draw(
    kind: Problem, title: str = "", *, hints: Sequence[str], takeaway: str = ""
) -> Callable[[Callable[[], Numbers]], ByHand]:
    """Declare an exercise whose function returns fixed numbers for a kind of problem.

    The task, the key, the mistakes and the working are the kind's.
    """

    def declare(numbers: Callable[[], Numbers]) -> ByHand:
        worked = kind.work(**numbers())
        exercise = _OneDraw(
            reference=numbers,
            title=title or kind.title,
            question=Passage.of(worked.task),
            hints=hints,
            tolerance=kind.tolerance,
            takeaway=takeaway,
            worked=worked,
        )
        for value, diagnosis in worked.wrong:
            if not exercise._is(value, worked.key):  # fixed numbers cannot be drawn again
                exercise.wrong(value, diagnosis)
        return exercise

    return declare


@dataclass(eq=False, repr=False, kw_only=True)
class _OneDraw(ByHand):
    worked: Worked

    def answer_from(self, function: Function) -> Any:
        return self.worked.key if function is self.reference else function()

    def _solution(self) -> str:
        lines = Passage.of(self.worked.steps).replace("\n\n", "\n").splitlines()
        comment = "".join(f"# {part}\n" for line in lines for part in textwrap.wrap(line, 86))
        return f"{comment}{self.name} = {show(self.key)}"
