"""What the checker says, as plain text and as HTML."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from html import escape
from typing import Any, ClassVar


class State(StrEnum):
    """How far an answer has come."""

    NOT_ATTEMPTED = "not attempted"
    NOT_MARKED = "not marked"  # the checker cannot judge it, as with an answer in words
    NOT_YET_RIGHT = "not yet right"
    RIGHT = "right"


class Cause(StrEnum):
    """Why an answer is not yet right. Code decides by this, and never by a message's words."""

    NONE = "none"
    KNOWN_MISTAKE = "known mistake"  # one that the exercise declares
    WRONG_VALUE = "wrong value"  # any other
    SLIP = "slip"  # of notation, or in the answer's name
    TAKEN = "taken"  # the student asked for the result of an assignment's part, to go on
    TOO_NEW = "too new"  # the code works here, but the marker's Python may be older
    MISSING_NAME = "missing name"  # or module or file, which another cell might supply
    ERROR = "error"  # any other exception

    @classmethod
    def of(cls, error: BaseException) -> "Cause":
        """Return the cause that an exception in a student's code stands for."""
        is_missing = isinstance(error, NameError | ModuleNotFoundError | FileNotFoundError)
        return cls.MISSING_NAME if is_missing else cls.ERROR

    @property
    def is_error(self) -> bool:
        """Whether the code stopped with an exception."""
        return self in (Cause.MISSING_NAME, Cause.ERROR)


# Colour is only on the border and text inherits the page's, so it reads in light and dark themes.
_MARKS = {
    State.NOT_ATTEMPTED: ("○", "#888888"),
    State.NOT_MARKED: ("✎", "#0072b2"),
    State.NOT_YET_RIGHT: ("✗", "#d55e00"),
    State.RIGHT: ("✓", "#009e73"),
}
_BOX = "border-left:4px solid {};padding:.4em .8em;background:#8881;overflow-wrap:anywhere"
_PLAIN = "color:inherit;background:none;border:0;padding:0;margin:0"
_PRE = f'<pre style="{_PLAIN};white-space:pre-wrap">{{}}</pre>'
_FOLD = '<details><summary style="cursor:pointer;padding:.3em 0">{}</summary>{}</details>'


@dataclass(frozen=True, repr=False)
class Result:
    """The verdict on one answer.

    ``message`` puts the likely ``cause`` into words. ``details`` has the evidence, as pairs of
    a label and a text.
    """

    name: str
    state: State
    message: str = ""
    details: tuple[tuple[str, str], ...] = ()
    cause: Cause = Cause.NONE

    @property
    def passed(self) -> bool:
        """Whether the answer is right."""
        return self.state is State.RIGHT

    def with_note(self, note: str) -> "Result":
        """Return the same result, with a sentence added to its message."""
        return replace(self, message=f"{self.message} {note}".strip())

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        width = max((len(label) for label, _ in self.details), default=0) + 4
        lines = [f"{self.name}: {self.state}. {self.message}".rstrip()]
        for label, text in self.details:
            lines.append(f"  {label}:".ljust(width) + text.replace("\n", "\n" + " " * width))
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        mark, colour = _MARKS[self.state]
        evidence = "".join(
            f'<div style="flex:1 1 14em;min-width:0"><b>{escape(label)}</b>'
            f"{_PRE.format(escape(text))}</div>"
            for label, text in self.details
        )
        return _box(
            f'<b><span aria-hidden="true">{mark} </span>{self.state.capitalize()}.</b> '
            f"{prose_html(self.message)}"
            f'<div style="display:flex;flex-wrap:wrap;gap:.5em 1.5em">{evidence}</div>',
            colour,
        )


@dataclass(frozen=True, repr=False)
class ResultWithHelp(Result):
    """A verdict with the hints folded under it, each inside the last, and then the solution."""

    hints: tuple[str, ...] = ()
    solution: str = ""
    solution_title: str = "Worked solution"

    def _repr_html_(self) -> str:
        html = _FOLD.format(self.solution_title, Code(self.solution)._repr_html_())
        for number, hint in reversed(list(enumerate(self.hints, start=1))):
            title = f"Hint {number} of {len(self.hints)}"
            html = _FOLD.format(title, Text(hint)._repr_html_() + html)
        # Jupyter lays an output's outermost elements side by side.
        return f"<div>{super()._repr_html_()}{html}</div>"


class Text(str):
    """A string that a notebook shows as it reads, without quotes."""

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        return _box(prose_html(self), "#0072b2")


class Code(Text):
    """Python source, shown with its layout."""

    def _repr_html_(self) -> str:
        return _box(_PRE.format(escape(self)), "#0072b2")


class Markdown(Text):
    """Markdown, which a notebook shows with its lists and its mathematics."""

    _repr_html_: ClassVar[Any] = None

    def _repr_markdown_(self) -> str:
        return str(self)


def prose_html(text: str) -> str:
    """Escape the text, and set what stands between backticks as code.

    >>> prose_html("1 < 2")
    '1 &lt; 2'
    """
    return re.sub("`([^`]+)`", rf'<code style="{_PLAIN}">\1</code>', escape(text))


def _box(html: str, colour: str) -> str:
    # The classes stop MathJax from reading a student's dollar signs as mathematics.
    classes = "exercise-feedback tex2jax_ignore mathjax_ignore"
    return f'<div class="{classes}" style="{_BOX.format(colour)}">{html}</div>'
