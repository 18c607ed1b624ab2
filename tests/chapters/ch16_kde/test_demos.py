"""What chapter 16 says of its demos."""

import re

import numpy as np
import pytest

from lecture_ml import KernelDensity, demos
from lecture_ml.chapters.ch16_kde.demos import _lengths


def staged(name):
    return demos.get(name).stage()


def numbers(caption):
    return [float(n) for n in re.findall(r"\d\.\d\d", caption)]


def test_the_width_and_the_origin_decide_how_many_peaks_there_are():
    stage, shifts = staged("bins_and_origin"), demos.get("bins_and_origin").controls["shift"]

    def peaks(width):
        captions = [stage.set({"width": width, "shift": shift}) for shift in shifts]
        return {int(re.search(r"Peaks: (\d+)", text)[1]) for text in captions}

    assert peaks(0.5) == peaks(1.0) == {2}
    assert min(ragged := peaks(0.1)) >= 10 and len(ragged) > 1
    assert peaks(1.5) == {1, 2}
    assert peaks(2.0) == {1}


def curve_peaks(X, h):
    x = np.linspace(0, 7, 1401)
    rises = np.diff(KernelDensity(h).fit(X).score_samples(x[:, None])) > 0
    return x[1:-1][rises[:-1] & ~rises[1:]]


def test_a_third_peak_comes_and_goes_as_the_bumps_pile_up():
    assert "area of 1/2." in staged("pile_up_the_bumps").set({"n": 2})
    assert curve_peaks(_lengths()[:10], 0.25) == pytest.approx([2, 3.5, 4.5], abs=0.1)
    assert len(curve_peaks(_lengths()[:50], 0.25)) == len(curve_peaks(_lengths(), 0.25)) == 2


def test_the_bandwidth_matters_more_than_the_kernel():
    stage = staged("kernel_and_bandwidth")
    gaussian = numbers(stage.set({"kernel": "gaussian", "h": 0.2}))
    same_h = numbers(stage.set({"kernel": "epanechnikov", "h": 0.2}))
    twice_h = numbers(stage.set({"kernel": "epanechnikov", "h": 0.4}))
    assert same_h[0] < gaussian[0] / 2
    assert twice_h == pytest.approx(gaussian, abs=0.025)
    assert len(curve_peaks(_lengths(), 0.03)) > 10 and len(curve_peaks(_lengths(), 1.6)) == 1
