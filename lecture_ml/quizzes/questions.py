"""Declare a quiz's questions. See docs/reference/exercises.md.

Every text is kept as its author wrote it, with `` `code` `` and ``$LaTeX$``.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from string import ascii_uppercase
from typing import Any, ClassVar

from lecture_ml.material.catalogue import Catalogue
from lecture_ml.quizzes.text import text_html, verdict_html

FOLDER = Path(__file__).parent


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
    lettered: ClassVar[bool] = False  # whether slides and papers list its options as A, B, C

    def __getitem__(self, key: str) -> Any:
        """Read "type", "question" or "answers" in JupyterQuiz's format, as release 1.0 gave."""
        return {"question": text_html(self.text), **self._as_jupyterquiz()}[key]

    def _as_jupyterquiz(self) -> dict[str, Any]:
        return {"type": "in_words", "answers": []}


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

    def _as_jupyterquiz(self) -> dict[str, Any]:
        answers = [{"answer": text_html(o.answer), **_feedback(o)} for o in self.options]
        return {"type": "multiple_choice", "answers": answers}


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
    def margin(self) -> float:
        """How far an answer may lie from an option: the tolerance, and a little for rounding."""
        return self.tolerance + 1e-9 * (max(abs(option.answer) for option in self.options) or 1)

    def _as_jupyterquiz(self) -> dict[str, Any]:
        answers = [
            {"type": "range", "range": [o.answer - self.margin, o.answer + self.margin]}
            | _feedback(o)
            for o in self.options
        ]
        rest = {"type": "default", **_feedback(Option(None, False, self.otherwise))}
        return {"type": "numeric", "answers": [*answers, rest]}


@dataclass(frozen=True)
class InWords(Question):
    """A question that the reader answers in words, and then compares with a model answer."""

    answer: str


def choice(
    question: str, *, right: Mapping[str, str], wrong: Mapping[str, str], name: str = ""
) -> Choice:
    """A question with one right option. Each mapping leads from an option to its explanation."""
    if len(right) != 1 or len(wrong) < 2 or right.keys() & wrong.keys():
        raise ValueError(f"{question!r} needs one right option and at least two wrong ones.")
    reasons = {**right, **wrong}
    _check_texts(question, *reasons, *reasons.values())
    options = (Option(text, text in right, why) for text, why in sorted(reasons.items()))
    return Choice(question, tuple(options), name=name)


def number(
    question: str,
    *,
    right: Mapping[Any, str],
    wrong: Mapping[Any, str],
    otherwise: str,
    tolerance: float = 0.0,
    name: str = "",
) -> Number:
    """A question answered by typing a number. ``otherwise`` nudges after an unforeseen answer."""
    if len(right) != 1 or not wrong:
        raise ValueError(f"{question!r} needs one right value and at least one wrong one.")
    _check_texts(question, otherwise, *right.values(), *wrong.values())
    within = f" (Answer to within {tolerance:g}.)" if tolerance else ""
    options = (Option(float(x), x in right, why) for x, why in [*right.items(), *wrong.items()])
    made = Number(question + within, tuple(options), otherwise, tolerance, name=name)
    values = sorted(option.answer for option in made.options)
    if any(b - a <= 2 * made.margin for a, b in zip(values, values[1:])):
        raise ValueError(f"The values of {question!r} are too close to tell apart: {values}.")
    return made


def in_words(question: str, *, answer: str, name: str = "") -> InWords:
    """A question to answer in a few sentences. ``answer`` is the model to compare them with."""
    _check_texts(question, answer)
    return InWords(question, answer, name=name)


@dataclass(frozen=True, repr=False)
class Quiz:
    """A chapter's questions. A notebook shows them when this is a cell's last value."""

    questions: list[Question]

    def named(self, name: str) -> Question:
        """Return the question that was declared with this ``name``."""
        known = {question.name: question for question in self.questions if question.name}
        if name not in known:
            raise ValueError(f"There is no question {name!r}. Those with names are {list(known)}.")
        return known[name]

    def __repr__(self) -> str:
        return f"A quiz of {len(self.questions)} questions, to be answered in a browser."

    def _ipython_display_(self) -> None:
        """Show it as a display, like a figure: a cell's result would be stored and compared."""
        from IPython.display import display

        display({"text/html": self._repr_html_(), "text/plain": repr(self)}, raw=True)

    def _repr_html_(self) -> str:
        from lecture_ml.quizzes.markup import quiz_html

        return quiz_html(self.questions)


QUIZZES = Catalogue("quizzes", "quiz", Question)


def quiz(slug: str) -> Quiz:
    """Return a chapter's quiz, such as ``quiz("05_neighbours")``."""
    if slug not in (known := QUIZZES.slugs()):
        raise ValueError(f"There is no quiz {slug!r}. The quizzes are: {', '.join(known)}.")
    return Quiz([question for module in QUIZZES.modules(slug) for question in module.QUESTIONS])


def _check_texts(question: str, *others: str) -> None:
    for text in (question, *others):
        if not text.strip():
            raise ValueError(f"{question!r} has an empty text. Every option must explain itself.")
        text_html(text)


def _feedback(option: Option) -> dict[str, Any]:
    return {"correct": option.correct, "feedback": verdict_html(option.correct, option.why)}
