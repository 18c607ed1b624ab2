"""The answer key, by which an exercise and a problem both judge a value."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any

from lecture_ml.answers import diagnoses, slips
from lecture_ml.answers.compare import same
from lecture_ml.answers.result import Cause, Result, State
from lecture_ml.answers.running import attempt, show

SEVERAL = "More than one mistake gives this answer, so check which of these is yours."


def asks_in_percent(question: str) -> bool:
    """Whether the question wants a percentage, so that a typed 17% means 17 and not 0.17.

    >>> asks_in_percent("What is the recall, in per cent?"), asks_in_percent("20% are ill. Why?")
    (True, False)
    """
    return re.search(r"\b(what|as\s+a|in)\s+per\s*cent", question, re.IGNORECASE) is not None


@dataclass(frozen=True, eq=False)
class Key:
    """The right ``value``, how near a number must come to it, and the known mistakes.

    Each mistake pairs the value that it gives with what to tell the student.

    >>> key = Key(0.5, 0.01, [(2, "The fraction is upside down.")])
    >>> key.accepts(0.505), key.known_mistake(2)
    (True, 'The fraction is upside down.')
    """

    value: Any
    tolerance: float = 0.0
    mistakes: Sequence[tuple[Any, str]] = ()
    in_percent: bool = False  # see asks_in_percent

    def accepts(self, answer: Any) -> bool:
        """Whether the answer is right."""
        return self._matches(answer, self.value)

    def check(self, name: str, answer: Any, advice: str) -> Result:
        """Judge the answer called ``name``. The ``advice`` is given when no cause is found."""
        if self.accepts(answer):
            return Result(name, State.RIGHT)
        known = self.known_mistake(answer)
        message = known or diagnoses.of_value(answer, self.value, self.tolerance) or advice
        cause = Cause.KNOWN_MISTAKE if known else Cause.WRONG_VALUE
        return Result(name, State.NOT_YET_RIGHT, message, (("Your answer", show(answer)),), cause)

    def known_mistake(self, answer: Any) -> str:
        """Name every known mistake that gives this answer, or a slip in its form, or return ""."""
        causes = [why for value, why in self.mistakes if self._matches(answer, value)]
        causes = list(dict.fromkeys(causes))
        if len(causes) > 1:
            return " ".join([SEVERAL, *(f"({n}) {why}" for n, why in enumerate(causes, start=1))])
        return causes[0] if causes else self._slip_of_form(answer)

    def _matches(self, answer: Any, value: Any) -> bool:
        # A student's answer can be any object, and comparing with it can raise any error.
        return bool(attempt(same, answer, value, self.tolerance).value)

    def _slip_of_form(self, answer: Any) -> str:
        if answer is None:
            return "Your answer is `None`, which is what `print(...)` gives. Assign the value."
        if isinstance(answer, set) and isinstance(self.value, list):
            return "The order matters here, so give a list in [square brackets], not a set."
        return slips.in_number(answer) if isinstance(self.value, Real) else ""
