"""A key that can recognise the right value without holding it, as a password file does.

A seal keeps the value's form and a digest. To allow for a tolerance, the number line is cut into
steps as wide as the range of right answers, placed so that one step is exactly that range. The
digest is of the step's number. The value cannot be read from a seal, but, as with any checker, it
can be found by trying one value after another.

>>> key = seal([0.25, "Katydid"], tolerance=0.01, salt="an exercise")
>>> fits(key, (0.259, "katydid")), fits(key, (0.261, "katydid"))
(True, False)
"""

import json
from collections.abc import Mapping, Set
from hashlib import sha256
from math import floor, isfinite
from numbers import Real
from typing import Any

from lecture_ml.answers.compare import plain
from lecture_ml.answers.running import attempt

Seal = dict[str, Any]


def seal(value: Any, tolerance: float, salt: str) -> Seal:
    """Return a seal, in JSON's types, that fits whatever ``same`` would take for this value."""
    form = _form(value, tolerance)
    return {"form": form, "salt": salt, "digest": _digest(value, form, salt)}


def fits(key: Seal, answer: Any) -> bool:
    """Whether the answer is the sealed value. One of another form is not."""
    return attempt(_digest, answer, key["form"], key["salt"]).value == key["digest"]


def _digest(value: Any, form: Any, salt: str) -> str:
    return sha256(json.dumps([salt, _reduced(value, form)]).encode()).hexdigest()


def _form(value: Any, tolerance: float) -> Any:
    value = plain(value)
    if isinstance(value, str):
        return "text"
    if isinstance(value, Real):
        if not (tolerance and isfinite(value)):
            return "number"
        half = tolerance * (1 + 1e-9)  # as in `same`
        return {"step": 2 * half, "start": (float(value) - half) % (2 * half)}
    for name, kind in (("list", list), ("set", Set), ("dict", Mapping)):
        if isinstance(value, kind):
            return {name: [_form(item, tolerance) for item in _items(value, name)]}
    raise TypeError(f"A {type(value).__name__} cannot be recorded.")


def _reduced(value: Any, form: Any) -> Any:
    """Return what all the values that count as the same have in common."""
    value = plain(value)
    if form == "text":
        return value.strip().casefold()
    if form == "number":
        return f"{value + 0.0:.10g}"  # adding 0.0 turns -0.0 into 0.0
    if "step" in form:
        return floor((value - form["start"]) / form["step"])
    ((name, forms),) = form.items()
    return [_reduced(*pair) for pair in zip(_items(value, name), forms, strict=True)]


def _items(value: Any, name: str) -> list[Any]:
    """Return a container's items. Where their order does not matter, they are sorted."""
    if name == "list" and isinstance(value, list):
        return value
    if name == "set" and isinstance(value, Set | list):
        return sorted(value, key=_place)
    if name == "dict" and isinstance(value, Mapping):
        return sorted(value.items(), key=lambda item: _place(item[0]))
    raise TypeError(f"A {name} is wanted.")


def _place(value: Any) -> tuple[Any, ...]:
    value = plain(value)
    if isinstance(value, Real):
        return 0, value
    if isinstance(value, str):
        return 1, value.strip().casefold()
    places = [_place(item) for item in value]
    return 2, sorted(places), places if isinstance(value, list) else []
