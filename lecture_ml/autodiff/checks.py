"""Checks on what is given to a tensor and to its operations."""

import numpy as np

from lecture_ml.core.types import Array, Data


def as_floats(data: Data) -> Array:
    """Return a copy of the numbers: in 32 bits if they already are, and otherwise in 64."""
    try:
        array = np.array(data)
    except ValueError:
        raise ValueError("The rows of a Tensor must all have the same length.") from None
    if array.dtype.kind not in "biuf":
        raise TypeError(f"A Tensor holds real numbers only, but it was given {data!r:.60}.")
    return array if array.dtype == np.float32 else array.astype(float, copy=False)


def check_one_number(data: Array, action: str) -> None:
    """Require an array that holds exactly one number."""
    if data.size != 1:
        raise ValueError(
            f"{action} needs a single number, such as a loss, but this tensor has the shape "
            f"{data.shape}. Call .sum() or .mean() on it first."
        )


def check_product(left: tuple[int, ...], right: tuple[int, ...]) -> None:
    """Require the shapes of two arrays that have a matrix product."""
    if not left or not right:
        raise ValueError("@ multiplies vectors and matrices. To multiply by one number, use *.")
    rows = right[0] if len(right) == 1 else right[-2]
    if left[-1] != rows:
        raise ValueError(
            f"The shapes {left} and {right} have no matrix product: the left one has "
            f"{left[-1]} columns, but the right one has {rows} rows. These must be equal."
        )


def as_numbers_below(limit: int, values: Data, name: str) -> Array:
    """Return class labels or tokens as an array, if they are whole numbers from 0 to limit - 1."""
    array = np.asarray(values)
    wanted = f"{name} must be whole numbers from 0 to {limit - 1}"
    if array.size == 0:
        raise ValueError(f"{wanted}, but there are none.")
    if array.dtype.kind not in "biu":
        raise ValueError(f"{wanted}, of type int, but the first is {array.ravel().tolist()[0]!r}.")
    if array.min() < 0 or array.max() >= limit:
        raise ValueError(f"{wanted}, but they run from {array.min()} to {array.max()}.")
    return array.astype(int, copy=False)


def check_images(shape: tuple[int, ...], size: int) -> None:
    """Require a stack of images that are large enough for a window of size x size pixels."""
    if len(shape) != 4:
        raise ValueError(
            f"Images must have the shape (images, channels, height, width), but these have the "
            f"shape {shape}. For rows of 784 pixels, use X.reshape(-1, 1, 28, 28)."
        )
    if min(shape[2:]) < size:
        raise ValueError(
            f"A window of {size} x {size} pixels does not fit in an image of {shape[2]} x "
            f"{shape[3]}. Use a smaller window, or fewer layers before this one."
        )
