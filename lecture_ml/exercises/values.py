"""Exercises whose answer is a value: one worked by hand, or a decision on real data."""

from contextlib import redirect_stdout
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from inspect import signature
from io import StringIO
from numbers import Real
from typing import Any

from lecture_ml.answers import diagnoses
from lecture_ml.answers.compare import same
from lecture_ml.answers.result import Result
from lecture_ml.answers.running import attempt, show
from lecture_ml.checking import slips
from lecture_ml.exercises import source
from lecture_ml.exercises.exercise import Exercise, Mistake
from lecture_ml.exercises.source import Function


@dataclass(eq=False, repr=False, kw_only=True)
class ByHand(Exercise):
    """A value to work out. Feedback never shows the key, which would be the whole answer."""

    @property
    def starter(self) -> str:
        return f"{self.name} = ..."

    @cached_property
    def key(self) -> Any:
        """The right answer."""
        return self.answer_from(self.reference)

    def wrong(self, value: Any, diagnosis: str) -> None:
        """Declare a value to be a known mistake."""
        self.mistakes.append(Mistake(diagnosis, lambda: value))

    def answer_from(self, function: Function) -> Any:
        return function()

    def _check(self, answer: Any, seed: int) -> Result:
        if self._is(answer, self.key):
            return self._right()
        cause = self._known_mistake(answer) or diagnoses.of_value(answer, self.key, self.tolerance)
        help_at_hand = "or ask for a hint" if self.hints else "beside the worked solution"
        cause = cause or f"Go through your working again, {help_at_hand}."
        return self._wrong(cause, ("Your answer", show(answer)))

    def _is(self, answer: Any, value: Any) -> bool:
        return bool(attempt(same, answer, value, self.tolerance).value)

    def _known_mistake(self, answer: Any) -> str:
        if answer is None:
            return "Your answer is `None`, which is what `print(...)` gives. Assign the value."
        known = next((why for why, value in self._wrong_values if self._is(answer, value)), "")
        slip = slips.in_number(answer)
        return known or (slip if slip and isinstance(self.key, Real) else "")

    @cached_property
    def _wrong_values(self) -> list[tuple[str, Any]]:
        return [(why, self.answer_from(function)) for why, function in self.mistakes]

    def _solution(self) -> str:
        return f"{source.comment(self.reference)}\n{self.name} = {show(self.key)}"


@dataclass(eq=False, repr=False, kw_only=True)
class Decision(ByHand):
    """A choice made with code, on data that ``given`` prepares.

    ``judge`` returns its objection to an answer, or None. Without one, there is a single key.
    """

    given: Function
    judge: Function | None = None
    rejected: list[tuple[Any, str]] = field(default_factory=list)

    @property
    def starter(self) -> str:
        return source.join(self._set_up, f"{self.name} = ...")

    def rejects(self, answer: Any, words: str) -> None:
        """Record, for the tests, that the judge objects to this answer with these words."""
        self.rejected.append((answer, words))

    def answer_from(self, function: Function) -> Any:
        with redirect_stdout(StringIO()):  # what the solution prints could give the answer away
            return self._call(function)

    def _check(self, answer: Any, seed: int) -> Result:
        if self.judge is None:
            return super()._check(answer, seed)
        verdict = attempt(lambda judge: self._call(judge, deepcopy(answer)), self.judge)
        if verdict.error is None and verdict.value is None:
            return self._right()
        cause = self._known_mistake(answer) or verdict.value
        unusable = "This answer cannot be used. Is it the kind of value that the task asks for?"
        return self._wrong(cause or unusable, ("Your answer", show(answer)), *verdict.evidence())

    def _call(self, function: Function, *first: Any) -> Any:
        """Call a function with fresh copies of the given variables that its parameters name."""
        names = list(signature(function).parameters)[len(first) :]
        return function(*first, *(deepcopy(self._variables[name]) for name in names))

    @cached_property
    def _variables(self) -> dict[str, Any]:
        return self.given()

    @property
    def _set_up(self) -> str:
        needs = source.preamble(self.reference, self.given)
        return source.join(needs, source.statements(self.given))

    def _solution(self) -> str:
        working = source.statements(self.reference, self.name)
        return source.join(self._set_up, f"{source.comment(self.reference)}\n{working}")
