"""Refuse to call an answer right if the marker's Python might be too old to run it.

The page has a newer Python and NumPy than the course requires, and so may a student's Jupyter.
"""

import ast
import io
import tokenize
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import replace

from lecture_ml.answers.result import Cause, Result, State
from lecture_ml.checking.cells import parsed, runnable, syntax_error

OLDEST = (3, 11)  # of Python, as in pyproject.toml
NEWER_NAMES = {  # what the page has, and Python 3.11 or NumPy 2.0 has not
    "copy": "replace",
    "functools": "Placeholder",
    "heapq": "heapify_max heappop_max heappush_max heappushpop_max heapreplace_max",
    "itertools": "batched",
    "math": "fma sumprod",
    "numpy": "cumulative_prod cumulative_sum matvec minmax top_k unstack vecmat",
    "operator": "is_none is_not_none",
    "random": "binomialvariate",
    "statistics": "kde kde_random",
    "typing": "NoDefault ReadOnly TypeAliasType TypeIs get_protocol_members is_protocol override",
}
ALMOST = (
    "Your answer works here, but it may be marked with an older Python, which would stop with an "
    "error. Please change one thing."
)
SAME_QUOTES = (
    "Inside the braces of an f-string, use the other kind of quote, as in `f\"{counts['n']}\"`."
)
PLAIN_BRACES = "Inside the braces of an f-string, use no backslash, no comment and no new line."


def held_to_the_oldest(result: Result, sources: Iterable[str]) -> Result:
    """Return the result, unless it is right and one of the cells behind it is too new."""
    if not result.passed:
        return result
    for source in sources:
        if advice := too_new(source):
            message = f"{ALMOST} {advice}"
            return replace(result, state=State.NOT_YET_RIGHT, message=message, cause=Cause.TOO_NEW)
    return result


def too_new(source: str) -> str:
    """Say what to change in a cell that only a newer Python can run, or return "".

    >>> too_new("from math import sumprod")
    'Do without `math.sumprod`, which is new.'
    """
    source = runnable(source)
    if syntax_error(source):  # it has not run here either
        return ""
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(source, feature_version=OLDEST)
    except SyntaxError as error:
        return f"Write line {error.lineno} in another way. {error.msg}."
    for module, name in _taken_from_modules(parsed(source)):
        if name in NEWER_NAMES.get(module, "").split():
            return f"Do without `{module}.{name}`, which is new."
    return _in_f_strings(source)


def _taken_from_modules(tree: ast.Module) -> Iterator[tuple[str, str]]:
    """Yield a module and a name, for each ``module.name`` and each name imported from one."""
    nodes = list(ast.walk(tree))
    aliases = {node.asname: node.name for node in nodes if isinstance(node, ast.alias)}
    aliases.setdefault("np", "numpy")
    for node in nodes:
        match node:
            case ast.Attribute(value=ast.Name(id=module), attr=name):
                yield aliases.get(module, module), name
            case ast.ImportFrom(module=str(module), names=[ast.alias(name="*")]):
                yield from ((module, other.id) for other in nodes if isinstance(other, ast.Name))
            case ast.ImportFrom(module=str(module), names=names):
                yield from ((module, alias.name) for alias in names)


def _in_f_strings(source: str) -> str:
    """Python 3.12 allowed more inside an f-string's braces. ``feature_version`` overlooks that."""
    quotes: list[str] = []  # of the f-strings that are open, the outermost first
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        kind = tokenize.tok_name[token.type]
        is_its_own_text = kind in ("FSTRING_MIDDLE", "FSTRING_END")
        around = quotes[:-1] if is_its_own_text else quotes
        if any(quote in token.string for quote in around):
            return SAME_QUOTES
        if around and ("\\" in token.string or kind == "COMMENT"):
            return PLAIN_BRACES
        if kind == "NL" and any(len(quote) == 1 for quote in around):
            return PLAIN_BRACES
        if kind == "FSTRING_START":
            quotes.append(token.string.lstrip("fFrR"))
        elif kind == "FSTRING_END":
            quotes.pop()
    return ""
