"""Undo what a cell did to the checker's own tools, as with a slip like ``np.sqrt = 3``.

This guards against accidents. It is no defence against code written to cheat.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any

import numpy as np

from lecture_ml.exercises.exercise import Exercise

_TOOLS = (  # they are imported first, so as to be seen before a student's cell sees them
    *("builtins", "collections", "functools", "itertools", "math", "random", "statistics"),
    *("numpy", "numpy.linalg", "numpy.random", "lecture_ml.association", "lecture_ml.datasets"),
    *("lecture_ml.metrics", "lecture_ml.model_selection"),
)


def remember() -> Callable[[], None]:
    """Note the present state of the loaded modules, and return a function that restores it."""
    tools = [import_module(name) for name in _TOOLS]
    ours = [m for name, m in list(sys.modules.items()) if name.partition(".")[0] == "lecture_ml"]
    owners: dict[int, Any] = {id(module): module for module in [*ours, *tools]}
    for value in [value for module in ours for value in vars(module).values()]:
        is_our_class = isinstance(value, type) and value.__module__.startswith("lecture_ml")
        if is_our_class or isinstance(value, Exercise):
            owners[id(value)] = value
    saved = [(owner, dict(vars(owner))) for owner in owners.values()]
    errors, printing, depth = np.geterr(), np.get_printoptions(), sys.getrecursionlimit()

    def restore() -> None:
        for owner, attributes in saved:
            now = vars(owner)
            for name, value in attributes.items():
                if name not in now or now[name] is not value:
                    setattr(owner, name, value)
            if not isinstance(owner, ModuleType):  # a package rightly gains its submodules
                for name in now.keys() - attributes.keys():
                    if not name.startswith("__"):
                        delattr(owner, name)
        np.seterr(**errors)
        np.set_printoptions(**printing)
        sys.setrecursionlimit(depth)

    return restore
