"""Networks that read handwritten digits: their layers, their data, and their trained weights."""

from pathlib import Path

import numpy as np

from lecture_ml.core.arguments import check_choice, check_whole, make_rng
from lecture_ml.core.types import Array, Data, Seed
from lecture_ml.datasets import load_digits
from lecture_ml.model_selection import train_test_split
from lecture_ml.neural.convolution import Conv2d, Flatten, MaxPool2d
from lecture_ml.neural.layers import Linear, ReLU
from lecture_ml.neural.module import Sequential
from lecture_ml.neural.saving import load_weights

__all__ = [
    "convolutional_network",
    "dense_network",
    "load_digit_network",
    "shift",
    "shift_at_random",
    "split_digits",
]

WEIGHTS = Path(__file__).parent / "weights"


def dense_network(random_state: Seed = None) -> Sequential:
    """Return an untrained network with one fully connected hidden layer of 64 neurons."""
    rng = make_rng(random_state)
    return Sequential(
        Flatten(), Linear(784, 64, random_state=rng), ReLU(), Linear(64, 10, random_state=rng)
    )


def convolutional_network(random_state: Seed = None) -> Sequential:
    """Return an untrained network with two convolutional layers, of 8 and 16 filters."""
    rng = make_rng(random_state)
    return Sequential(
        *(Conv2d(1, 8, 5, random_state=rng), ReLU(), MaxPool2d(2)),
        *(Conv2d(8, 16, 5, random_state=rng), ReLU(), MaxPool2d(2)),
        *(Flatten(), Linear(256, 10, random_state=rng)),
    )


TRAINED = {
    "dense": dense_network,
    "convolutional": convolutional_network,
    "dense_augmented": dense_network,
    "convolutional_augmented": convolutional_network,
    "convolutional_0_to_4": convolutional_network,
}


def load_digit_network(name: str) -> Sequential:
    """Return a network that has been trained on the training images of ``split_digits``.

    "dense" and "convolutional" saw the images as they are. "dense_augmented" and
    "convolutional_augmented" saw them moved at random, by up to three pixels each way.
    "convolutional_0_to_4" saw only those five digits. Each reads images of shape (n, 1, 28, 28),
    in which 0 is paper and 1 is ink.

    >>> load_digit_network("convolutional").count_weights()
    5994
    """
    check_choice("name", name, TRAINED)
    return load_weights(TRAINED[name](), WEIGHTS / f"digits_{name}.npz")


def split_digits() -> tuple[Array, Array, Array, Array]:
    """Return X_train, X_test, y_train and y_test: 4,000 and 1,000 images, with pixels 0 to 1."""
    digits = load_digits()
    images = digits.X.reshape(-1, 1, 28, 28).astype(np.float32) / 255
    train, test, y_train, y_test = train_test_split(
        np.arange(len(images)), digits.y, test_size=1000, stratify=digits.y, random_state=0
    )
    return images[train], images[test], y_train, y_test


def shift(images: Data, right: int = 0, down: int = 0) -> Array:
    """Move images by whole pixels. Ink that passes the edge is lost, and blank paper comes in.

    >>> shift([[1, 2, 3], [4, 5, 6]], right=1).tolist()
    [[0, 1, 2], [0, 4, 5]]
    """
    images = np.asarray(images)
    height, width = images.shape[-2:]
    rows, columns = np.arange(height) - down, np.arange(width) - right  # where each comes from
    inside = np.outer((rows >= 0) & (rows < height), (columns >= 0) & (columns < width))
    return np.roll(images, (down, right), axis=(-2, -1)) * inside


def shift_at_random(images: Array, most: int = 3, random_state: Seed = None) -> Array:
    """Move each image by its own random amount, of up to ``most`` pixels along each axis."""
    check_whole("most", most, least=0)
    moves = make_rng(random_state).integers(-most, most + 1, (len(images), 2))
    return np.array([shift(image, right, down) for image, (right, down) in zip(images, moves)])
