"""Moodle, whose folders have names such as ``Student A_501_assignsubmission_file``.

A worksheet's headings are translated, so its columns are known by what they hold.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from lecture_ml.marking.platforms.base import NUMBER, Column, Piece, Platform, matches
from lecture_ml.papers.people import Person, plain
from lecture_ml.papers.roster import Roster

_FILE = r"((.+?)_(\d+)_assignsubmission_([a-z]+))(?:_(.*))?"


class Moodle(Platform):
    """A worksheet is about one assignment, so all its columns go back."""

    name = "Moodle"
    takes_marks = True

    def pieces(self, found: list[Path]) -> Iterator[Piece]:
        for path, match in matches(_FILE, found):
            prefix, name, number, kind, file = match.groups()
            reply = f"{path.name}/feedback.txt" if path.is_dir() else f"{prefix}_feedback.txt"
            place = (file or "") if kind == "file" else None
            person = Person(name, account=f"Moodle {number}")
            yield Piece(path, f"{name}_{number}", person, place, reply)

    def owners(self, roster: Roster, people: list[Person]) -> dict[Person, list[int]]:
        """In a team's folder the number is the team's own, and may also be some participant's."""
        people = [person for person in people if person.account.startswith("Moodle ")]
        teams = _teams(roster, {_letters(person.name) for person in people})
        rows = {student.account: row for row, student in roster.students.items()}
        owners = {}
        for person in people:
            if _letters(person.name) in teams:
                owners[person] = teams[_letters(person.name)]
            elif person.account in rows and not _is_named(roster, rows[person.account], person):
                owners[person] = []
        return owners

    def columns(self, roster: Roster) -> dict[int, Column]:
        """The grade stands just before its maximum, which is the same number in every row."""
        for place in reversed(range(2, len(roster.header))):
            most, *others = {roster.cell(row, place) for row in roster.students}
            if not others and re.fullmatch(NUMBER, most):
                return {place - 1: Column(roster.header[place - 1], most)}
        return {}


def _teams(roster: Roster, names: set[str]) -> dict[str, list[int]]:
    """Return each team's rows, from the column that holds the most of the folders' names."""

    def cells(place: int) -> dict[int, str]:
        return {row: _letters(roster.cell(row, place)) for row in roster.students}

    def fit(place: int) -> tuple[int, bool]:
        return len(names.intersection(cells(place).values())), roster.header[place] == "Group"

    best = max(range(len(roster.header)), key=fit)
    teams: dict[str, list[int]] = {}
    if best > 1:  # the first two columns name single students
        for row, team in cells(best).items():
            if team:
                teams.setdefault(team, []).append(row)
    return teams


def _is_named(roster: Roster, row: int, person: Person) -> bool:
    """Whether a folder's name has any of the student's names, or Moodle's word for Participant."""
    words = f"{roster.cell(row, 0)} {roster.students[row].name}".split()
    known = {_letters(word).strip("0123456789") for word in words} - {""}
    return any(_letters(word) in known for word in re.split("[ -]", person.name) + [person.name])


def _letters(name: str) -> str:
    """Moodle takes some signs out of a name when it makes a folder."""
    return re.sub(r"[\W_]", "", plain(name))
