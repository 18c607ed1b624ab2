"""What chapter 24 says of its demos."""

import numpy as np
import pytest

from lecture_ml.chapters.ch24_pca.demos import _digits
from tests.demos.captions import numbers_of


def test_what_is_kept_and_what_is_lost_have_a_constant_sum():
    read, angles = numbers_of("turn_the_axis"), range(0, 180, 15)
    kept, lost = np.transpose([read(angle=angle) for angle in angles])
    assert kept + lost == pytest.approx(2, abs=0.011)
    assert angles[kept.argmax()] == angles[lost.argmin()] == angles[kept.argmin()] - 90 == 45


def test_fifty_components_hold_most_of_the_variance():
    read = numbers_of("rebuild_a_digit")
    assert read(k=0) == [0, 0] and read(k=50) == [50, 83]


def test_the_first_component_tells_zero_from_one_and_thirty_tell_all_ten_apart():
    model, digits = _digits()
    scores = model.transform(digits)
    assert (scores[:, 0].argmax(), scores[:, 0].argmin()) == (0, 1)
    rebuilt = model.mean_ + scores[:, :30] @ model.components_[:30]
    assert [np.linalg.norm(digits - row, axis=1).argmin() for row in rebuilt] == [*range(10)]
