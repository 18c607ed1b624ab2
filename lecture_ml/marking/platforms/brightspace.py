"""Brightspace, whose folders have names such as ``101-77 - Student A - Mar 2, 2026 905 PM``."""

import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from lecture_ml.marking.platforms.base import NUMBER, Column, Piece, Platform, matches
from lecture_ml.papers.people import Person, plain
from lecture_ml.papers.roster import Roster

_FIELD = r"(?:(?! - ).)*"
_FILE = rf"((\d+)-\d+ - (.+?) - ({_FIELD}\d{{4}}{_FIELD}))(?: - (.+))?"
_HEADING = rf"(?i)(.+) Points Grade(?: <.*MaxPoints:({NUMBER}).*>| <.*>)?"
_NEEDED = {"orgdefinedid", "username", "last name", "first name", "email", "end-of-line indicator"}


class Brightspace(Platform):
    """The numbers in a folder's name are not in the export, so students are matched by name."""

    name = "Brightspace"
    takes_marks = True

    def pieces(self, found: list[Path]) -> Iterator[Piece]:
        for path, match in matches(_FILE, found):
            prefix, number, name, date, file = match.groups()
            reply = f"{prefix}/feedback.txt" if path.is_dir() else f"{prefix} - feedback.txt"
            person = Person(name, account=f"Brightspace {number}")
            yield Piece(path, number, person, f"{date}/{file or ''}", reply, _time(date))

    def columns(self, roster: Roster) -> dict[int, Column]:
        return {
            place: Column(match[1], match[2] or "")
            for place, heading in enumerate(roster.header)
            if (match := re.fullmatch(_HEADING, heading))
        }

    def needed(self, header: list[str]) -> list[int]:
        return [place for place, heading in enumerate(header) if plain(heading) in _NEEDED]


def _time(date: str) -> str:
    """Return a date in a form that sorts, or nothing if it is written in another way.

    >>> _time("Mar 2, 2026 105 PM"), _time("2 mars 2026 1305")
    ('2026-03-02 13:05:00', '')
    """
    with_colon = re.sub(r"(?=\d\d [AP]M$)", ":", date)
    try:
        return str(datetime.strptime(with_colon, "%b %d, %Y %I:%M %p"))
    except ValueError:
        return ""
