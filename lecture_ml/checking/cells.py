"""A cell of a student's code, and what can be told from its text without running it."""

import ast
import dis
import re
import warnings
from functools import lru_cache
from typing import NamedTuple

_WRAPPING_MAGIC = re.compile(r"\A(\s*)%%(time|capture|prun)\b.*")
_TIME_MAGIC = re.compile(r"^([ \t]*(?:\w+ *= *)?)%time +", re.MULTILINE)
_FOR_JUPYTER = re.compile(  # a magic or a command, whose result may be named, or a call for help
    r"^([ \t]*)((\w+ *= *)?(%%?[a-z]|![\w./]).*|([\w.]+\?\??|\?\??[\w.]+)[ \t]*)$", re.MULTILINE
)
_PROMPT = re.compile(r"^(>>>|\.\.\.|In \[\d+\]:| *\.\.\.+:)( |$)", re.MULTILINE)


class Cell(NamedTuple):
    """Some code, its place in a notebook or page, and the exercise whose starter it once was."""

    source: str
    number: int = 1
    exercise: str | None = None

    def answers(self, name: str) -> bool:
        """Whether this cell is an attempt at the exercise."""
        return name == self.exercise or defines(self.source, name) or name in bound(self.source)


def defines(source: str, name: str) -> bool:
    """Whether a cell, which may not be valid Python, sets out to define this name."""
    return bool(re.search(rf"^[ \t]*(def +{name}\b|{name} *(:.*)?=(?!=))", source, re.MULTILINE))


@lru_cache(maxsize=256)
def bound(source: str) -> frozenset[str]:
    """Return the variables that a cell can set.

    >>> sorted(bound("import math; a, b = 1, [c for c in 'no'][0]") - {"c"})
    ['a', 'b', 'math']
    """
    source = runnable(source)
    if syntax_error(source):
        return frozenset()
    with warnings.catch_warnings(action="ignore"):
        steps = dis.get_instructions(compile(source, "<cell>", "exec"))
    return frozenset(s.argval for s in steps if s.opname in ("STORE_NAME", "STORE_GLOBAL"))


def syntax_error(source: str) -> Exception | None:
    """Return the reason why Python cannot read the text, if it cannot."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "<cell>", "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return error
    return None


def untimed(source: str) -> str:
    """Unwrap the magics that only time or silence code."""
    return _TIME_MAGIC.sub(r"\1", _WRAPPING_MAGIC.sub(r"\1# timed", source))


def runnable(source: str) -> str:
    r"""Forgive what Jupyter forgives: a margin, pasted prompts, magics. Lines keep their numbers.

    >>> runnable("  %matplotlib inline\n  x = 1")
    'pass\nx = 1'
    """
    if syntax_error(source) is None:
        return source
    margin = re.search(r"^[ \t]*(?=\S)", source, re.MULTILINE)
    source = re.sub(f"(?m)^{margin[0] if margin else ''}", "", source)
    if source.lstrip().startswith((">>>", "In [")):
        source = _PROMPT.sub("", source)
    source = untimed(source)
    return "" if source.lstrip().startswith("%%") else _FOR_JUPYTER.sub(r"\1pass", source)


def parsed(source: str) -> ast.Module:
    """Return a cell's statements, or none if Python cannot read it."""
    source = runnable(source)
    with warnings.catch_warnings(action="ignore"):
        return ast.parse("" if syntax_error(source) else source)
