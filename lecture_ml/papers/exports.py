"""Tell from a roster's header whose file it is, and read a student from one of its rows."""

import re
from collections.abc import Callable
from itertools import zip_longest

from lecture_ml.papers.people import Person, plain

Row = dict[str, str]  # by heading, in lower case
_PARTICIPANT = re.compile(r"(\D+)\d+")  # Moodle writes "Participant 501" in the user's language


def whose(header: list[str], below: list[list[str]]) -> str:
    """Return the platform that writes this header, or "plain", or nothing if it is no header."""
    names = set(map(plain, header))
    has_points = any("points possible" in map(plain, row) for row in below[:3])
    if {"id", "section"} <= names and ("sis login id" in names or has_points):
        return "Canvas"
    if "student" in names:
        return "plain"
    if "github_username" in names:
        return "GitHub Classroom"
    if names & {"end-of-line indicator", "orgdefinedid"}:
        return "Brightspace"
    if {"sid", "email"} <= names and "username" not in names:
        return "Gradescope"
    if _is_moodle(header, below):  # its worksheet can have a column `Username` too
        return "Moodle"
    return "Blackboard" if "username" in names else ""


def student_in(cells: list[str], header: list[str], platform: str) -> Person | None:
    """Return the student in a row, if the row is about one."""
    cells = [" ".join(cell.split()) for cell in cells]
    row: Row = {}
    for heading, cell in zip_longest(map(plain, header), cells, fillvalue=""):
        row.setdefault(heading, cell)
    return _moodle(cells, row) if platform == "Moodle" else _READERS[platform](row)


def _is_moodle(header: list[str], below: list[list[str]]) -> bool:
    """Its first column has the same word in every row, and then a number."""
    if sum(map(bool, header)) < 6 or _PARTICIPANT.fullmatch(header[0]):
        return False
    if any(re.search(r"\|\d+$", heading) for heading in header):  # as only Blackboard writes
        return False
    firsts = [_PARTICIPANT.fullmatch(row[0].strip()) for row in below if any(row)]
    words = {first[1] if first else None for first in firsts}
    return plain(header[0]) == "identifier" or (len(words) == 1 and None not in words)


def _name(row: Row) -> str:
    parts = (row.get(a) or row.get(a.replace(" ", ""), "") for a in ("first name", "last name"))
    return row.get("student") or row.get("name") or " ".join(parts).strip()


def _ids(row: Row, *headings: str) -> tuple[str, ...]:
    return tuple(row[name].removeprefix("#") for name in headings if row.get(name, "").strip("#"))


def _plain(row: Row) -> Person:
    numbers = _ids(row, "id", "sid", "student id", "username", "login", "github_username")
    others = *numbers, *_ids(row, "email", "e-mail", "email address")
    return Person(row["student"], (row["student"], *others))


def _canvas(row: Row) -> Person | None:
    account = f"Canvas {row['id'].removesuffix('.0')}"
    ids = account, *_ids(row, "sis login id", "sis user id")
    return Person(_name(row), ids, account) if row["id"] else None  # the rows of points have none


def _blackboard(row: Row) -> Person:
    ids = _ids(row, "username", "student id")
    return Person(_name(row) or row["username"], ids, f"Blackboard {row['username']}")


def _other(row: Row) -> Person:
    ids = _ids(row, "orgdefinedid", "username", "email", "sid", "identifier", "github_username")
    return Person(_name(row) or next(iter(ids), ""), ids)


def _moodle(cells: list[str], row: Row) -> Person:
    """Its headings are translated, so the cells are known by their place and their look."""
    account = "Moodle " + re.sub(r"\D", "", cells[0])
    addresses = [cell for cell in cells[2:6] if re.fullmatch(r"\S+@\S+", cell)]
    anonymous = list(row)[1] == "status"
    name = cells[0] if anonymous else [*cells, ""][1]
    return Person(name, (*addresses[:1], *_ids(row, "username")), account)


_READERS: dict[str, Callable[[Row], Person | None]] = {
    "plain": _plain,
    "Canvas": _canvas,
    "Blackboard": _blackboard,
    "Brightspace": _other,
    "Gradescope": _other,
    "GitHub Classroom": _other,
}
