"""Slips that leave an answer without its name. Each function returns the advice, or ""."""

import ast
import re
from difflib import get_close_matches

from lecture_ml.answers.slips import code_alone
from lecture_ml.checking.cells import bound, parsed

ALIKE = 0.8  # how alike two names must be, from 0 to 1, for one to be a misspelling of the other


def without_equals(source: str, name: str) -> str:
    """The answer is given with another sign, as in ``name == 1 / 6``."""
    lines = code_alone(source).strip().splitlines()
    last = lines[-1] if lines else ""
    gives_it = re.fullmatch(rf"{name} *(==|<-|:=).+|{name} *:[^=]+", last)
    sets_it_earlier = any(re.match(rf"{name} *=(?!=| *\.\.\.)", line) for line in lines)
    if (gives_it and not sets_it_earlier) or (len(lines) == 1 and re.match(r"\w+ *==", last)):
        return f"One `=` gives a name its value. Write `{name} =` and then your answer."
    return ""


def misspelt(source: str, name: str) -> str:
    """The cell sets a name that is very like the answer's. This returns that name."""
    others = {other.lower(): other for other in bound(source) if other != name}
    close = get_close_matches(name.lower(), others, n=1, cutoff=ALIKE)
    return others[close[0]] if close else ""


def misnamed(source: str, name: str) -> str:
    """The cell does not set the answer, but sets a name like it, or just one other name."""
    names = bound(source)
    statements = parsed(source).body
    other = "" if name in names else misspelt(source, name)
    if len(statements) == len(names) == 1 and isinstance(statements[0], ast.Assign):
        other = next(iter(names - {name}), "")
    if other:
        return f"Your cell sets `{other}`, but the checker looks for `{name}`. Use that name."
    return ""


def unnamed(source: str, name: str) -> str:
    """The cell ends with a value that has no name."""
    last = next(reversed(parsed(source).body), None)
    if not isinstance(last, ast.Expr) or ast.unparse(last) in ("...", name, f"print({name})"):
        return ""
    written_out = not any(isinstance(node, ast.Name) for node in ast.walk(last))
    one_line = len(code_alone(source).strip().splitlines()) == 1
    if written_out or (one_line and name not in bound(source)):
        return f"Your value has no name, so it is not kept. Write `{name} =` in front of it."
    return ""
