"""Run students' code without the libraries that the page lacks, such as matplotlib and pandas.

Importing one gives a stand-in, so a habitual header or a plot costs nothing.
"""

import ast
import builtins
import sys
import traceback
from functools import partial
from types import ModuleType
from typing import Any

import lecture_ml
from lecture_ml.checking.cells import bound, parsed
from lecture_ml.checking.stand_in import StandIn, UnavailableError

LEFT_OUT = ("authoring", "cli", "course", "demos", "marking", "plots", "site")  # of lecture_ml
_IN_THE_PAGE = {"numpy", "lecture_ml", *sys.stdlib_module_names} - {"tkinter", "turtle"}


def do_without(namespace: dict[str, Any], refusals: list[str]) -> None:
    """Make the code that runs in this namespace, and no other, import stand-ins."""
    namespace["__builtins__"] = {**vars(builtins), "__import__": partial(_import, refusals)}


def lacking(source: str) -> list[str]:
    """Return the libraries that a cell imports and the page lacks.

    >>> lacking("import math, matplotlib.pyplot as plt; from lecture_ml import KMeans, plots")
    ['lecture_ml.plots', 'matplotlib']
    """
    modules = []
    for node in ast.walk(parsed(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            origin = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            modules += [origin + alias.name for alias in node.names]
    return sorted(set(map(_library, modules)) - {""})


def unfinished(source: str, error: BaseException | None) -> frozenset[str]:
    """Return the variables that a cell might yet have set, if a stand-in stopped it."""
    if not isinstance(error, UnavailableError):
        return frozenset()
    steps = traceback.walk_tb(error.__traceback__)
    line = next((number for frame, number in steps if frame.f_code.co_name == "<module>"), 0)
    rest = [node for node in parsed(source).body if (node.end_lineno or 0) >= line]
    return bound(ast.unparse(ast.Module(rest, [])))


def _library(module: str) -> str:
    """Return the library that the page would need for this module, or "" if it has it."""
    top, part, *_ = *module.split("."), ""
    if top == "lecture_ml" and part in LEFT_OUT:
        return f"{top}.{part}"
    return "" if top in _IN_THE_PAGE else top


def _import(
    refusals: list[str],
    name: str,
    globals: Any = None,
    locals: Any = None,
    fromlist: Any = (),
    level: int = 0,
) -> Any:
    library = _library(name)
    if library.startswith("lecture_ml.") and not fromlist:  # `import a.b` gives a
        return _our_package(refusals)
    if library:
        return StandIn(library, refusals)
    here = [item for item in fromlist or () if not _library(f"{name}.{item}")]
    module = builtins.__import__(name, globals, locals, here, level)
    return _our_package(refusals) if module is lecture_ml else module


def _our_package(refusals: list[str]) -> ModuleType:
    """Return ``lecture_ml`` as the page has it."""
    package = ModuleType("lecture_ml")
    stand_ins = {part: StandIn(f"lecture_ml.{part}", refusals) for part in LEFT_OUT}
    vars(package).update(stand_ins, __getattr__=partial(getattr, lecture_ml))
    return package
