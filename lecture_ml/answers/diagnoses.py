"""Likely causes that any exercise can have. An exercise's own known mistakes come first."""

import re
import sys
from collections.abc import Mapping, Sequence, Set
from typing import Any

import numpy as np

from lecture_ml.answers import rebound, slips
from lecture_ml.answers.compare import numbers, plain, same
from lecture_ml.answers.running import Outcome, attempt, describe

CHANGED_INPUT = (
    "Your function changes the input that it was given, which would surprise its caller. "
    "Work on a copy: `X = X - 1` makes a new array, whereas `X -= 1` overwrites the old one."
)
CONSTANT = (
    "Your function gives the same answer whatever its input. "
    "It is also tried on random inputs, so work the answer out from the arguments."
)
SOME_ERROR = "Your code stopped with an error."
NOT_IN_THE_PAGE = (
    "That cannot be imported here. Check the spelling. If it is right, then the page lacks this "
    "library, so download your work and open it in Jupyter."
)
_ERRORS = {
    IndentationError: "A line has the wrong indentation. Add four spaces only after a colon.",
    EOFError: slips.INPUT,
    SyntaxError: "Python cannot read this code. Look at the brackets, colons and indentation.",
    NameError: "A name is used before it has a value. Look for a misspelling or a missing import.",
    IndexError: "An index is out of range. The rows of a table are numbered from 0 to n - 1.",
    ZeroDivisionError: "Something is divided by zero. Which count or spread is 0 here?",
    RecursionError: "A function calls itself without end.",
    SystemExit: "Your code tries to close Python. Use `return` to leave a function.",
}


def of_slip(error: BaseException) -> str:
    """Name the slip of notation or of naming that is behind an exception, or return ""."""
    return rebound.in_error(error) or slips.in_error(error)


def of_error(error: BaseException) -> str:
    """Say what usually lies behind an exception."""
    if slip := of_slip(error):
        return slip
    if isinstance(error, ModuleNotFoundError) and sys.platform == "emscripten":
        return NOT_IN_THE_PAGE
    if isinstance(error, ValueError) and "broadcast" in str(error):
        return "Two arrays have shapes that do not fit together. Print the `.shape` of each."
    if isinstance(error, ValueError) and "truth value of an array" in str(error):
        return "`if`, `and` and `or` need one truth value. On arrays use `&`, `|` or `np.where`."
    if isinstance(error, TypeError) and "positional argument" in str(error):
        return "A function got the wrong number of arguments. Keep the starter's `def` line."
    if isinstance(error, TypeError) and re.search(
        r"np\.(max|min)\([^,()]+, *(?!axis)[A-Za-z]", describe(error)
    ):
        return (
            "The second argument of `np.max` and `np.min` is an axis. "
            "To compare two things entry by entry, use `np.maximum` or `np.minimum`."
        )
    causes = (cause for kind, cause in _ERRORS.items() if isinstance(error, kind))
    return next(causes, SOME_ERROR)


def of_call(
    args: Sequence[Any], outcome: Outcome, expected: Any, tolerance: float, changed_input: bool
) -> str:
    """Say what is likely to be wrong with a call that gave no error, or return an empty string."""
    if outcome.value is not None:
        return of_value(outcome.value, expected, tolerance, args)
    if outcome.printed:
        return "Your function prints, but returns nothing. Put `return` in place of `print`."
    if changed_input:
        return "Your function changes its input and returns nothing. `return` a new value instead."
    return "Your function returns nothing. Does every path through it end in a `return`?"


def of_value(got: Any, expected: Any, tolerance: float, args: Sequence[Any] = ()) -> str:
    """Say how a wrong value, worked out from ``args``, differs from the right one, or return ""."""
    return attempt(_difference, got, expected, tolerance, args).value or ""


def _difference(got: Any, expected: Any, tolerance: float, args: Sequence[Any]) -> str:
    a, b = numbers(got), numbers(expected)
    if a is not None and np.isnan(a).any():
        return (
            "Your answer holds NaN, 'not a number'. That comes from 0 / 0, the mean of nothing, "
            "or the root or logarithm of a negative number."
        )
    if a is not None and b is not None:
        if not args and a.shape != b.shape:  # it was typed, so no word of arrays and axes
            return f"The answer should be {_count(b)}, but yours is {_count(a)}."
        sides = {side for arg in args if getattr(arg, "ndim", 0) > 1 for side in arg.shape}
        return _numeric_difference(a, b, tolerance, from_table=a.size in sides)
    got, expected = plain(got), plain(expected)
    if b is not None and isinstance(got, list) and any(isinstance(item, str) for item in got):
        return "Quotes make text, and numbers are wanted here. Write `3 / 4`, not `'3/4'`."
    if isinstance(expected, Set) and isinstance(got, list | Set):
        return "" if len(got) == len(expected) else "Your answer has the wrong number of items."
    if _kind(got) != _kind(expected):
        return f"The answer should be {_kind(expected)}, but yours is {_kind(got)}."
    if isinstance(expected, list) and len(got) != len(expected):
        return f"The answer should have {len(expected)} items, but yours has {len(got)}."
    return ""


def _numeric_difference(a: np.ndarray, b: np.ndarray, tolerance: float, from_table: bool) -> str:
    if a.shape != b.shape:
        advice = ""
        if a.size == b.size:
            advice = " The size is right: try `.T`, `.ravel()`, `.reshape` or `.item()`."
        elif a.ndim == 0 and b.ndim == 1:
            advice = " A sum or a mean with no `axis` gives one number for the whole table."
        elif a.ndim == b.ndim == 1 and from_table:
            advice = " If you took a sum or a mean, look at its `axis`."
        return f"The answer should be {_shape(b)}, but yours is {_shape(a)}.{advice}"
    if np.isinf(a).any() and np.isfinite(b).all():
        return "Your answer holds infinity. Look for a division by zero or the logarithm of zero."
    if same(-a, b, tolerance):
        return "The size is right but the sign is wrong. Is a subtraction the wrong way round?"
    if same(a / 100, b, tolerance):
        return "Your answer is 100 times too large. Give a fraction, not a percentage."
    if a.ndim == 1 and same(np.sort(a), np.sort(b), tolerance):
        return "The values are right, but they are in the wrong order."
    if tolerance and same(a, b, 10 * tolerance):
        return "That is near, but not near enough. Look for a slip, or for rounding on the way."
    return ""


def _shape(array: np.ndarray) -> str:
    return f"an array of shape {array.shape}" if array.ndim else "a single number"


def _count(array: np.ndarray) -> str:
    if array.ndim != 1:
        return _shape(array)
    return "a list of 1 number" if array.size == 1 else f"a list of {array.size} numbers"


def _kind(value: Any) -> str:
    kinds = {
        bool: "True or False",
        int | float: "a number",
        str: "text in quotes",
        list: "a list or an array",
        Set: "a set",
        Mapping: "a dictionary",
    }
    found = (words for kind, words in kinds.items() if isinstance(value, kind))
    return next(found, f"of type {type(value).__name__}")
