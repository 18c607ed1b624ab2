"""Step 3: keep the rows of examples, and gather their cells into named columns.

The rule: every row below the header is an example, unless it is empty, a comment, the header
again, or a total or a remark at the very end.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import chain, islice, zip_longest

import numpy as np

from lecture_ml.core.types import Array
from lecture_ml.datasets.table.column import Column
from lecture_ml.datasets.table.grid import BLOCK, Grid
from lecture_ml.datasets.table.header import COMMENT, bare, find_header, tidy, words
from lecture_ml.datasets.table.numbers import as_numbers, is_number
from lecture_ml.datasets.table.wording import listed, rows

_SUMMARY = re.compile(
    r"((grand|sub)[ -]?)?(totals?|sum|summe|somme|suma|gesamt|totaal|totale|mean|average)"
    r"( ?\(.*\))?:?",
    re.IGNORECASE,
)


@dataclass
class Table:
    """All the columns in the file's order, and each example's row in the file.

    A column with neither a heading nor a value has no name. ``doubt`` is that of the grid.
    """

    columns: list[Column]
    rows: Array
    doubt: str = ""

    def find(self, wanted: object) -> Column | None:
        """Return the column of this name, whatever the spaces, underscores and letter case."""
        named, name = {column.name: column for column in self.columns if column.name}, str(wanted)
        if f"{tidy(name)} #2" in named:
            raise ValueError(f"More than one column is called {name!r}. Rename one in the file.")
        alike = [column for other, column in named.items() if bare(other) == bare(name)]
        return named.get(tidy(name)) or (alike[0] if len(alike) == 1 else None)

    def name_of(self, wanted: object) -> str:
        """Return the table's name for a column that must be there."""
        if column := self.find(wanted):
            return column.name
        names = [column.name for column in self.columns if column.name]
        advice = "If those come from a title, give the row of the names, as in header=3."
        if near := get_close_matches(tidy(str(wanted)), names, n=1, cutoff=0.75):
            advice = f"Did you mean {near[0]!r}?"
        if len(names) == 1:
            advice = 'If those are several names, pass what separates them, as in separator=":".'
        raise ValueError(
            f"There is no column {wanted!r}. The columns are: {listed(names, 100)}. "
            f"{advice} {self.doubt}".strip()
        )


def find_table(
    grid: Grid, header: bool | int | None, wanted: Collection[str], notes: list[str]
) -> Table:
    """Read the grid. The names in ``wanted`` help to tell the header from a title."""
    head, enough = {}, 50 + int(header or 0)
    for n, row in enumerate(grid.rows, start=1):
        if any(row):
            head[n] = row
            if not (enough := enough - (not COMMENT.match(row[0]))):
                break
    if not head:
        raise ValueError("The file is empty.")
    top, *more = find_header(head, header, wanted)
    if above := [n for n in head if n < top]:
        notes.append(f"Left out {rows(above)}, above the table: {words(head[above[0]])}.")
    if more:
        notes.append(f"Left out {rows(more)}, more headings: {words(head[more[0]])}.")
    start = max([top, *more]) + 1 if header else top
    body = chain((head.get(n, []) for n in range(start, max(head) + 1)), grid.unstripped)
    table = _gather(_examples(body, start, head[top] if header else None, notes))
    table.doubt = grid.doubt
    if not len(table.rows):
        raise ValueError("The file has column names, but no rows of data below them.")
    _drop_footer(table, notes)
    if grid.separator in (" ", "  "):
        _require_full_rows(table)
    if header:
        stacks = zip_longest(*(head[n] for n in (top, *more)), fillvalue="")
        _name(table, [next(filter(None, stack), "") for stack in stacks], grid.separator, notes)
    else:
        for j, column in enumerate(c for c in table.columns if c.text.strip()):
            column.name = f"column {j + 1}"
    return table


def _examples(
    body: Iterator[list[str]], start: int, names: list[str] | None, notes: list[str]
) -> Iterator[tuple[Array, list[str]]]:
    """Yield blocks of examples, as row numbers and columns. The body begins at row ``start``."""
    skipped: list[int] = []
    # A row that is no example begins with an empty cell, a # or the first name.
    signs = "\n\n", "\n#", "\n" + _columns([names or []])[0]
    while block := list(islice(body, BLOCK)):
        numbers, columns = np.arange(start, start + len(block)), _columns(block)
        start += len(block)
        if any(map(f"\n{columns[0]}".__contains__, signs)):
            stripped = ([*map(str.strip, row)] for row in block)
            filled = {n: row for n, row in zip(numbers.tolist(), stripped) if any(row)}
            odd = [n for n, row in filled.items() if row == names or COMMENT.match(row[0])]
            kept = sorted(filled.keys() - odd)
            numbers, columns = np.array(kept, int), _columns([filled[n] for n in kept])
            skipped += odd
        yield numbers, columns
    if skipped:
        notes.append(f"Left out {rows(skipped)}: comments, or the column names again.")


def _columns(block: list[list[str]]) -> list[str]:
    """Turn rows into columns of text, in which a line break ends each cell."""
    columns = []
    for cells in zip_longest(*block, [""], fillvalue=""):
        if (text := "\n".join(map(str.strip, cells))).count("\n") > len(block):
            text = "\n".join(cell.strip().replace("\n", " ") for cell in cells)
        columns.append(text)
    return columns


def _gather(blocks: Iterable[tuple[Array, list[str]]]) -> Table:
    texts: list[list[str]] = []
    numbers, height = [np.empty(0, int)], 0
    for block_numbers, columns in blocks:
        texts += [["\n" * (height + 1)] for _ in columns[len(texts) :]]
        for pieces, text in zip_longest(texts, columns):
            pieces.append(text or "\n" * len(block_numbers))
        numbers.append(block_numbers)
        height += len(block_numbers)
    return Table([Column("".join(pieces)) for pieces in texts], np.concatenate(numbers))


def _drop_footer(table: Table, notes: list[str]) -> None:
    for _ in range(min(len(table.rows) - 1, 20)):
        last = [column.last() for column in table.columns]
        filled = [column for column, cell in zip(table.columns, last) if cell]
        label, is_alone = filled[0].last(), len(filled) == 1
        is_alone = is_alone and any(c.text.strip() for c in table.columns if c is not filled[0])
        if _SUMMARY.fullmatch(label):
            kind = "a summary of the rows above"
        elif (is_alone and not is_number(label)) or re.match(r"(?i)(source|note)s?:", label):
            kind = "a remark below the table"
        elif _adds_up([column for column in filled if is_number(column.last())], len(table.rows)):
            kind, label = "the sum of the rows above", ""
        else:
            break
        alike = re.sub(r"\d+", r"\\d+", re.escape(label))
        if label and len(re.findall(rf"(?i)\n{alike}(?=\n)", filled[0].text)) > 1:
            break  # "average" may be a category, and a lone "L17" below "L16" is an example
        notes.append(f"Left out row {table.rows[-1]}, {kind}: {words(last)}.")
        table.rows = table.rows[:-1]
        for column, cell in zip(table.columns, last):
            column.text = column.text[: -len(cell) - 1]


def _adds_up(columns: list[Column], height: int) -> bool:
    """Whether each of several columns ends with its own sum. Only a short table is added up."""

    def is_sum(column: Column, decimal: str) -> bool:
        *parts, total = (as_numbers(cell).get(decimal, 0) for cell in column.cells())
        several = np.count_nonzero(parts) > 2
        return bool(several and total and np.isclose(sum(parts), total, rtol=1e-9, atol=0))

    worth_trying = len(columns) > 1 and height <= 10_000
    return worth_trying and any(all(is_sum(c, mark) for c in columns) for mark in ".,")


def _require_full_rows(table: Table) -> None:
    """Between spaces an empty cell leaves no trace, and the cells after it would slide left."""
    if "\n\n" in table.columns[-1].text:
        short = np.array([not cell for cell in table.columns[-1].cells()])
        odd = table.rows[short if short.mean() <= 0.5 else ~short]
        raise ValueError(
            f"Spaces separate the columns, but the number of cells is different in {rows(odd)}. "
            "Write NA in an empty cell, and put quotation marks around one that has a space."
        )


def _name(table: Table, headings: list[str], separator: str | None, notes: list[str]) -> None:
    columns, height = table.columns, len(table.rows)
    headings[0] = re.sub(r"^#\s+(?!of )", "", headings[0])
    named = max(j for j, heading in enumerate(headings) if heading or not j) + 1
    spilt = [column for column in columns[named:] if column.text.strip()]
    if len(spilt) == 1 and "\n\n" not in spilt[0].text and _names_rows(columns[0], separator):
        headings, spilt = ["", *headings], []  # R gives its row names no heading
    for column in spilt:
        cells = {n: cell for n, cell in zip(table.rows, column.cells()) if cell}
        # In text, a separator inside a cell pushes the row's last cells into the next column.
        if separator is None or not columns[named].text.strip():
            notes.append(
                f"Left out {words([*cells.values()])}, beside the table in {rows(cells)}. "
                "To keep a column, give it a name."
            )
            column.text = "\n" * (height + 1)
            continue
        raise ValueError(
            f"There are more cells than column names in {rows(cells)}: "
            f"{next(iter(cells.values()))[:60]!r} has no column. Name every column, and in a CSV "
            'file put quotation marks around a cell that contains the separator, as in "1,5".'
        )
    columns += [Column("\n" * (height + 1)) for _ in headings[len(columns) :]]
    seen = Counter[str]()
    for j, (column, heading) in enumerate(zip(columns, headings)):
        if heading or column.text.strip():
            seen[name := tidy(heading) or f"unnamed: {j + 1}"] += 1
            column.heading, column.name = heading, name
            if seen[name] > 1:
                column.name = f"{name} #{seen[name]}"
                notes.append(f"Another column is also called {name!r}. It is now {column.name!r}.")
    if len(set(names := [column.name for column in columns if column.name])) < len(names):
        raise ValueError(f"Give each column a name of its own. They are: {listed(names, 100)}.")


def _names_rows(column: Column, separator: str | None) -> bool:
    cells = list(islice(column.cells(), 1000))
    counts = cells == [str(i + 1) for i in range(len(cells))]
    distinct = len(set(cells)) == len(cells) and not any("." in c and is_number(c) for c in cells)
    return (separator == "\t" and counts) or (separator in (" ", "  ") and distinct)
