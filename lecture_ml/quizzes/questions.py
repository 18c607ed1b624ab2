"""Declare a quiz's questions. See docs/reference/exercises.md.

Every text is kept as its author wrote it, with `` `code` `` and ``$LaTeX$``.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Any, ClassVar
from zlib import crc32

from lecture_ml.answers.form import Form
from lecture_ml.answers.key import Key, asks_in_percent
from lecture_ml.core.arguments import check_whole
from lecture_ml.quizzes.text import text_html


@dataclass(frozen=True)
class Option:
    """An answer that the author foresaw, a text or a number, and what to say to it."""

    answer: Any
    correct: bool
    why: str


@dataclass(frozen=True)
class Question:
    """What every kind of question has. A slide fetches a question by its ``name``."""

    text: str
    name: str = field(default="", kw_only=True)
    topic: str = field(default="", kw_only=True)  # a few words from the section that teaches it
    minutes: int = field(default=1, kw_only=True)  # an estimate, for a prepared student
    lettered: ClassVar[bool] = False  # whether slides and papers list its options as A, B, C

    def __post_init__(self) -> None:
        check_whole("minutes", self.minutes, least=1)

    @property
    def label(self) -> str:
        """What a reader's saved answer goes by. With no name, a reworded question is a new one."""
        return self.name or f"{crc32(self.text.encode()):08x}"


@dataclass(frozen=True)
class Choice(Question):
    """A question with one right option. The options stand in alphabetical order."""

    options: tuple[Option, ...]
    lettered = True

    @property
    def key(self) -> Option:
        """The right option, with its letter for an answer."""
        place = [option.correct for option in self.options].index(True)
        return Option(ascii_uppercase[place], True, self.options[place].why)


@dataclass(frozen=True)
class Number(Question):
    """A question answered by a number. The right option stands first."""

    options: tuple[Option, ...]
    otherwise: str
    tolerance: float

    @property
    def key(self) -> Option:
        """The right option."""
        return self.options[0]

    @property
    def answer_key(self) -> Key:
        """The right value, with the tolerance and the wrong values that the author foresaw."""
        mistakes = [(option.answer, option.why) for option in self.options[1:]]
        return Key(self.key.answer, self.tolerance, mistakes, asks_in_percent(self.text))

    @property
    def form(self) -> Form:
        """How to read what is typed. To "What percentage ...?", 17% is 17 and not 0.17."""
        return Form.of(self.answer_key)

    @property
    def margin(self) -> float:
        """How far an answer may lie from an option: the tolerance, and a little for rounding."""
        return self.tolerance + 1e-9 * (max(abs(option.answer) for option in self.options) or 1)


@dataclass(frozen=True)
class InWords(Question):
    """A question that the reader answers in words, and then compares with a model answer."""

    answer: str


def choice(
    question: str,
    *,
    right: Mapping[str, str],
    wrong: Mapping[str, str],
    name: str = "",
    topic: str = "",
    minutes: int = 1,
) -> Choice:
    """A question with one right option. Each mapping leads from an option to its explanation."""
    if len(right) != 1 or len(wrong) < 2 or right.keys() & wrong.keys():
        raise ValueError(f"{question!r} needs one right option and at least two wrong ones.")
    reasons = {**right, **wrong}
    _check_texts(question, *reasons, *reasons.values())
    options = (Option(text, text in right, why) for text, why in sorted(reasons.items()))
    return Choice(question, tuple(options), name=name, topic=topic, minutes=minutes)


def number(
    question: str,
    *,
    right: Mapping[Any, str],
    wrong: Mapping[Any, str],
    otherwise: str,
    tolerance: float = 0.0,
    name: str = "",
    topic: str = "",
    minutes: int = 2,
) -> Number:
    """A question answered by typing a number. ``otherwise`` nudges after an unforeseen answer."""
    if len(right) != 1 or not wrong:
        raise ValueError(f"{question!r} needs one right value and at least one wrong one.")
    _check_texts(question, otherwise, *right.values(), *wrong.values())
    within = f" (Answer to within {tolerance:g}.)" if tolerance else ""
    options = (Option(float(x), x in right, why) for x, why in [*right.items(), *wrong.items()])
    made = Number(
        question + within,
        tuple(options),
        otherwise,
        tolerance,
        name=name,
        topic=topic,
        minutes=minutes,
    )
    values = sorted(option.answer for option in made.options)
    if any(b - a <= 2 * made.margin for a, b in zip(values, values[1:])):
        raise ValueError(f"The values of {question!r} are too close to tell apart: {values}.")
    return made


def in_words(
    question: str, *, answer: str, name: str = "", topic: str = "", minutes: int = 4
) -> InWords:
    """A question to answer in a few sentences. ``answer`` is the model to compare them with."""
    _check_texts(question, answer)
    return InWords(question, answer, name=name, topic=topic, minutes=minutes)


def _check_texts(question: str, *others: str) -> None:
    for text in (question, *others):
        if not text.strip():
            raise ValueError(f"{question!r} has an empty text. Every option must explain itself.")
        text_html(text)
