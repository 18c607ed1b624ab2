"""What chapter 22 says of its demos."""

import numpy as np

from lecture_ml import demos
from tests.demos.captions import numbers_of


def test_the_fits_draw_together_as_their_average_leaves_the_truth():
    read = numbers_of("spread_of_fits")
    bias2, variance = np.transpose([read(k=k) for k in demos.get("spread_of_fits").controls["k"]])
    assert np.all(np.diff(variance) < 0)
    assert np.all(bias2[:3] < 0.005) and np.all(np.diff(bias2[2:]) > 0)
    assert bias2[-1] == 0.5  # a flat line at 0, against a sine


def test_only_the_diamond_has_a_weight_of_zero_and_only_on_a_small_budget():
    read = numbers_of("circle_and_diamond")
    for size in demos.get("circle_and_diamond").controls["size"]:
        *circle, w1, w2 = read(size=size)
        assert min(circle) > 0 and abs(np.hypot(*circle) - min(size, np.hypot(2, 0.8))) < 0.02
        assert (w2 == 0) == (size <= 1) and abs(w1 + w2 - size) < 0.02


def test_the_lasso_drops_leather_mileage_roof_and_cylinders_and_ridge_drops_none():
    read = numbers_of("coefficient_paths")
    for kept, alpha in zip((4, 3, 2, 1, 0, 0), (1000, 1300, 2000, 5000, 10000, 30000)):
        weights = read(alpha=alpha)
        assert all(weights[:4])
        assert [w > 0 for w in weights[4:]] == [True] * kept + [False] * (4 - kept)
    assert max(weights) < 0.03 * max(read(alpha=30))
