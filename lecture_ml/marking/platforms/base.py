"""What marking needs to know about a learning platform."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lecture_ml.papers.people import Person
from lecture_ml.papers.roster import Roster

NUMBER = r"\d(?:[\d.,' \xa0\u202f]*\d)?"


class Piece(NamedTuple):
    """A file or folder of a download, and where it belongs among its owner's work.

    Pieces with one ``owner`` are one student's. ``place`` is None for the platform's own notes.
    ``reply`` is the name under which the platform takes feedback, if it does. ``time`` is when it
    was handed in, written so that a later time sorts later, or is empty if that is not known.
    """

    path: Path
    owner: str
    person: Person
    place: str | None
    reply: str = ""
    time: str = ""


class Column(NamedTuple):
    """A column of an export that can take marks, with its points as the export writes them."""

    title: str
    points: str


class Platform:
    """A subclass reads the names in a download and, if it takes marks, the columns of an export."""

    name = ""
    takes_marks = False
    groups_thousands = False  # whether its 1,000 is a thousand
    quotes_every_cell = False

    def pieces(self, found: list[Path]) -> Iterator[Piece]:
        """Yield those of a folder's entries that have this platform's names."""
        return iter(())

    def owners(self, roster: Roster, people: list[Person]) -> dict[Person, list[int]]:
        """Return the roster's rows for any submissions that a name or an id would match wrongly."""
        return {}

    def columns(self, roster: Roster) -> dict[int, Column]:
        """Return the columns that can take marks, by their place."""
        return {}

    def needed(self, header: list[str]) -> list[int]:
        """Return the columns that go back with the marks. None holds another assignment's."""
        return list(range(len(header)))


def matches(pattern: str, found: list[Path]) -> list[tuple[Path, re.Match[str]]]:
    """Return each entry whose whole name fits the pattern, with the match."""
    return [(path, match) for path in found if (match := re.fullmatch(pattern, path.name))]
