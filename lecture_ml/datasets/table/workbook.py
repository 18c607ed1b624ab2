"""Read one sheet of an xlsx workbook as a grid of text."""

import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils import range_boundaries

from lecture_ml.core.progress import progress
from lecture_ml.datasets.table.limits import check_bytes, check_cells
from lecture_ml.datasets.table.wording import listed


def read_sheet(
    path: Path, sheet: str | None, usual: str | None, point: str
) -> tuple[list[list[str]], str]:
    """Return the sheet's cells, and a note if the ``usual`` sheet was chosen among several.

    A formula gives the result that was saved with it.
    """
    try:
        with zipfile.ZipFile(path) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        check_bytes(unpacked, f"{path.name}, once unpacked,")
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")  # about styles, not values
            return _cells(path, sheet, usual, point)
    except (zipfile.BadZipFile, zlib.error, KeyError, SyntaxError) as error:
        raise ValueError(
            f"{path.name} is damaged, has a password, or is not really an xlsx workbook. "
            "Open it in a spreadsheet program and save it again as .xlsx, without a password."
        ) from error


def _cells(
    path: Path, sheet: str | None, usual: str | None, point: str
) -> tuple[list[list[str]], str]:
    # Row by row, not with pandas.read_excel: one far-off cell would make that fill the memory.
    grid, blanks = [], set()
    with closing(openpyxl.load_workbook(path, read_only=True, data_only=True)) as book:
        title, note = _choose(book, sheet, usual)
        for row in progress(_rows(book[title]), "Reading", book[title].max_row):
            grid.append([_as_text(cell.value, point) for cell in row])
            blanks |= {
                cell.coordinate
                for cell in row
                if cell.value is None and cell.data_type == "n" and hasattr(cell, "coordinate")
            }
        _fill_merged(grid, book[title])
    if blanks:
        _require_saved_results(path, title, blanks)
    return grid, note


def _fill_merged(grid: list[list[str]], page: Any) -> None:
    """A cell that is merged down several rows belongs to each of them."""
    with page._get_source() as file:  # openpyxl does not list merged cells when it reads by rows
        merged = re.findall(rb"""mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)""", file.read())
    for cells in merged:
        left, top, _, bottom = range_boundaries(cells.decode())
        if top <= len(grid) and left <= len(grid[top - 1]):
            for row in grid[top:bottom]:
                if any(row):
                    row += [""] * (left - len(row))
                    row[left - 1] = grid[top - 1][left - 1]


def _choose(book: Any, sheet: str | None, usual: str | None) -> tuple[str, str]:
    titles = [page.title for page in book.worksheets]
    if sheet is not None:
        if title := _called(sheet, titles):
            return title, ""
        raise ValueError(f"There is no sheet {sheet!r}. The sheets are: {listed(titles, 50)}.")
    filled = [
        page.title
        for page in book.worksheets
        if page.sheet_state == "visible"
        and any(cell.value is not None for row in _rows(page) for cell in row)
    ]
    if len(filled) > 1:
        if usual and (title := _called(usual, filled)):
            return title, f"Read the sheet {title!r}, as before. For another one, pass sheet=."
        raise ValueError(
            f"The workbook has several sheets: {listed(filled, 50)}. "
            f"Say which holds the table, as in sheet={filled[0]!r}."
        )
    return (filled or titles)[0], ""


def _called(name: str, titles: list[str]) -> str | None:
    return next((t for t in titles if t.strip().lower() == str(name).strip().lower()), None)


def _rows(page: Any) -> Iterator[Any]:
    page.reset_dimensions()  # some programs record the wrong size
    width = 1
    for height, row in enumerate(page.iter_rows(), start=1):
        check_cells(height, width := max(width, len(row)))
        yield row


def _as_text(value: Any, point: str) -> str:
    if not isinstance(value, float):
        return "" if value is None else str(value).strip()
    return repr(value).removesuffix(".0").replace(".", point)


def _require_saved_results(path: Path, title: str, blanks: set[str]) -> None:
    """A formula that no spreadsheet program has worked out looks just like an empty cell."""
    with closing(openpyxl.load_workbook(path, read_only=True)) as book:
        for cell in (cell for row in _rows(book[title]) for cell in row):
            if cell.data_type == "f" and cell.coordinate in blanks:
                raise ValueError(
                    f"Cell {cell.coordinate} holds a formula whose result was never saved. "
                    "Open the workbook in a spreadsheet program and save it again."
                )
