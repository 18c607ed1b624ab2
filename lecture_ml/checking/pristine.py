"""Undo what a cell did to the checker's own tools, as with a slip like ``np.sqrt = 3``.

This guards against accidents. It is no defence against code written to cheat.
"""

import sys
from collections.abc import Iterable
from importlib import import_module
from types import ModuleType
from typing import Any

import numpy as np

_TOOLS = (  # they are imported first, so as to be seen before a student's cell sees them
    *("builtins", "collections", "functools", "itertools", "math", "random", "statistics"),
    *("numpy", "numpy.linalg", "numpy.random", "lecture_ml.association", "lecture_ml.datasets"),
    *("lecture_ml.metrics", "lecture_ml.model_selection"),
)


class Pristine:
    """The present state of the common modules, of our own, and of the given exercises."""

    def __init__(self, exercises: Iterable[object]) -> None:
        self._saved: dict[int, tuple[Any, dict[str, Any]]] = {}
        tools = [import_module(name) for name in _TOOLS]
        ours = [module for name, module in list(sys.modules.items()) if _is_ours(name)]
        values = [value for module in ours for value in vars(module).values()]
        classes = [v for v in values if isinstance(v, type) and _is_ours(v.__module__)]
        for owner in [*tools, *ours, *classes, *exercises]:
            self.note(owner)
        self._errors, self._printing = np.geterr(), np.get_printoptions()
        self._depth = sys.getrecursionlimit()

    def note(self, owner: object) -> None:
        """Take the attributes that this object has now as the right ones."""
        self._saved[id(owner)] = owner, dict(vars(owner))

    def restore(self) -> None:
        """Put everything back as it was noted."""
        for owner, attributes in self._saved.values():
            now = vars(owner)
            for name, value in attributes.items():
                if name not in now or now[name] is not value:
                    setattr(owner, name, value)
            if not isinstance(owner, ModuleType):  # a package rightly gains its submodules
                for name in now.keys() - attributes.keys():
                    if not name.startswith("__"):
                        delattr(owner, name)
        np.seterr(**self._errors)
        np.set_printoptions(**self._printing)
        sys.setrecursionlimit(self._depth)


def _is_ours(module: str) -> bool:
    return module.partition(".")[0] == "lecture_ml"
