"""Notice a right answer that may not be the student's own work. A flag never changes a mark."""

import ast
import re
import sys
import warnings
from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import cache
from types import FrameType
from typing import Any

from lecture_ml.answers.running import attempt
from lecture_ml.checking.cells import Cell, bound, syntax_error
from lecture_ml.exercises import Exercise
from lecture_ml.exercises.functions import Coding

MANY = 4  # different values for one answer
LONG, LONGER = 40, 70  # nodes of syntax: too many to agree by chance, and to do so when renamed
WORDS = 30  # characters of the solution's comments
_LIBRARY = re.compile(r"sklearn\.(?!utils|base|_)|lecture_ml\.(?!core|datasets|exercises|marking)")
_READY_MADE = {"histogram", "polyfit", "entropy", "gaussian_kde", "vq"}  # in NumPy and SciPy


def in_cells(exercise: Exercise, cells: Sequence[Cell]) -> Iterator[str]:
    """Yield the flags that the text of a student's cells raises for one right answer."""
    name = exercise.name
    if pasted(exercise, cells):
        yield f"{name} is the published solution."
    if (count := len(guesses(name, cells))) >= MANY:
        yield f"{name} is given {count} different values."
    if searches(name, cells):
        yield f"{name} is found by asking the checker in a loop."


def pasted(exercise: Exercise, cells: Sequence[Cell]) -> bool:
    """Whether an attempt has the published solution's comments or code, or fetches it."""
    name = exercise.name
    fetches = rf"""{name}["']\)\.(key|reference)\b|exec\(.*solution\(["']{name}["']"""
    comments, code = _published(exercise)
    size = sum(len(list(ast.walk(node))) for node in code) if len(code) > 1 else 0
    for cell in cells:
        if re.search(fetches, cell.source):
            return True
        if cell.answers(name):
            if sum(map(len, comments & _comments(cell.source))) >= WORDS:
                return True
            own = _working(cell.source, name)
            if size >= LONG and set(map(ast.dump, code)) <= set(map(ast.dump, own)):
                return True
            if size >= LONGER and _renamed(own) == _renamed(code):
                return True
    return False


def guesses(name: str, cells: Sequence[Cell]) -> set[str]:
    """Return the different values that cells leave in an answer, as they are written.

    ``k += 1`` makes a new value each time, while ``k = round(k)`` only tidies one.
    """
    values = set()
    for place, cell in enumerate(cells):
        last = "..."
        for node in _statements(cell.source) if name in cell.source else []:
            if isinstance(node, ast.Assign | ast.AugAssign) and name in bound(ast.unparse(node)):
                value = ast.unparse(node.value)
                if isinstance(node, ast.Assign) and name not in value:
                    last = value
                elif isinstance(node, ast.AugAssign) or not isinstance(node.value, ast.Call):
                    last = f"{ast.unparse(node)} in cell {place}"
        values |= {last} - {"..."}
    return values


def searches(name: str, cells: Sequence[Cell]) -> bool:
    """Whether a cell that sets the answer asks the checker about it in a loop."""
    loops = ast.For, ast.While, ast.ListComp, ast.SetComp, ast.GeneratorExp
    return any(
        isinstance(node, loops) and re.search(r"\.check(_source)?\(", ast.unparse(node))
        for cell in cells
        if ".check" in cell.source and name in bound(cell.source)
        for statement in _statements(cell.source)
        for node in ast.walk(statement)
    )


def borrowed(exercise: Exercise, answer: Any) -> str:
    """Call a function on its example. Name a library's routine that the solution does without."""
    if not isinstance(exercise, Coding) or not (used := _calls(answer, exercise.example)):
        return ""
    allowed = _calls(exercise.reference, exercise.example)
    return next((name for name in used if name not in allowed), "")


def _calls(function: Any, args: tuple[Any, ...]) -> list[str]:
    seen: dict[str, None] = {}

    def watch(frame: FrameType, event: str, _: Any) -> None:
        module, name = str(frame.f_globals.get("__name__")), frame.f_code.co_qualname.split(".")[0]
        ready_made = name in _READY_MADE and module.startswith(("numpy.", "scipy."))
        if event == "call" and name[0].isalpha() and (ready_made or _LIBRARY.match(module)):
            seen[f"{module.partition('.')[0]}'s {name}"] = None

    copies = deepcopy(args)
    sys.setprofile(watch)
    try:
        attempt(function, *copies)
    finally:
        sys.setprofile(None)
    return [*seen]


@cache
def _published(exercise: Exercise) -> tuple[set[str], list[ast.stmt]]:
    """The comments and the statements that the solution adds to the starter."""
    solution, name = str(exercise.solution()), exercise.name
    given = set(map(ast.dump, _working(exercise.starter, name)))
    code = [node for node in _working(solution, name) if ast.dump(node) not in given]
    return _comments(solution) - _comments(exercise.starter), code


def _comments(source: str) -> set[str]:
    return {text.strip() for text in re.findall("#(.*)", source)}


def _statements(source: str) -> list[ast.stmt]:
    with warnings.catch_warnings(action="ignore"):
        return [] if syntax_error(source) else ast.parse(source).body


def _working(source: str, name: str) -> list[ast.stmt]:
    """The body of the function that is the answer, or else the cell's statements."""
    body = _statements(source)
    for node in body:
        if isinstance(node, ast.FunctionDef) and node.name == name:
            return node.body[bool(ast.get_docstring(node)) :]
    return body


def _renamed(code: list[ast.stmt]) -> list[str]:
    """The code with its own variables numbered in the order in which they appear."""

    def names(nodes: list[ast.stmt]) -> Iterator[ast.Name]:
        return (n for node in nodes for n in ast.walk(node) if isinstance(n, ast.Name))

    code = deepcopy(code)
    own = list(dict.fromkeys(n.id for n in names(code) if isinstance(n.ctx, ast.Store)))
    for node in names(code):
        node.id = str(own.index(node.id)) if node.id in own else node.id
    return list(map(ast.dump, code))
