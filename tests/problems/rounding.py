"""Work a problem as a person would who writes down each result to a few decimal places."""

import ast
import inspect
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import cache


class RoundEachResult(ast.NodeTransformer):
    """Pass the result of every operation and of every call through ``on_paper``."""

    def wrap(self, node):
        call = ast.Call(ast.Name("on_paper", ast.Load()), [self.generic_visit(node)], [])
        return ast.copy_location(call, node)

    visit_BinOp = visit_Call = wrap


@cache
def _module_that_rounds(module):
    tree = ast.fix_missing_locations(RoundEachResult().visit(ast.parse(inspect.getsource(module))))
    variables = {"__name__": module.__name__, "on_paper": lambda value: value}
    exec(compile(tree, module.__file__, "exec"), variables)
    return variables


def key_on_paper(draw, places):
    """Return the answer that the kind's own working gives, with every step of it rounded."""

    def on_paper(value):
        if not isinstance(value, float | Fraction):
            return value
        exact = Decimal(f"{float(value):.12f}")
        return type(value)(exact.quantize(Decimal(10) ** -places, ROUND_HALF_UP))

    variables = _module_that_rounds(inspect.getmodule(draw.problem.work))
    variables["on_paper"] = on_paper
    try:
        return variables[draw.problem.name].work(**draw.numbers).key
    except (ArithmeticError, ValueError):  # something small was rounded to zero
        return None
