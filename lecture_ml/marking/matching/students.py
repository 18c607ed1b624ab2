"""Bring the submissions and the roster together, a student to a row."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from lecture_ml.marking.marks import Marks
from lecture_ml.marking.matching.submissions import Submission
from lecture_ml.marking.platforms import platform_of
from lecture_ml.papers.homework.tickets import Assigned
from lecture_ml.papers.people import Directory, Person, labels
from lecture_ml.papers.roster import Roster
from lecture_ml.problems import Draw


@dataclass(eq=False)
class Student:
    """A row of the gradebook. ``row`` is the roster's, and ``notes`` are for the lecturer.

    The members of a team share one ``submission``.
    """

    name: str
    person: Person
    submission: Submission | None = None
    row: int | None = None
    notes: list[str] = field(default_factory=list)
    homework: Assigned | None = None
    borrowed: Assigned | None = None  # the homework that they handed in, if it is another's
    marks: Marks = field(default_factory=Marks)

    @property
    def problems(self) -> list[str]:
        """All that the lecturer should look into."""
        return self.notes + self.marks.problems

    @cached_property
    def draws(self) -> list[Draw]:
        """The problems of the homework, with this student's numbers."""
        return self.homework.draws() if self.homework else []


def enrol(submissions: list[Submission], roster: Roster | None) -> list[Student]:
    """Return the roster's students, and then the submissions that are not clearly any of theirs."""
    if roster is None:
        return [Student(handed.name, handed.person, handed) for handed in submissions]
    names = labels(list(roster.students.values()))
    listed = {
        row: Student(name, person, row=row)
        for name, (row, person) in zip(names, roster.students.items())
    }
    owners = _owners(submissions, roster)
    claims = Counter(row for rows in owners.values() for row in rows)
    strays = []
    for handed, rows in owners.items():
        sure = [row for row in rows if claims[row] == 1]
        for row in sure:
            listed[row].submission = handed
        if not sure:
            note = "It matches nobody on the roster, or more than one."
            if rows:
                note = f"It is one of {claims[rows[0]]} that seem to be {listed[rows[0]].name}'s."
            name = f"{handed.name} (not matched)"
            strays.append(Student(name, handed.person, handed, notes=[note]))
    several = "Several submissions fit. Keep one, or put them in one folder."
    none = "No submission matches." if strays else "Nothing handed in."
    for row, student in listed.items():
        if not student.submission:
            student.notes.append(several if claims[row] else none)
    return [*listed.values(), *strays]


def _owners(submissions: list[Submission], roster: Roster) -> dict[Submission, list[int]]:
    """Return the roster's rows that each submission belongs to: one, a team's, or none."""
    known = platform_of(roster).owners(roster, [handed.person for handed in submissions])
    directory, rows = Directory(list(roster.students.values())), list(roster.students)
    owners = {}
    for handed in submissions:
        place = directory.find(handed.person)
        owners[handed] = known.get(handed.person, [] if place is None else [rows[place]])
    return owners
