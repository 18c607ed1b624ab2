"""Notice that a function's name was given a value, as in ``sum = 1``, and say what to do."""

import builtins
import re
import traceback
from collections.abc import Iterable, Mapping
from functools import reduce
from typing import Any

from lecture_ml.answers.running import attempt, student_line

BUILT_IN = frozenset(
    name for name, value in vars(builtins).items() if callable(value) and name[0].islower()
)


def in_error(error: BaseException) -> str:
    """Return the advice if the error comes of calling such a name, or else an empty string."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    line = student_line(error)[1]
    called = re.findall(r"(?<![\w.])([A-Za-z_][\w.]*) *\(", line)
    if isinstance(error, UnboundLocalError):
        return _advice(name for name in called if name in BUILT_IN and f"'{name}'" in str(error))
    if not (frames and isinstance(error, TypeError) and "not callable" in str(error)):
        return ""
    code, variables = frames[-1].f_code, {**frames[-1].f_globals, **frames[-1].f_locals}
    names = called if line else [*code.co_names, *code.co_varnames]
    for first, *rest in (name.split(".") for name in names if name.startswith("np.")):
        found = attempt(reduce, getattr, rest, variables.get(first))
        if found.error is None and not callable(found.value):
            name = ".".join([first, *rest])
            return (
                f"`{name}` holds a value, so it cannot be called. If you wrote `{name} = ...`, "
                "take that out. In a notebook, then restart the kernel."
            )
    return in_namespace({name: variables[name] for name in names if name in variables})


def in_namespace(namespace: Mapping[str, Any]) -> str:
    """Return the advice if some variable hides a built-in function, or else an empty string."""
    return _advice(name for name in BUILT_IN & namespace.keys() if not callable(namespace[name]))


def _advice(names: Iterable[str]) -> str:
    return " ".join(
        f"You have a variable called `{name}`, which hides Python's built-in function `{name}`. "
        f"Give the variable another name. In a notebook, then run `del {name}` or restart the "
        "kernel."
        for name in sorted(set(names))
    )
