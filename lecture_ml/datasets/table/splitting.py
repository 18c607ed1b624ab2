"""Split text into rows of cells.

The rule: the separator is the one that gives most of the lines the same number of cells. What
stands in quotation marks is one cell, however many lines it has.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, repeat

from lecture_ml.core.progress import progress
from lecture_ml.datasets.table.numbers import as_numbers, is_number
from lecture_ml.datasets.table.wording import listed

# The earlier wins a tie: a comma may be a decimal comma, and a space may be part of a name.
# One space stands for any run of spaces and tabs, and two for a run wider than one space.
SEPARATORS = ("\t", ";", "|", ",", "  ", " ")

_UNSPLIT = re.compile(r"[\d.-]+(\s\s+[\d.-]+|\s-?\d*\.\d+)[\d\s.-]*")  # several numbers in a cell
_QUOTED = re.compile(
    r"""(?<![^\s,;|])(?:"(?:""|\\"(?![,;\t\r\n])|[^"])*+(?:"|\Z)|'[^'\n]*'(?![^\s,;|]))"""
)


def choose_separator(sample: str, usual: str | None) -> str:
    """Return the separator of the text's start. The ``usual`` one wins if it fits at all well."""
    lines = _QUOTED.sub("text", sample).splitlines()
    lines = [line for line in lines if line.strip() and not line.startswith("# ")]

    def is_split(row: list[str], separator: str) -> bool:
        if separator in (" ", "  "):
            return not any(re.search("[,;|]", cell) and not is_number(cell) for cell in row)
        return separator != "\t" or not any(_UNSPLIT.fullmatch(cell.strip()) for cell in row)

    def agreement(separator: str) -> float:
        rows = _reader(lines[:200], separator)
        widths = Counter(len(row) for row in rows if len(row) > 1 and is_split(row, separator))
        # Tabs are spaces too, and a title with a few spaces must not outvote them.
        return max(widths.values(), default=0) * (1.1 if separator == "\t" else 1)

    best = max(SEPARATORS, key=agreement)
    if usual and 2 * agreement(usual) > agreement(best):
        return usual
    if lines and not re.search(r"[\t;|,]|^[\d\s.-]+$", lines[0]):
        no_gap = all(as_numbers(line.strip()) for line in lines[1:])
        if no_gap and (len(lines[0].split()) == 1 or not any(map(is_number, lines[1:]))):
            return "\t"  # one column, of 1,5 or 1 234 or 3 kg
    return best if agreement(best) else ","


def split(text: str, separator: str) -> Iterator[list[str]]:
    """Return the rows. A quotation mark that does not close its cell is a ``csv.Error``."""
    text = _with_plain_quotes(text, separator)
    file = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8")
    blocks = iter(lambda: file.readlines(100_000), [])
    lines = chain.from_iterable(progress(blocks, "Reading", len(text) // 100_000 + 1))
    if '"' not in text and separator.strip(" "):  # the same rows, in half the time
        return map(str.split, lines, repeat(separator))
    return _without_hidden_rows(_reader(lines, separator, strict=True), separator[0])


def _with_plain_quotes(text: str, separator: str) -> str:
    """Write quotation marks as the csv module wants them."""
    between = re.escape(separator)
    end = rf"(?:[{between}\r\n]|$)"
    if re.search(rf'\\"(?:"{end}|(?!"|{end}))', text):  # \" where it cannot close a cell
        text = re.sub(r'\\(["\\])', lambda match: match[1].replace('"', '""'), text)
    if separator.strip(" ") and re.search(rf'" +{end}', text):  # padding after a quoted cell
        text = re.sub(rf'("[^"]*") *(?={end})|("[^"]*")', r"\1\2", text)
    if "'" in text:  # these quote cells only if each that opens a cell is closed: '90s is a word
        cell = rf"""(?<![^{between}\r\n]) *+(?:"(?:[^"]|"")*+"|('(?:(.*?)' *?(?={end}))?))"""
        single = [match for match in re.finditer(cell, text) if match[1]]
        if single and all(match[2] is not None for match in single):
            text = re.sub(cell, _in_double_quotes, text)
    return text


def _in_double_quotes(cell: re.Match[str]) -> str:
    return '"' + cell[2].replace("''", "'").replace('"', '""') + '"' if cell[1] else cell[0]


def _reader(lines: Iterable[str], separator: str, strict: bool = False) -> Iterator[list[str]]:
    if separator in (" ", "  "):
        gap = re.compile(r" [ \t]+|\t[ \t]*")
        separator = " " if separator == " " else "\t"
        # A no-break space keeps the # of "# age height" from becoming a cell.
        lines = (re.sub("^# +", "#\xa0", line.strip()) for line in lines)
        lines = (gap.sub(separator, line) + "\n" for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _without_hidden_rows(rows: Iterator[list[str]], separator: str) -> Iterator[list[str]]:
    """Two stray quotation marks make one cell of all the rows between them. Refuse that."""
    for n, row in enumerate(rows, start=1):
        if "\n" in (text := separator.join(row)) and len(row) > 1:
            lines, numbers = text.split("\n"), [j for j, c in enumerate(row) if is_number(c)]
            alike = sum(
                len(cells) == len(row) and all(is_number(cells[j].strip()) for j in numbers)
                for cells in (line.split(separator) for line in lines)
            )
            if alike > 0.7 * len(lines) and (numbers or alike * len(row) > 6):
                start = next(cell for cell in row if "\n" in cell).split("\n")[0]
                raise ValueError(
                    f'In row {n}, the quotation mark (") before {listed([start])} is not closed '
                    f"until row {n + len(lines) - 1}, so all of those rows would become one. "
                    "Delete that quotation mark, or close it at the end of its cell."
                )
        yield row
