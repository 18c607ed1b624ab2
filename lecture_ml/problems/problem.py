"""A kind of problem, and one draw of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from numbers import Integral
from string import ascii_lowercase
from typing import Any

from lecture_ml.answers.compare import plain, same
from lecture_ml.answers.key import Key, asks_in_percent
from lecture_ml.answers.posed import Posed
from lecture_ml.answers.result import Cause, Result, State
from lecture_ml.problems.ask import Ask
from lecture_ml.problems.dice import Dice
from lecture_ml.problems.writing import Part, Passage, written

Numbers = dict[str, Any]
MOST_TRIES = 2000
USUAL_MINUTES = 4


@dataclass(frozen=True, kw_only=True)
class Worked:
    """A problem worked through for one set of numbers.

    ``key`` is a number, a word, a list of either, or a set where order does not count. ``wrong``
    pairs the answer that a mistake gives with its diagnosis. If ``usable`` is false, as for a
    tie or a draw that is too easy, the numbers are drawn again. A paper prints the
    ``setting`` and the ``parts``, if there are any, in place of the ``task``.
    """

    task: Sequence[Part]
    key: Any
    steps: Sequence[Part]
    wrong: Sequence[tuple[Any, str]]
    usable: bool = True
    setting: Sequence[Part] = ()
    parts: Sequence[Ask] = ()


@dataclass(eq=False, repr=False)
class Problem:
    """A kind of problem. ``numbers`` draws the arguments of ``work``, which gives it its name."""

    title: str
    numbers: Callable[[Dice], Numbers | None]
    work: Callable[..., Worked]
    tolerance: float = 0.0
    places: int | None = None  # the decimal places that the task asks a student to keep on the way
    topic: str = ""
    minutes: int = USUAL_MINUTES  # an estimate, for a prepared student with a calculator
    chapter: str = ""  # a slug such as "05_neighbours", which the catalogue fills in

    @property
    def name(self) -> str:
        """The name by which papers, homework and saved records know this kind."""
        return self.work.__name__

    def draw(self, seed: int | str) -> "Draw":
        """Return the draw for this seed: the same on every machine, and in every release."""
        if not isinstance(seed, Integral | str):
            raise ValueError(f"The seed must be a whole number or a text, but it is {seed!r}.")
        dice = Dice(f"{self.name} {seed}")
        for _ in range(MOST_TRIES):
            if (numbers := self.numbers(dice)) is not None:
                worked = self.work(**numbers)
                # At twice the tolerance, no answer can pass for both the key and a mistake.
                lucky = (same(value, worked.key, 2 * self.tolerance) for value, _ in worked.wrong)
                if worked.usable and not any(lucky):
                    return Draw(self, numbers, worked)
        raise ValueError(
            f"{self.name} found no usable numbers in {MOST_TRIES} tries. "
            "Does one of its mistakes always give the key?"
        )

    def __repr__(self) -> str:
        return f"<problem {self.name}: {self.title}>"


@dataclass(frozen=True, eq=False, repr=False)
class Draw:
    """One problem with its own ``numbers``. A notebook shows its task."""

    problem: Problem
    numbers: Numbers
    worked: Worked

    @property
    def task(self) -> Passage:
        """The task in Markdown, with the tolerance if there is one. ``task.html`` is for a page."""
        parts = self._question()
        if tolerance := self.problem.tolerance:
            parts.append(f"A number counts as right if it is within {written(tolerance, 9)}.")
        return Passage.of(parts)

    @property
    def key(self) -> Any:
        """The right answer."""
        return self.worked.key

    @property
    def answer_key(self) -> Key:
        """The right answer, with the tolerance and the known mistakes."""
        in_percent = any(asks_in_percent(part.question) for part in self.worked.parts)
        return Key(self.worked.key, self.problem.tolerance, self.worked.wrong, in_percent)

    def check(self, answer: Any) -> Result:
        """Judge an answer, and name the mistake if it is a known one."""
        if answer is ...:
            return Result(self.problem.name, State.NOT_ATTEMPTED, "There is no answer yet.")
        advice = "Go through your working again, beside the worked solution."
        result = self.answer_key.check(self.problem.name, answer, advice)
        if result.cause is Cause.WRONG_VALUE and (message := self._parts_to_revisit(plain(answer))):
            return replace(result, message=message)
        return result

    def _parts_to_revisit(self, answer: Any) -> str:
        """Name each wrong part, if the answer is a list with an item for every part."""
        parts, tolerance = self.worked.parts, self.problem.tolerance
        lists = isinstance(answer, list) and isinstance(self.key, list)
        if not lists or len(answer) != len(parts) or any(isinstance(x, str) for x in answer):
            return ""
        return " ".join(
            f"Look again at ({letter}). {part.diagnosis(item, tolerance)}"
            for letter, part, item in zip(ascii_lowercase, parts, answer)
            if not same(item, part.key, tolerance)
        )

    def solution(self) -> Passage:
        """Return the steps, with this draw's numbers, and the answer."""
        places = 4 if 0 < self.problem.tolerance < 0.005 else 3
        return Passage.of([*self.worked.steps, f"Answer: {written(self.key, places)}."])

    def posed(self) -> Posed:
        """Return the question and its key, from which an exercise can be made."""
        return Posed(
            reference=self.problem.work,
            title=self.problem.title,
            task=Passage.of(self._question()),
            key=self.answer_key,
            working=Passage.of(self.worked.steps),
        )

    def _question(self) -> list[Part]:
        parts = list(self.worked.task)
        if places := self.problem.places:
            parts.append(f"Keep at least {places} decimal places at each step of your working.")
        return parts

    def __repr__(self) -> str:
        return f"{self.problem.title}\n\n{self.task}"

    def _repr_html_(self) -> str:
        return self.task._repr_html_()
