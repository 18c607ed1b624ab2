"""The trained networks that ship with the package score what chapter 29 says."""

import numpy as np
import pytest
from scipy import ndimage

from lecture_ml.neural import predict
from lecture_ml.neural.digits import WEIGHTS, load_digit_network, shift, split_digits


@pytest.fixture(scope="module")
def test_set():
    return split_digits()[1::2]


@pytest.mark.parametrize(
    "name, centred, moved",
    [
        ("dense", 0.941, 0.470),
        ("convolutional", 0.971, 0.806),
        ("dense_augmented", 0.952, 0.919),
        ("convolutional_augmented", 0.979, 0.967),
        ("convolutional_0_to_4", 0.986, 0.794),
    ],
)
def test_the_accuracy_as_they_are_and_three_pixels_to_the_right(test_set, name, centred, moved):
    X, y = test_set
    known = y < (5 if name.endswith("0_to_4") else 10)
    model = load_digit_network(name)
    scores = [np.mean(predict(model, shift(X[known], n)) == y[known]) for n in (0, 3)]
    assert scores == pytest.approx([centred, moved], abs=0.0011)


def test_the_weights_are_small():
    assert sum(file.stat().st_size for file in WEIGHTS.glob("digits_*")) < 500_000


@pytest.mark.parametrize("right, down", [(0, 0), (2, -1), (-3, 2), (9, 0)])
def test_a_shift_is_scipys(right, down):
    images = np.random.default_rng(0).random((2, 1, 5, 7))
    expected = ndimage.shift(images, (0, 0, down, right), order=0)
    np.testing.assert_array_equal(shift(images, right, down), expected)
