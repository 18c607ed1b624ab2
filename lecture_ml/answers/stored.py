"""Write a function's arguments and results as JSON, and read them back as they were.

>>> restored(stored((np.array([1, 2]), {"a": {1.5}})))
(array([1, 2]), {'a': {1.5}})
"""

import json
from typing import Any

import numpy as np

_CONTAINERS: dict[str, type] = {"list": list, "tuple": tuple, "set": set, "frozenset": frozenset}
# An array of whole numbers gets the reader's own size of them. The page's has only 32 bits.
_DTYPES = {"b": "bool", "i": "int", "f": "float", "U": "str"}


def stored(value: Any) -> Any:
    """Return the value in JSON's types. Raise TypeError if it holds anything but plain data."""
    if isinstance(value, np.generic):
        value = value.item()
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, np.ndarray) and value.dtype.kind in "biufU":
        dtype = _DTYPES.get(value.dtype.kind, value.dtype.name)
        return {"array": value.ravel().tolist(), "dtype": dtype, "shape": list(value.shape)}
    if isinstance(value, dict):
        return {"dict": [[stored(key), stored(item)] for key, item in value.items()]}
    for name, container in _CONTAINERS.items():
        if isinstance(value, container):
            items = [stored(item) for item in value]  # type: ignore[attr-defined]
            # A set is sorted, so that the same value is always written in the same way.
            return {name: sorted(items, key=json.dumps) if name.endswith("set") else items}
    raise TypeError(f"A {type(value).__name__} cannot be recorded.")


def restored(data: Any) -> Any:
    """Return the value that ``stored`` was given."""
    if not isinstance(data, dict):
        return data
    if "array" in data:
        return np.array(data["array"], data["dtype"]).reshape(data["shape"])
    ((name, items),) = data.items()
    if name == "dict":
        return {restored(key): restored(item) for key, item in items}
    return _CONTAINERS[name](map(restored, items))
