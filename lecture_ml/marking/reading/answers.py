"""Read the answers in a notebook's cells from top to bottom. The last value of each counts."""

import re
from collections.abc import Collection, Iterable

from lecture_ml.checking.cells import Cell, bound, runnable, syntax_error
from lecture_ml.marking.reading.statements import Answer, Reader


def read_answers(cells: Iterable[Cell], names: Collection[str]) -> dict[str, Answer | None]:
    """Return each answer that the cells give, or None for one that only running them can tell.

    >>> read_answers([Cell("n = 4; a = 1 / n"), Cell("b = sorted([2, 1])")], ["a", "b", "c"])
    {'a': Answer(value=0.25, typed='', fault=''), 'b': None}
    """
    cells = [with_quotes(cell, names) for cell in cells]
    reader = Reader(names, set().union(*(bound(cell.source) for cell in cells)))
    try:
        for cell in cells:
            reader.read(cell.source)
    except RecursionError:
        return dict.fromkeys(names)
    return reader.answers


def with_quotes(cell: Cell, names: Collection[str]) -> Cell:
    """Put quotation marks round an answer that is typed as in practice, and is not Python.

    >>> with_quotes(Cell("share = 40%  # of all"), ["share"]).source
    "share = '40%'"
    """
    lines = runnable(cell.source).split("\n")
    if syntax_error("\n".join(lines)):
        for place, line in enumerate(lines):
            found = re.match(r"(\w+) *=([^#]*)", line)
            if found and found[1] in names and syntax_error(line):
                lines[place] = f"{found[1]} = {found[2].strip()!r}"
    quoted = "\n".join(lines)
    return cell if syntax_error(quoted) else cell._replace(source=quoted)
