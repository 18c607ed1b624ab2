"""Read numbers as people write them: 1234.5, 1,234.5, 1.234,5, 1 234,5, £12, 40% or 3 kg."""

import re
from collections import Counter
from math import isfinite

MISSING = {"", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "null", "?", "\\n"}
# Among words the others may be categories, as in a rhesus factor of "-" or a garage of "none".
MISSING_NUMBER = MISSING | {"-", "--", "\u2013", "\u2014", ".", "none", "missing"}
# A raised point is decimal in any file. A workbook's stored numbers are written with it.
SURE_POINT = "·"

_WITH_UNIT = re.compile(
    r"([+-]?)((?:[A-Z]{0,2}[$£€¥₹])?) ?([+-]?[.,]?\d[\d.,·' ]*?(?:[eE][+-]?\d+)?)"
    r" ?((?:[%$£€¥₹°]|[^\W\d_])[^\d]{0,9})?"
)
_PLAIN = re.compile(r"[+-]?(?:\d++\.?\d*+|\.\d+)(?:[eE][+-]?\d+)?")
_GROUPED = {
    decimal: re.compile(
        rf"[+-]?[1-9]\d{{0,2}}([{group} '])(?:\d{{2,3}}\1)*\d{{3}}(?:[{decimal}]\d*)?"
    )
    for decimal, group in (".,", ",.")
}
_CHOICES = re.compile(r"(1?[1-9]|[12]0)(,(1?[1-9]|[12]0))*")
_TYPOGRAPHY = str.maketrans("\u2212\u2013\u00a0\u202f\u2009\u2019", "--   '")


def as_number(digits: str, decimal: str) -> float | None:
    """Return the number that the digits spell with this decimal mark, or None.

    >>> as_number("1,234", "."), as_number("1,234", ","), as_number("1,5", ".")
    (1234.0, 1.234, None)
    """
    if grouped := _GROUPED[decimal].fullmatch(digits):
        digits = digits.replace(grouped[1], "")
    if decimal == ",":
        digits = "" if "." in digits else digits.replace(",", ".")
    digits = digits.replace(SURE_POINT, ".")
    return number if _PLAIN.fullmatch(digits) and isfinite(number := float(digits)) else None


def split_unit(text: str) -> tuple[str, str]:
    """Separate the digits from a currency sign or unit. Other text has no digits.

    >>> split_unit("-£1,200"), split_unit("3.5 kg"), split_unit("tall")
    (('-1,200', '£'), ('3.5', 'kg'), ('', ''))
    """
    if _PLAIN.fullmatch(text):
        return text, ""
    if text.startswith("(") and text.endswith(")"):  # accounts put a loss in brackets
        text = "-" + text[1:-1]
    match = len(text) < 64 and _WITH_UNIT.fullmatch(text.translate(_TYPOGRAPHY))
    return (match[1] + match[3], match[2] + (match[4] or "")) if match else ("", "")


def as_numbers(text: str) -> dict[str, float]:
    """Return the cell's value under each decimal mark that gives it one. A unit is ignored."""
    digits = split_unit(text)[0]
    return {mark: x for mark in ".," if (x := as_number(digits, mark)) is not None}


def is_number(text: str) -> bool:
    """Say whether the text is a bare number, with either decimal mark."""
    return bool(as_numbers(text)) and not split_unit(text)[1]


class Readings:
    """Some of a column's cells, read both ways: ``values[text][decimal]`` is a cell's number.

    Only cells with the column's usual unit count, so 300 g never passes for 300 kg.
    """

    def __init__(self, cells: list[str]) -> None:
        counts, units = Counter(cells), Counter[str]()
        numbers = {text: (split_unit(text)[1], as_numbers(text)) for text in counts}
        for text, (unit, values) in numbers.items():
            units[unit] += counts[text] * bool(values)
        self.unit = max(units, key=lambda unit: (units[unit], not unit), default="")
        self.values = {text: x for text, (unit, x) in numbers.items() if x and unit == self.unit}
        # "1st, 2nd, 1st" is not 1, a slip, 1.
        varied = not self.unit or len(self.values) > 1
        self.mostly_numbers = varied and 0 < len(cells) <= 2 * units[self.unit]
        # A cell such as 1,5 is a vote for its mark. One such as 1,234 is in doubt.
        self.votes = Counter(mark for x in self.values.values() if len(x) == 1 for mark in x)
        # Among 1, "2,3" and 4, the comma may join two answers to a question with numbered choices.
        lists = [text.split(",") for text in self.values if _CHOICES.fullmatch(text)]
        self.may_be_choices = (
            len(lists) == len(self.values)
            and {len(choices) for choices in lists} == {1, 2}
            and all(len(set(choices)) == len(choices) for choices in lists)
        )
        self.doubtful = next((t for t, x in self.values.items() if len({*x.values()}) > 1), None)
