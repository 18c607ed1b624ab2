"""Decide whether two values are the same answer, however each is written."""

from collections.abc import Mapping, Set
from math import isclose
from numbers import Real
from typing import Any

import numpy as np


def same(got: Any, expected: Any, tolerance: float = 0.0) -> bool:
    """Compare numbers within a tolerance, words in any case, and containers item by item.

    A list, a tuple and an array are alike. Where a set is expected, any order will do.

    >>> same((0.33, "Katydid"), [1 / 3, "katydid"], 0.01), same([2, 1], {1, 2}), same([1], 1)
    (True, True, False)
    """
    got, expected = plain(got), plain(expected)
    if isinstance(expected, str):
        return isinstance(got, str) and got.strip().casefold() == expected.strip().casefold()
    if isinstance(expected, Real):
        # The factor lets in an answer that differs by exactly the tolerance.
        near = {"rel_tol": 1e-9, "abs_tol": tolerance * (1 + 1e-9)}
        return isinstance(got, Real) and isclose(got, expected, **near)
    if isinstance(expected, Mapping):
        return isinstance(got, Mapping) and _paired([*got.items()], [*expected.items()], tolerance)
    if isinstance(expected, Set):
        return isinstance(got, Set | list) and _paired([*got], [*expected], tolerance)
    if isinstance(expected, list):
        return (
            isinstance(got, list)
            and len(got) == len(expected)
            and all(same(a, b, tolerance) for a, b in zip(got, expected))
        )
    return type(got) is type(expected) and bool(got == expected)


def same_partition(got: Any, expected: Any, *_: Any) -> bool:
    """Whether two lists of cluster numbers make the same groups. For use as ``accept``.

    >>> same_partition([1, 1, 0], [0, 0, 1]), same_partition([0, 1, 1], [0, 0, 1])
    (True, False)
    """
    got, expected = plain(got), plain(expected)
    pairs = set(zip(got, expected))
    return len(got) == len(expected) and len(pairs) == len(set(got)) == len(set(expected))


def plain(value: Any) -> Any:
    """Turn a NumPy or pandas value, a tuple or a range into a Python number, word or list."""
    if hasattr(value, "__array__") and not isinstance(value, type):
        return _real(np.asarray(value)).tolist()
    if isinstance(value, complex) and value.imag == 0:
        return value.real
    return list(value) if isinstance(value, tuple | range) else value


def numbers(value: Any) -> np.ndarray | None:
    """Return the value as an array of floats, or None if it is not a regular block of numbers."""
    try:
        array = _real(np.asarray(value))
    except (ValueError, TypeError):
        return None
    return array.astype(float) if array.dtype.kind in "biuf" else None


def _real(array: np.ndarray) -> np.ndarray:
    """Newer versions of ``np.linalg.eig`` give 19+0j where older ones give 19."""
    return array.real if array.dtype.kind == "c" and not array.imag.any() else array


def _paired(got: list[Any], expected: list[Any], tolerance: float) -> bool:
    """Whether each expected item has a partner of its own, in any order, with none left over."""
    for item in expected:
        partner = next((i for i, own in enumerate(got) if same(own, item, tolerance)), None)
        if partner is None:
            return False
        del got[partner]
    return not got
