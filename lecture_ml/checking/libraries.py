"""Run students' code without the libraries that the page lacks, such as matplotlib and pandas.

Importing one gives a stand-in, and whatever is asked of a stand-in does nothing. So a habitual
header or a plot costs nothing. The error comes when code needs a value from one.
"""

import ast
import builtins
import sys
import traceback
import warnings
from typing import Any, NoReturn

import numpy as np

import lecture_ml
from lecture_ml.checking.cells import bound, runnable, syntax_error

LEFT_OUT = ("authoring", "cli", "course", "demos", "marking", "plots", "site")  # of lecture_ml
LACKS = "the page lacks"
_IN_THE_PAGE = {"numpy", "lecture_ml", *sys.stdlib_module_names} - {"tkinter", "turtle"}
_NEED_A_VALUE = (  # the special methods by which Python and NumPy ask for one
    "bool iter len contains int float index round array mro_entries eq ne lt le gt ge abs neg "
    "add radd sub rsub mul rmul truediv rtruediv floordiv rfloordiv pow rpow matmul rmatmul"
)


class StandIn:
    """A library that is not there, or anything that came from it."""

    def __init__(self, library: str) -> None:
        self._library, self.__all__ = library, ()

    def __getattr__(self, name: str) -> "StandIn":
        if name.startswith("_") and name != "__version__":
            raise AttributeError(name)
        return self

    def __call__(self, /, *args: Any, **kwargs: Any) -> "StandIn":
        return self

    __getitem__ = __setitem__ = __enter__ = __call__

    def __exit__(self, *error: object) -> None:
        pass

    def __instancecheck__(self, value: object) -> bool:
        return False

    def subplots(self, nrows: int = 1, ncols: int = 1, **kwargs: Any) -> tuple["StandIn", Any]:
        """Return a figure and its axes, which are unpacked and looped over, so have a number."""
        axes = np.empty((nrows, ncols), object)
        axes.fill(self)
        return self, axes.squeeze()[()] if kwargs.get("squeeze", True) else axes

    def __repr__(self) -> str:
        return f"({LACKS} {self._library})"

    def __format__(self, spec: str) -> str:
        return repr(self)

    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise ImportError(f"{LACKS} {self._library}")


for _name in _NEED_A_VALUE.split():
    setattr(StandIn, f"__{_name}__", StandIn._refuse)


class _Package:
    """``lecture_ml`` as the page has it."""

    def __getattr__(self, name: str) -> Any:
        return StandIn(f"lecture_ml.{name}") if name in LEFT_OUT else getattr(lecture_ml, name)


def do_without(namespace: dict[str, Any]) -> None:
    """Make the code that runs in this namespace, and no other, import stand-ins."""
    namespace["__builtins__"] = {**vars(builtins), "__import__": _import}


def lacking(source: str) -> list[str]:
    """Return the libraries that a cell imports and the page lacks.

    >>> lacking("import math, matplotlib.pyplot as plt; from lecture_ml import KMeans, plots")
    ['lecture_ml.plots', 'matplotlib']
    """
    modules = []
    for node in ast.walk(_parsed(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            origin = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            modules += [origin + alias.name for alias in node.names]
    return sorted(set(map(_library, modules)) - {""})


def unfinished(source: str, error: BaseException | None) -> frozenset[str]:
    """Return the variables that a cell might yet have set, if a stand-in stopped it."""
    if not (isinstance(error, ImportError) and str(error).startswith(LACKS)):
        return frozenset()
    steps = traceback.walk_tb(error.__traceback__)
    line = next((number for frame, number in steps if frame.f_code.co_name == "<module>"), 0)
    rest = [node for node in _parsed(source).body if (node.end_lineno or 0) >= line]
    return bound(ast.unparse(ast.Module(rest, [])))


def _parsed(source: str) -> ast.Module:
    source = runnable(source)
    with warnings.catch_warnings(action="ignore"):
        return ast.parse("" if syntax_error(source) else source)


def _library(module: str) -> str:
    """Return the library that the page would need for this module, or "" if it has it."""
    top, part, *_ = *module.split("."), ""
    if top == "lecture_ml" and part in LEFT_OUT:
        return f"{top}.{part}"
    return "" if top in _IN_THE_PAGE else top


def _import(
    name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
) -> Any:
    if library := _library(name):
        return (
            _Package() if library.startswith("lecture_ml.") and not fromlist else StandIn(library)
        )
    here = [item for item in fromlist or () if not _library(f"{name}.{item}")]
    module = builtins.__import__(name, globals, locals, here, level)
    return _Package() if module is lecture_ml else module
