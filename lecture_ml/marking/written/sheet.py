"""The sheet in which assistants enter marks. docs/reference/marking.md describes its format."""

import io
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from lecture_ml.papers.people import plain

FORMAT = 1
HEADER = f"answer (format {FORMAT})", "question", "out of", "mark", "comment"
_LABEL_HEADING = re.compile(r"answer \(format (\d+)\)")
_NUMBER = r"(\d+(?:[.,]\d*)?|[.,]\d+)"
_MARK = re.compile(rf"{_NUMBER}(?: */ *{_NUMBER})?")


class Entry(NamedTuple):
    """A row. ``share`` is from 0 to 1, or None if there is no mark or it has a ``fault``."""

    label: str
    place: str
    share: float | None = None
    comment: str = ""
    fault: str = ""


def blank_sheet(rows: Iterable[tuple[str, str, float]]) -> bytes:
    """Return a workbook with a row for each label, question and full mark.

    Unlike a CSV file, a workbook opens in the same way in every country.
    """
    from openpyxl import Workbook  # which is slow to import
    from openpyxl.styles import Font
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.append(HEADER)
    for number, row in enumerate(rows, start=2):
        sheet.append(row)
        sheet.cell(number, 2).data_type = "s"  # a title is never a formula
        sheet.cell(number, 5).number_format = "@"  # nor is a comment that starts with a dash
    for letter, width in zip("ABCDE", (19, 40, 8, 8, 80)):
        sheet.column_dimensions[letter].width = width
        sheet[f"{letter}1"].font = Font(bold=True)
    sheet.freeze_panes = "A2"
    in_range = DataValidation("decimal", "0", "C2", allow_blank=True, showErrorMessage=True)
    in_range.error = "Type one number, from 0 up to the number in the column 'out of'."
    in_range.add(f"D2:D{sheet.max_row}")
    sheet.add_data_validation(in_range)
    book.save(content := io.BytesIO())
    return content.getvalue()


def read_sheet(path: Path) -> list[Entry]:
    """Return the rows of a workbook or a CSV file. Raise ValueError if it is not such a sheet."""
    from lecture_ml.datasets.table.grid import read_grid  # slow to import

    try:
        rows = list(read_grid(path).rows)
    except ValueError as error:
        raise ValueError(f"The sheet {path} cannot be read. {error}") from error
    top, columns = _header(path, rows)
    entries = []
    for number, row in enumerate(rows[top + 1 :], start=top + 2):
        label, out_of, mark, comment = (row[c] if c < len(row) else "" for c in columns)
        if (label or mark) and row != rows[top]:
            entry = Entry(label.upper(), f"{path.name}, row {number}", comment=comment)
            if any(row[len(rows[top]) :]) and not path.suffix.lower().startswith(".xls"):
                entry = entry._replace(fault="it has more cells than there are headings")
            elif mark:
                entry = _with_mark(entry, mark, out_of)
            entries.append(entry)
    return entries


def _header(path: Path, rows: list[list[str]]) -> tuple[int, list[int]]:
    """Return the header's index, and the columns of the label, full mark, mark and comment."""
    for top, row in enumerate(rows):
        headings = [plain(text) for text in row]
        for column, heading in enumerate(headings):
            if not (found := _LABEL_HEADING.fullmatch(heading)):
                continue
            if int(found[1]) > FORMAT:
                raise ValueError(f"{path} needs a newer version of lecture_ml. Please upgrade it.")
            for name in HEADER[2:]:
                if headings.count(name) != 1:
                    raise ValueError(f"{path} must have exactly one column headed {name!r}.")
            return top, [column, *map(headings.index, HEADER[2:])]
    raise ValueError(
        f"{path} has no column headed {HEADER[0]!r}. If it is a sheet of marks, put that heading "
        "back. If it is not, move it out of this folder."
    )


def _with_mark(entry: Entry, mark: str, out_of: str) -> Entry:
    """Read 7, 7.5, 7,5 or 7/10."""
    found, most = _MARK.fullmatch(mark), _number(out_of)
    if not most:
        return entry._replace(fault=f"'out of' is {out_of!r}, which is not a number above 0")
    if not found or _number(found[1]) > most or _number(found[2] or out_of) != most:
        return entry._replace(fault=f"the mark {mark!r} is not a number from 0 to {most:g}")
    return entry._replace(share=_number(found[1]) / most)


def _number(text: str) -> float:
    return float(text.replace(",", ".")) if re.fullmatch(_NUMBER, text) else 0.0
