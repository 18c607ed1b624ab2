"""One part of a problem in parts. See docs/reference/problems.md."""

from collections.abc import Sequence
from dataclasses import dataclass

from lecture_ml.answers.compare import same


@dataclass(frozen=True)
class Ask:
    """A question whose ``key`` is a number. If it has ``options``, they are numbered from 1.

    On paper, a part that is ``in_words`` is answered in sentences, and its options are not shown.
    ``weight`` is its share of the problem's marks.
    """

    question: str
    key: float
    working: str
    hint: str = ""
    wrong: Sequence[tuple[float, str]] = ()
    options: Sequence[str] = ()
    in_words: bool = False
    weight: int = 1

    def mistakes(self) -> list[tuple[float, str]]:
        """Return each wrong answer that is foreseen, with what to tell the student."""
        others = [(number, self.hint) for number in range(1, len(self.options) + 1)]
        return [(value, why) for value, why in [*self.wrong, *others] if not same(value, self.key)]

    def diagnosis(self, answer: object, tolerance: float) -> str:
        """Say what is likely to lie behind a wrong answer to this part."""
        known = (why for value, why in self.wrong if same(answer, value, tolerance))
        return next(known, self.hint)


def ask(
    question: str, key: float, working: str, hint: str, wrong: Sequence[tuple[float, str]] = ()
) -> Ask:
    """A part that is answered by a number. The ``hint`` follows an answer that is not foreseen."""
    return Ask(question, key, working, hint, wrong)


def pick(question: str, options: Sequence[str], right: int, working: str, hint: str) -> Ask:
    """A part that is answered by choosing. ``options[right]`` is the right one."""
    return Ask(question, right + 1, working, hint, options=options)


def reason(question: str, options: Sequence[str], right: int, hint: str) -> Ask:
    """A part that asks why. The reason is chosen on a screen, and written out on paper."""
    return Ask(question, right + 1, options[right], hint, options=options, in_words=True, weight=2)
