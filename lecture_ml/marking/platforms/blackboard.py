"""Blackboard, whose files have names such as ``Week 5_ann_attempt_2026-03-02-14-05-09_a.ipynb``."""

import re
from collections.abc import Iterator
from pathlib import Path

from lecture_ml.marking.platforms.base import NUMBER, Column, Piece, Platform, matches
from lecture_ml.papers.people import Person, plain
from lecture_ml.papers.roster import Roster

_FILE = r"(.+?_.+?)_[^_\d]+_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))"  # "attempt" is translated
_HEADING = rf"(.+?) (?:\[[^:\]]+: ({NUMBER})\b[^\]]*\] )?\|\d+"


class Blackboard(Platform):
    """Each attempt comes with a note, in a text file, that names the student."""

    name = "Blackboard"
    takes_marks = True
    groups_thousands = True
    quotes_every_cell = True

    def pieces(self, found: list[Path]) -> Iterator[Piece]:
        named, people = matches(_FILE, found), {}
        for path, match in named:  # only the note can say where the title ends and the login begins
            note = "" if match[3] else path.read_text(encoding="utf-8", errors="replace")
            said = re.match(r"[^:\n]+: *(.+) \((.+)\)", note)
            if said and match[1].endswith(f"_{said[2]}"):
                people[match[1]] = said[1], said[2]
        for path, match in named:
            owner, time, file = match.groups()
            login = owner.rpartition("_")[2]
            name, login = people.get(owner, (login, login))
            person = Person(name, (login,), f"Blackboard {login}")
            yield Piece(path, owner, person, f"{time}/{file}" if file else None, time=time)

    def columns(self, roster: Roster) -> dict[int, Column]:
        return {
            place: Column(match[1], match[2] or "")
            for place, heading in enumerate(roster.header)
            if (match := re.fullmatch(_HEADING, heading))
            and ": up to " not in plain(heading)  # a total, which Blackboard works out itself
        }

    def needed(self, header: list[str]) -> list[int]:
        return [place for place, heading in enumerate(header) if not re.search(r"\|\d+$", heading)]
