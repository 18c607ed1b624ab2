"""Turn the students' results into scores, and into the tables that the lecturer reads."""

from lecture_ml.answers.result import State
from lecture_ml.marking.matching.students import Student
from lecture_ml.marking.scheme import Scheme, shown
from lecture_ml.papers.writing import spreadsheet

JUDGED = State.RIGHT, State.NOT_YET_RIGHT  # any other state leaves its cell empty


def shares(students: list[Student], scheme: Scheme) -> dict[int, float]:
    """Return the share of the marks, by the roster's row, for each student who has a full mark."""
    return {
        student.row: scheme.score(student.marks) / scheme.total
        for student in students
        if student.submission and student.row is not None
        if scheme.total and scheme.is_complete(student.marks)
    }


def gradebook(students: list[Student], scheme: Scheme) -> bytes:
    """Return gradebook.csv. ``right`` is left empty while any of the answers is unmarked."""
    rows: list[list[object]] = [["student", "right", "total", "problems", *scheme.titles]]
    for student in students:
        marks = student.marks
        right = shown(scheme.score(marks)) if scheme.is_complete(marks) else ""
        scores = [
            shown(scheme.score(marks, [name])) if marks.of(name).state in JUDGED else ""
            for name in scheme.titles
        ]
        rows.append([student.name, right, shown(scheme.total), " ".join(student.problems), *scores])
    return spreadsheet(rows)


def flag_sheet(students: list[Student]) -> bytes:
    """Return flags.csv."""
    rows = [(student.name, " ".join(student.marks.flags)) for student in students]
    return spreadsheet([("student", "flags"), *rows])
