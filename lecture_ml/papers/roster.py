"""Read who is in the class, from a plain list or a learning platform's export."""

import csv
import io
import re
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from lecture_ml.papers.exports import student_in, whose
from lecture_ml.papers.people import Person

MOST_STUDENTS, MOST_BYTES = 5000, 50_000_000
BYTE_ORDER_MARK = "\ufeff"
TOP_ROWS = 20  # among which the header must be. A title may stand above it.
_SIGN = re.compile("[\x80-\x9f¡-¬®-³µ¶¸-¿×÷]")  # no name has these, but a misread letter may be one
_HOW_TO_NAME = "as in --encoding cp1250, or save the file as CSV UTF-8."


@dataclass(frozen=True)
class Roster:
    """A file's cells, and its students by their row's index. ``top`` is the header's index.

    ``opening`` is the byte-order mark, if the file has one. ``doubt`` is for the lecturer to read,
    if the names may have been misread.
    """

    path: Path
    platform: str
    rows: list[list[str]]
    top: int
    students: dict[int, Person]
    separator: str
    encoding: str
    opening: str
    doubt: str

    @property
    def header(self) -> list[str]:
        """The columns' headings."""
        return [heading.strip() for heading in self.rows[self.top]]

    def cell(self, row: int, column: int) -> str:
        """Return a cell's text. A row may end early."""
        return self.rows[row][column].strip() if column < len(self.rows[row]) else ""


def read_roster(path: Path, encoding: str | None = None) -> Roster:
    """Read a roster, or raise ValueError with what to correct."""
    rows, separator, used, opening = _read(path, encoding)
    platform, top = _header(rows)
    if not platform:
        found = next((", ".join(filter(None, row)) for row in rows if any(row)), "")
        raise ValueError(
            f"{path.name} {f'begins {found[:80]!r}' if found else 'is empty'}. A roster needs a "
            "column headed `student`, or must be a platform's own export of its gradebook."
        )
    students = {}
    for index, cells in enumerate(rows[top + 1 :], start=top + 1):
        is_a_row = "".join(cells).strip() and cells != rows[top]
        if is_a_row and (person := student_in(cells, rows[top], platform)):
            students[index] = person
    _check(path.name, students)
    is_guess = not encoding and not used.lower().startswith("utf")
    doubt = _doubt(path.name, students, used) if is_guess else ""
    return Roster(path, platform, rows, top, students, separator, used, opening, doubt)


def _read(path: Path, encoding: str | None) -> tuple[list[list[str]], str, str, str]:
    """Return the rows, and the separator, encoding and opening with which to write them back."""
    from lecture_ml.datasets.table.grid import decode, read_grid  # slow to import

    if not path.is_file():
        raise ValueError(f"There is no file at {path.absolute()}. Check its name and its folder.")
    if path.stat().st_size > MOST_BYTES:
        raise ValueError(f"{path.name} is over {MOST_BYTES // 10**6} MB. Is it really the roster?")
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        return list(read_grid(path).rows), ",", "utf-8", BYTE_ORDER_MARK
    try:
        text, encoding = decode(path, encoding)
    except ValueError:
        raise ValueError(
            f"{path.name} cannot be read as {encoding or 'plain'} text. If it is text, name its "
            f"encoding, {_HOW_TO_NAME}"
        ) from None
    has_mark = path.read_bytes().decode(encoding).startswith(BYTE_ORDER_MARK)
    separator = _separator(text)
    padded = bool(re.search(f'{re.escape(separator)} +"(?!")', text))  # as in: 7, "Apple, Ann"
    reader = csv.reader(_lines(text), delimiter=separator, skipinitialspace=padded, strict=True)
    rows: list[list[str]] = []
    try:
        rows.extend(reader)
    except csv.Error:
        raise ValueError(
            f'Row {len(rows) + 1} of {path.name} has a quotation mark (") that is not closed at '
            "the end of its cell. Correct that row."
        ) from None
    return rows, separator, encoding, BYTE_ORDER_MARK if has_mark else ""


def _separator(text: str) -> str:
    """Return the separator under which a header shows. The other signs belong to names."""
    top = list(islice(_lines(text[:100_000]), 2 * TOP_ROWS))
    for separator in "\t;|":
        if _header(list(csv.reader(top, delimiter=separator, skipinitialspace=True)))[0]:
            return separator
    return ","


def _lines(text: str) -> io.StringIO:
    return io.StringIO(text, newline="")


def _header(rows: list[list[str]]) -> tuple[str, int]:
    """Return whose file this is, and its header's index."""
    for top, row in enumerate(rows[:TOP_ROWS]):
        if platform := whose(row, rows[top + 1 :]):
            return platform, top
    return "", 0


def _doubt(file: str, students: dict[int, Person], encoding: str) -> str:
    """A file from before Unicode does not say which alphabet it is in, so show a name from it."""
    names = [person.name for person in students.values() if not person.name.isascii()]
    if misread := next(filter(_SIGN.search, names), None):
        raise ValueError(
            f"A name in {file} reads as {misread!r}, so the file is not in the encoding that was "
            f"tried, {encoding}. Name its encoding, {_HOW_TO_NAME}"
        )
    if not names:
        return ""
    return (
        f"{file} does not say how its letters are stored. It was read as {encoding}, which gives "
        f"{'; '.join(names[:3])}. If that is misspelt, name the encoding, {_HOW_TO_NAME}"
    )


def _check(file: str, students: dict[int, Person]) -> None:
    if not 0 < len(students) <= MOST_STUDENTS:
        raise ValueError(
            f"{file} lists {len(students) or 'no'} students. "
            f"Put one in each row under the header, up to {MOST_STUDENTS:,}."
        )
    seen: dict[str, int] = {}
    for index, person in students.items():
        if not any(map(str.isalnum, person.name)):
            found = f"the name {person.name!r}" if person.name else "no name"
            raise ValueError(
                f"Row {index + 1} of {file} has {found}. Name the student, or delete the row."
            )
        if (first := seen.setdefault(person.key, index)) != index:
            raise ValueError(
                f"Rows {first + 1} and {index + 1} of {file} are both {person.name!r}. Delete "
                "one, or tell the two apart by writing a student number after each name."
            )
