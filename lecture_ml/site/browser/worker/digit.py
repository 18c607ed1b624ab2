"""The live demo of chapter 29: two trained networks read the reader's drawing."""

from functools import cache
from typing import Any

import numpy as np

from lecture_ml.core.types import Array
from lecture_ml.neural.digits import load_digit_network, shift
from lecture_ml.neural.training import predict_proba

SIDE, BOX = 28, 20  # an image of MNIST, and the square into which its digit was fitted
PEN = 2.5  # the width of a stroke, in pixels
Strokes = list[list[list[float]]]  # each is a list of points (x, y), from 0 to 1, with y downwards

_network = cache(load_digit_network)


def run(strokes: Strokes, centred: bool) -> dict[str, Any]:
    """Return the pixels that the networks see, and each network's chances for the ten digits."""
    image = as_in_mnist(strokes) if centred else inked([SIDE * np.array(s) for s in strokes])
    batch = image[None, None].astype(np.float32)
    chances = [predict_proba(_network(name), batch)[0] for name in ("dense", "convolutional")]
    return {"pixels": image.ravel().tolist(), "chances": np.array(chances).tolist()}


def as_in_mnist(strokes: Strokes) -> Array:
    """Fit the drawing into 20 x 20 pixels, keeping its shape, and centre its ink in 28 x 28."""
    points = np.concatenate(strokes)
    low, high = points.min(axis=0), points.max(axis=0)
    scale = (BOX - PEN) / max(*(high - low), 1e-6)
    image = inked([(np.array(stroke) - (low + high) / 2) * scale + SIDE / 2 for stroke in strokes])
    row, column = (np.average(axis, weights=image) for axis in np.indices(image.shape))
    return shift(image, right=round(SIDE / 2 - column), down=round(SIDE / 2 - row))


def inked(strokes: list[Array]) -> Array:
    """Draw strokes that are given in pixels. A pixel's ink depends on its distance from them."""
    rows, columns = np.indices((SIDE, SIDE)) + 0.5
    centres = np.column_stack([columns.ravel(), rows.ravel()])
    distance = np.full(SIDE * SIDE, np.inf)
    for stroke in strokes:
        for start, end in zip(stroke, [*stroke[1:], stroke[-1]]):
            step = end - start
            along = np.clip((centres - start) @ step / max(step @ step, 1e-12), 0, 1)
            nearest = start + along[:, None] * step
            distance = np.minimum(distance, np.linalg.norm(centres - nearest, axis=1))
    return np.clip(PEN / 2 + 0.5 - distance, 0, 1).reshape(SIDE, SIDE)
