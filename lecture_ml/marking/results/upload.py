"""What goes back to a learning platform: one column of its own export, and feedback."""

import csv
import io
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from zipfile import ZIP_DEFLATED, ZipFile

from lecture_ml.marking.files import NOTEBOOK_ENDING
from lecture_ml.marking.platforms import platform_of
from lecture_ml.marking.platforms.base import NUMBER
from lecture_ml.papers.people import plain
from lecture_ml.papers.roster import Roster

_A_MARK = re.compile(r"\d|^(ex|excused|exempt)$", re.IGNORECASE)  # and not "Needs Grading"


@dataclass(frozen=True)
class Upload:
    """The column of an export that takes the marks, what it is out of, and its decimal mark."""

    roster: Roster
    column: int
    title: str
    points: float
    decimal_mark: str
    replace_marks: bool = False

    @property
    def file_name(self) -> str:
        """Blackboard knows its tabbed text by the ending .xls."""
        return "upload.xls" if self.roster.path.suffix.lower() == ".xls" else "upload.csv"

    def mark(self, share: float) -> str:
        """Write a share of the points as the export writes its numbers."""
        number = f"{share * self.points:.2f}".rstrip("0").rstrip(".")
        return number.replace(".", self.decimal_mark)

    def kept(self, row: int, share: float) -> str:
        """Return the mark that the export already holds, if it stays in place of this one."""
        held = self.roster.cell(row, self.column)
        if self.replace_marks or not _A_MARK.search(held):
            return ""
        if re.fullmatch(NUMBER, held):
            value, _ = read_number(held, platform_of(self.roster).groups_thousands)
            if value == round(share * self.points, 2):
                return ""
        return held

    def filled(self, shares: Mapping[int, float]) -> bytes:
        """Return the export with a mark in each of these rows, and no other assignment's."""
        roster, platform = self.roster, platform_of(self.roster)
        places = sorted({self.column, *platform.needed(roster.header)})
        writer = csv.writer(
            text := io.StringIO(),
            delimiter=roster.separator,
            quoting=csv.QUOTE_ALL if platform.quotes_every_cell else csv.QUOTE_MINIMAL,
        )
        for row in range(roster.top, len(roster.rows)):
            cells = dict(enumerate(roster.rows[row]))
            if row in shares and not self.kept(row, shares[row]):
                cells[self.column] = self.mark(shares[row])
            if any(cells.values()):
                writer.writerow(cells.get(place, "") for place in places)
        return (roster.opening + text.getvalue()).encode(roster.encoding)


def find_upload(
    roster: Roster, assignment: str | None, points: float | None, replace_marks: bool = False
) -> Upload | None:
    """Choose the column for the marks, if the roster has any that could take them."""
    platform, header = platform_of(roster), roster.header
    if not (columns := platform.columns(roster)):
        return None
    chosen = [*columns]
    if assignment and roster.platform != "Moodle":  # whose worksheet does not name its assignment
        chosen = [i for i in columns if plain(assignment) in map(plain, (header[i], columns[i][0]))]
    if len(chosen) != 1:
        titles = [title for title, _ in columns.values()]
        names = (t if titles.count(t) == 1 else header[i] for i, (t, _) in columns.items())
        raise ValueError(
            f"Say which column of {roster.path.name} takes the marks, with --assignment and one "
            f"of: {', '.join(map(repr, names))}."
        )
    title, written = columns[chosen[0]]
    most, decimal_mark = 0.0, "."
    if re.fullmatch(NUMBER, written):
        most, decimal_mark = read_number(written, platform.groups_thousands)
    if not (points or most):
        raise ValueError(f"{roster.path.name} does not say what {title!r} is out of. Add --points.")
    return Upload(roster, chosen[0], title, points or most, decimal_mark, replace_marks)


def read_number(text: str, groups_thousands: bool) -> tuple[float, str]:
    """Return a number's value, and the decimal mark of the language that it is written in.

    >>> read_number("1,000", True), read_number("1.000,50", True), read_number("10,000", False)
    ((1000.0, '.'), (1000.5, ','), (10.0, ','))
    """
    text = re.sub(r"[^\d.,]", "", text)
    if groups_thousands and (grouped := re.fullmatch(r"[1-9]\d{0,2}(?:([.,])\d{3})+", text)):
        return float(re.sub(r"\D", "", text)), "," if grouped[1] == "." else "."
    mark = "," if text.rfind(",") > text.rfind(".") else "."
    whole, _, decimals = text.rpartition(mark) if mark in text else (text, "", "")
    return float(re.sub(r"\D", "", whole) + "." + decimals), mark


def feedback_zip(replies: Mapping[str, str]) -> bytes:
    """Return a zip with each text under its name, in the kind of file that the name promises."""
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in replies.items():
            if name.lower().endswith(".zip"):
                archive.writestr(name, feedback_zip({"feedback.txt": text}))
            else:
                archive.writestr(name, _notebook(text) if NOTEBOOK_ENDING.search(name) else text)
    return packed.getvalue()


def _notebook(text: str) -> str:
    cell = {"cell_type": "raw", "metadata": {}, "source": text}  # raw, so that nothing is rendered
    return json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4})
