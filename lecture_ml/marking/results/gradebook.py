"""Turn the students' results into scores, and into the tables that the lecturer reads."""

from collections.abc import Collection, Sequence

from lecture_ml.answers.result import State
from lecture_ml.marking.matching.students import Student
from lecture_ml.marking.results.reports import titles
from lecture_ml.papers.writing import spreadsheet

JUDGED = State.RIGHT, State.NOT_YET_RIGHT  # any other state leaves its cell empty


def questions(anyone: Student, chapters: Sequence[str]) -> dict[str, str]:
    """Return the number and the title of each answer that counts, by its name."""
    if anyone.homework:
        numbered = enumerate((draw.problem for draw in anyone.draws), start=1)
        return {problem.name: f"{number}. {problem.title}" for number, problem in numbered}
    return {name: title for slug in chapters for name, title in titles(slug).items()}


def is_complete(student: Student, names: Collection[str]) -> bool:
    """Whether every answer that counts could be marked."""
    return student.marks.unmarked.isdisjoint(names)


def shares(students: list[Student], names: Collection[str]) -> dict[int, float]:
    """Return the share of the marks, by the roster's row, for each student who has a full mark."""
    return {
        student.row: sum(map(student.marks.earned, names)) / len(names)
        for student in students
        if student.submission and student.row is not None and names and is_complete(student, names)
    }


def gradebook(students: list[Student], names: Collection[str]) -> bytes:
    """Return gradebook.csv. ``right`` is left empty while any of the answers is unmarked."""
    rows: list[list[object]] = [["student", "right", "total", "problems", *names]]
    for student in students:
        marks = student.marks
        right = f"{marks.total(names):g}" if is_complete(student, names) else ""
        scores = [f"{marks.total([n]):g}" if marks.of(n).state in JUDGED else "" for n in names]
        rows.append([student.name, right, len(names), " ".join(student.problems), *scores])
    return spreadsheet(rows)


def flag_sheet(students: list[Student]) -> bytes:
    """Return flags.csv."""
    rows = [(student.name, " ".join(student.marks.flags)) for student in students]
    return spreadsheet([("student", "flags"), *rows])
