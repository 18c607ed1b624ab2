"""What a homework's folder remembers, so that no later command needs the options again."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from lecture_ml import problems
from lecture_ml.papers.homework.tickets import Secret, Ticket
from lecture_ml.papers.people import Directory, Person, labels, plain
from lecture_ml.papers.roster import Roster
from lecture_ml.papers.writing import way_to, write_whole
from lecture_ml.problems import Problem

FORMAT = 1
SETTINGS, SEED = "homework.json", "seed.txt"


@dataclass(frozen=True)
class Settings:
    """What was set, and for whom. ``course`` is the folder of the lecturer's own problems."""

    seed: int
    problems: tuple[str, ...]
    students: list[Person]
    title: str = "Homework"
    due: str = ""
    course: Path | None = None

    @cached_property
    def secret(self) -> Secret:
        """What follows from the seed."""
        return Secret(self.seed)

    @property
    def kinds(self) -> list[Problem]:
        """The kinds of problem, in order."""
        return [problems.get(name) for name in self.problems]

    def tickets(self) -> dict[str, Ticket]:
        """Return each student's ticket, by the stamp that stands for them in the page."""
        tickets = {}
        for person, name in zip(self.students, labels(self.students)):
            ticket = self.secret.ticket(person.key, name, self.problems, person.address)
            tickets[self.secret.stamp(person.key, self.problems)] = ticket
        return tickets

    def roster(self) -> Roster:
        """Return the class as a plain list, for marking without a platform's export."""
        students = dict(enumerate(map(_in_any_assignment, self.students)))
        return Roster(Path(SETTINGS), "plain", [["student"]], 0, students, ",", "utf-8", "", "")

    def write(self, folder: Path) -> None:
        """Record the settings. The seed has a file of its own."""
        stored = {"format": FORMAT, "title": self.title, "due": self.due, "problems": self.problems}
        stored["course"] = way_to(self.course, folder) if self.course else None
        stored["students"] = [
            {"name": p.name, "ids": p.ids, "account": p.account} for p in self.students
        ]
        write_whole(folder / SEED, f"{self.seed}\n".encode())
        write_whole(folder / SETTINGS, json.dumps(stored, indent=1, ensure_ascii=False).encode())


def read_seed(folder: Path) -> int:
    """Return the seed of the homework in this folder."""
    try:
        return int((folder / SEED).read_text(encoding="utf-8-sig"))
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise ValueError(
            f"{folder} has no {SEED} with a number in it. Name the folder that "
            "`lecture-ml homework` wrote."
        ) from None


def read_settings(folder: Path) -> Settings | None:
    """Return the folder's settings, or None if it has only a seed, as version 1.1 left it."""
    seed, path = read_seed(folder), folder / SETTINGS
    if not path.exists():
        return None
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] <= FORMAT:
            students = [
                Person(s["name"], tuple(s["ids"]), s["account"]) for s in stored["students"]
            ]
            course = (folder / stored["course"]).resolve() if stored["course"] else None
            kinds = tuple(stored["problems"])
            return Settings(seed, kinds, students, stored["title"], stored["due"], course)
    except (ValueError, LookupError, TypeError):
        raise ValueError(
            f"{path} is damaged. Put back a copy from before it was changed."
        ) from None
    raise ValueError("This homework was set by a later release. Upgrade lecture-ml.")


def with_newcomers(students: Sequence[Person], listed: Sequence[Person]) -> list[Person]:
    """Return the students, and after them those in ``listed`` who are new.

    Nobody is removed, and nobody's numbers change. A known student gains any new identifiers.
    """
    places = {text: place for place, person in enumerate(students) for text in _ids(person)}
    known = {new: places[min(ids)] for new in listed if (ids := _ids(new) & places.keys())}
    by_name, everyone = Directory([*map(_in_any_assignment, students)]), list(students)
    for new in listed:
        namesake = by_name.find(new)
        if namesake is not None and namesake not in known.values():
            known.setdefault(new, namesake)
        if new in known:
            old = everyone[known[new]]
            both = dict.fromkeys([*(old.ids or [old.key]), *new.ids])  # the first gives the numbers
            everyone[known[new]] = old._replace(ids=tuple(both))
        else:
            everyone.append(new)
    return everyone


def _ids(person: Person) -> set[str]:
    return {person.key, *map(plain, person.ids)}


def _in_any_assignment(person: Person) -> Person:
    """Moodle numbers the students anew for each assignment, so another number proves nothing."""
    if person.account.startswith("Moodle "):
        return Person(person.name, (*person.ids, person.account))
    return person
