import numpy as np
import pytest
from scipy.stats import rv_histogram
from sklearn.neighbors import KernelDensity

from lecture_ml import problems


def draws(name):
    return [(draw.key, draw.numbers) for draw in map(problems.get(name).draw, range(30))]


def test_histogram_bars():
    for key, n in draws("histogram_bars"):
        assert key == pytest.approx(np.histogram(n["values"], n["edges"], density=True)[0])


def test_area_of_bars():
    for key, n in draws("area_of_bars"):
        cdf = rv_histogram((n["heights"], range(0, 11, 2)), density=True).cdf
        assert key == pytest.approx(cdf(n["high"]) - cdf(n["low"]))


def test_kernel_estimate():
    for key, n in draws("kernel_estimate"):
        model = KernelDensity(bandwidth=n["h"], kernel="epanechnikov").fit(np.c_[n["values"]])
        assert key == pytest.approx(np.exp(model.score([[n["x"]]])))
