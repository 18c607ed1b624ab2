"""Turn a user's data into arrays, or say what is wrong with it, where, and what to do.

Some messages contain a phrase of scikit-learn's, which its estimator checks look for and
which a student can search for.
"""

from typing import Any

import numpy as np

from lecture_ml.core.errors import DataConversionWarning, warn
from lecture_ml.core.types import Array, Data

LARGEST = 1e150  # beyond this, a square overflows


def as_matrix(X: Data, name: str = "X") -> Array:
    """Return X as finite floats of shape (n, d). The result may be X itself: never write to it.

    >>> as_matrix([[1, 2], [3, 4]]).dtype
    dtype('float64')
    """
    table = _as_array(X, name)
    if table.ndim != 2:
        raise ValueError(
            f"{name} must be a table with a row for each example and a column for each feature, "
            f"but its shape is {table.shape}. Reshape your data: np.reshape({name}, (-1, 1)) if "
            f"it holds one feature, np.reshape({name}, (1, -1)) if it holds one example."
        )
    if table.shape[0] == 0:
        raise ValueError(f"{name} has no rows. Did a filter remove every example?")
    if table.shape[1] == 0:
        raise ValueError(
            f"{name} has 0 feature(s) (shape={table.shape}) while a minimum of 1 is required. "
            "Select at least one column."
        )
    return _as_floats(table, name)


def as_vector(y: Data, n: int | None = None, name: str = "y") -> Array:
    """Return y as finite floats of shape (n,)."""
    return _as_floats(_as_column(y, n, name), name)


def as_labels(
    y: Data,
    n: int | None = None,
    name: str = "y",
    advice: str = "Classes are words or whole numbers; to predict a quantity, use regression.",
) -> Array:
    """Return y as class labels of shape (n,): words, truth values or whole numbers.

    ``advice`` says what to do if y holds fractions.
    """
    labels = _as_column(y, n, name)
    if labels.dtype.kind == "O" or (labels.dtype.kind == "U" and not isinstance(y, np.ndarray)):
        # NumPy turns ["a", nan] into two words, so look at the values as they were given.
        labels = _of_one_kind(np.asarray(y, dtype=object).ravel().tolist(), name)
    if labels.dtype.kind == "f":
        _require_finite(labels, name)
        if (fractions := np.flatnonzero(labels != np.round(labels))).size:
            raise ValueError(
                f"Unknown label type: {name} holds continuous values, such as "
                f"{labels[fractions[0]]} in row {fractions[0]}. {advice}"
            )
    return labels


def as_groups(groups: Data, n: int) -> Array:
    """Return the name of each of n rows' group."""
    advice = "Name each group by a word or a whole number, or cut a quantity into bands."
    return as_labels(groups, n, "groups", advice)


def is_missing(value: Any) -> bool:
    """Whether the value is one of the ways in which Python, NumPy and pandas mark a gap."""
    return not isinstance(value, str) and str(value) in ("None", "nan", "<NA>", "NaT")


def check_comparable(truth: Array, predicted: Array) -> None:
    """Refuse to compare words with numbers, which would count every answer as wrong."""
    if (truth.dtype.kind in "US") != (predicted.dtype.kind in "US"):
        raise ValueError(
            f"The true labels look like {truth[0].item()!r} and the predictions like "
            f"{predicted[0].item()!r}. Use words for both, or numbers for both."
        )


def _as_array(values: Data, name: str) -> Array:
    if hasattr(values, "toarray"):
        raise TypeError(f"{name} is a sparse matrix. Pass {name}.toarray() instead.")
    if hasattr(values, "feature_names") and hasattr(values, "credit"):
        raise TypeError(f"{name} is a whole Dataset. Pass its parts: data.X and data.y.")
    try:
        array = np.asarray(values)
    except ValueError as error:
        raise ValueError(f"The rows of {name} must all have the same length.") from error
    if hasattr(values, "filled") and np.ma.is_masked(values):
        where = _where(tuple(np.argwhere(np.ma.getmaskarray(values))[0]))
        raise ValueError(f"{name} has a masked value in {where}. Remove that row, or fill it in.")
    if array.dtype.kind == "c":
        raise ValueError(f"Complex data not supported: {name} must hold real numbers.")
    if array.dtype.kind in "mM":
        raise ValueError(f"{name} holds dates or times. Turn them into numbers, such as days.")
    return array


def _as_column(y: Data, n: int | None, name: str) -> Array:
    if y is None:
        raise ValueError(
            f"This requires y to be passed, but the target y is None. Give {name}: "
            "the right answer for each example."
        )
    column = _as_array(y, name)
    if column.ndim == 2 and column.shape[1] == 1:
        message = "A column-vector y was passed when a 1d array was expected. It was flattened."
        warn(message, DataConversionWarning)
        column = column[:, 0]
    if column.ndim != 1:
        raise ValueError(
            f"{name} must be a flat list with one value for each example, "
            f"but its shape is {column.shape}."
        )
    if n is not None and len(column) != n:
        raise ValueError(
            f"{name} has {len(column)} values, but there are {n} examples. "
            "Give exactly one value for each."
        )
    if len(column) == 0:
        raise ValueError(f"{name} is empty. Did a filter remove every example?")
    return column


def _of_one_kind(labels: list[Any], name: str) -> Array:
    for row, label in enumerate(labels):
        if not isinstance(label, str | int | float | np.generic) or label != label:
            advice = "Remove that row, or fill in its class."
            if not is_missing(label):  # a date, say, or a band that pandas has cut
                advice = "Turn the labels into words first, as .astype(str) does."
            raise ValueError(f"{name} has no usable label in row {row}: found {label!r}. {advice}")
        if isinstance(label, str) != isinstance(labels[0], str):
            raise ValueError(
                f"{name} mixes words and numbers: {labels[0]!r} in row 0, {label!r} in row {row}. "
                "Use one kind of label."
            )
    return np.array(labels)


def _as_floats(array: Array, name: str) -> Array:
    # Floats from the start: in 8-bit integers, 10 - 13 would be 253.
    try:
        floats = np.asarray(array, dtype=float, order="C")
    except (ValueError, TypeError):
        _name_the_non_number(array, name)
        raise
    _require_finite(floats, name)
    return floats


def _name_the_non_number(array: Array, name: str) -> None:
    for place, value in np.ndenumerate(array.astype(object)):
        try:
            float(value)
        except ValueError:
            raise ValueError(
                f"{name} holds the text {value!r} in {_where(place)}. Models need numbers: "
                "correct it, leave the column out, or give each category a 0/1 column."
            ) from None
        except TypeError as error:
            raise TypeError(
                f"{name} holds {value!r} in {_where(place)}. Put a number there ({error})."
            ) from None


def _require_finite(array: Array, name: str) -> None:
    if float(np.vdot(array, array)) <= LARGEST**2:  # one quick pass; false if any value is NaN
        return
    places = np.argwhere(~(np.abs(array) <= LARGEST))
    if len(places) == 0:  # the sum of squares was too large, but no single value is
        return
    place = tuple(places[0])
    value, where = array[place], _where(place)
    if np.isnan(value):
        how = ", as a SimpleImputer does if it comes first in a pipeline" if name == "X" else ""
        raise ValueError(
            f"{name} has a missing value (NaN) in {where}. "
            f"Remove that row, or fill in the value{how}."
        )
    if np.isinf(value):
        raise ValueError(f"{name} has an infinite value (inf) in {where}. Correct or remove it.")
    raise ValueError(f"{name} holds {value:g} in {where}, too large to square. Use larger units.")


def _where(place: tuple[int, ...]) -> str:
    parts = (f"{word} {index}" for word, index in zip(("row", "column"), place))
    return ", ".join(parts) + " (counting from 0)"
