"""What a bank holds, whichever platform it is for. Every text here is HTML."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lecture_ml.problems.writing import written

HOW_TO_TYPE = "<p>Type a number in the form 3 or -0.25, and not as 1/4, 25% or 0,25.</p>"


@dataclass(frozen=True, kw_only=True)
class Blank:
    """One thing to answer. In an entry with several, each has a ``label`` and a ``weight``."""

    label: str = ""
    weight: int = 1


@dataclass(frozen=True)
class Number(Blank):
    """A number to type. ``decoys`` are likely values, for a platform that can only offer a list."""

    key: float
    tolerance: float
    mistakes: Sequence[tuple[float, str]]
    otherwise: str = ""
    decoys: Sequence[float] = ()


@dataclass(frozen=True)
class Words(Blank):
    """Plain text to type, in any of the ``spellings``. Each mistake has its spellings too."""

    spellings: Sequence[str]
    mistakes: Sequence[tuple[Sequence[str], str]]
    decoys: Sequence[str] = ()


@dataclass(frozen=True)
class Pick(Blank):
    """Options, each with what to tell a student who picks it, and the place of the right one."""

    options: Sequence[tuple[str, str]]
    right: int


@dataclass(frozen=True)
class Entry:
    """One question. If it has no blanks, it is answered in sentences and marked by hand."""

    name: str
    text: str
    blanks: Sequence[Number | Words | Pick]
    working: str


@dataclass
class Pool:
    """The draws of one kind, of which a student gets one; or all of a chapter's quiz.

    ``left_out`` tells the lecturer what the entries could not carry.
    """

    title: str
    chapter: str
    entries: list[Entry]
    is_quiz: bool = False
    left_out: set[str] = field(default_factory=set)


def decimal(value: float, places: int = 9) -> str:
    """Write a number as a platform reads it.

    >>> decimal(-1e-5), decimal(0.1 + 0.2), decimal(200)
    ('-0.00001', '0.3', '200')
    """
    return written(value, places).replace("−", "-")


def typable(key: float, tolerance: float) -> float:
    """Return the tolerance. A platform reads no fractions, so a key like 1/3 always needs some."""
    return tolerance or (0.0 if abs(round(key, 4) - key) < 1e-9 else 0.0005)
