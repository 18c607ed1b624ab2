"""Work out a literal, or arithmetic on literals and earlier names, without running any code."""

import ast
import math
import operator
from collections.abc import Callable, Mapping
from typing import Any

LARGEST, LARGEST_POWER = 1e100, 1000
MODULES = "math", "np", "numpy"


class NeedsRunningError(Exception):
    """Only running the code can tell this value."""


def _power(base: float, exponent: float) -> float:
    if abs(exponent) > LARGEST_POWER:
        raise NeedsRunningError
    return base**exponent


def _round(number: float, places: int | None = None) -> float:
    if places is not None and abs(places) > LARGEST_POWER:
        raise NeedsRunningError
    return round(number, places)


_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: _power,
    ast.BitXor: operator.xor,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_COLLECTIONS: dict[type, type] = {ast.List: list, ast.Tuple: tuple, ast.Set: set}
BUILT_IN = {"abs": abs, "len": len, "max": max, "min": min, "round": _round, "set": set, "sum": sum}
MATHS = {name: getattr(math, name) for name in ("sqrt", "exp", "log", "log2", "log10", "pi", "e")}


def evaluate(node: ast.expr, known: Mapping[str, Any]) -> Any:
    """Return an expression's value. ``known`` has the names whose values are certain.

    >>> evaluate(ast.parse("[n / 4, math.sqrt(9)]", mode="eval").body, {"n": 1, "math": MATHS})
    [0.25, 3.0]
    """
    try:
        value = _evaluate(node, known)
    except (ArithmeticError, LookupError, TypeError, ValueError, RecursionError) as error:
        raise NeedsRunningError from error  # running it gives the student the real message
    if isinstance(value, complex) or (isinstance(value, int | float) and abs(value) > LARGEST):
        raise NeedsRunningError
    return value


def _evaluate(node: ast.expr, known: Mapping[str, Any]) -> Any:
    def each(nodes: list[ast.expr], kinds: Any) -> list[Any]:
        values = [evaluate(inner, known) for inner in nodes]
        if not all(isinstance(value, kinds) for value in values):
            raise NeedsRunningError  # such as [0] * 10**12, or lists inside lists
        return values

    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return known[name]
        case ast.Attribute(module, name) if evaluate(module, known) is MATHS:
            return MATHS[name]
        case ast.UnaryOp(sign, operand):
            return _OPERATORS[type(sign)](*each([operand], int | float))
        case ast.BinOp(left, sign, right):
            return _OPERATORS[type(sign)](*each([left, right], int | float))
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return _COLLECTIONS[type(node)](each(items, int | float | str))
        case ast.Call(function, arguments, keywords=[]):  # only our own functions are ever known
            return evaluate(function, known)(*each(arguments, int | float | list | tuple | set))
    raise NeedsRunningError
