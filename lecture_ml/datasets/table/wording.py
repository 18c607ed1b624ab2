"""Wording shared by the notes and errors of ``read_table``."""

from collections.abc import Collection
from itertools import islice
from typing import Any


def listed(values: Collection[Any], most: int = 8) -> str:
    """Quote the first few values, and count the rest.

    >>> listed(["a", "b", "c"], most=2)
    "'a', 'b' and 1 more"
    """
    shown = (v[:57] + "..." if len(str(v)) > 60 else v for v in islice(values, most))
    text = ", ".join(repr(v) if isinstance(v, str) else str(v) for v in shown)
    return text + (f" and {len(values) - most} more" if len(values) > most else "")


def rows(numbers: Collection[int]) -> str:
    """Name rows by their numbers, as in "rows 4, 7"."""
    return f"rows {listed(numbers)}" if len(numbers) > 1 else f"row {listed(numbers)}"
