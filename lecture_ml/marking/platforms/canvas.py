"""Canvas, whose files have names such as ``studenta_101_9001_week5.ipynb``."""

import filecmp
import re
from collections.abc import Iterator
from pathlib import Path

from lecture_ml.marking.archives import is_zip
from lecture_ml.marking.files import holds_answers
from lecture_ml.marking.platforms.base import Column, Piece, Platform, matches
from lecture_ml.papers.people import Person, plain
from lecture_ml.papers.roster import Roster

_NAME = r"(?:LATE_)?(?P<name>anon(?=_[^\W_]{5}_)|[^A-Z ]+?(?=(?:_LATE)?_[1-9]\d*_\d))(?:_LATE)?"
_FILE = rf"{_NAME}_(?P<id>[^\W_]+)_(?P<upload>[1-9]\d*)_(?P<file>.+)"


class Canvas(Platform):
    """A download holds only each student's latest attempt, so its pieces need no time."""

    name = "Canvas"
    takes_marks = True
    groups_thousands = True

    def pieces(self, found: list[Path]) -> Iterator[Piece]:
        named = matches(_FILE, found)
        if not _could_be_canvas(named):
            return
        for path, match in named:
            number, file = match["id"], match["file"]
            person = Person(match["name"], account=f"Canvas {number}")
            if holds_answers(path) or is_zip(path):
                yield Piece(path, number, person, file, path.name if number.isdigit() else "")
            else:  # data.csv, when it is uploaded again, becomes data-1.csv
                yield Piece(path, number, person, file)
                yield Piece(path, number, person, re.sub(r"-\d(?=\.\w+$)", "", file))

    def columns(self, roster: Roster) -> dict[int, Column]:
        rows = (row for row in roster.rows if "points possible" in map(plain, row))
        points = dict(enumerate(next(rows, [])))
        return {
            place: Column(match[1], points.get(place, "").strip())
            for place, heading in enumerate(roster.header)
            if (match := re.fullmatch(r"(.+) \(\d+\)", heading))
        }

    def needed(self, header: list[str]) -> list[int]:
        return list(range([*map(plain, header)].index("section") + 1))


def _could_be_canvas(named: list[tuple[Path, re.Match[str]]]) -> bool:
    """People also write name_2026_5_answers. On Canvas an id is one person, and an upload one file.

    The members of a group each have a copy of that one file.
    """
    names: dict[str, str] = {}
    uploads: dict[str, Path] = {}
    for path, match in named:
        if names.setdefault(match["id"], match["name"]) != match["name"]:
            return False
        first = uploads.setdefault(match["upload"], path)
        if first != path and not filecmp.cmp(first, path, shallow=False):
            return False
    return True
