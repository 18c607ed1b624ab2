import numpy as np
from scipy.signal import correlate2d

from lecture_ml.neural import Conv2d, MaxPool2d, Sequential
from tests.problems.draws import draws


def test_filter_outputs():
    for key, n in draws("filter_outputs"):
        assert [key] == correlate2d(n["image"], n["weights"], "valid").tolist()


def test_convolution_weights():
    for key, n in draws("convolution_weights"):
        assert key == Conv2d(n["channels"], n["filters"], n["size"]).count_weights()


def test_flattened_length():
    for key, n in draws("flattened_length"):
        first, second = (
            Conv2d(1, n["filters"][0], n["sizes"][0]),
            Conv2d(*n["filters"], n["sizes"][1]),
        )
        network = Sequential(first, MaxPool2d(2), second, MaxPool2d(2))
        assert key == network(np.zeros((1, 1, n["side"], n["side"]))).data.size
