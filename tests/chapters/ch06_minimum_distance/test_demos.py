"""What chapter 6 says of its demos."""

import re

from lecture_ml import demos


def reader_of(name, pattern):
    demo = demos.get(name)
    stage = demo.stage()
    return lambda **values: float(re.search(pattern, stage.set(demo.start | values))[1])


def test_the_prototype_starts_at_the_mean_and_any_step_away_costs_flowers():
    right = reader_of("move_a_mean", r"(\d+) of the 150")
    assert right() == 144
    assert max(right(length=3.3), right(length=5.3), right(width=0.3), right(width=2.3)) < 144


def test_stretching_hurts_minimum_distance_alone():
    accuracy = reader_of("stretch_the_classes", r"([\d.]+)%")
    assert accuracy(method="minimum distance", stretch=1) == 99.9
    assert accuracy(method="minimum distance", stretch=8) < 85
    for method in ("Fisher", "3-NN"):
        assert accuracy(method=method, stretch=1) == 99.9
        assert accuracy(method=method, stretch=8) > 98
