import numpy as np
import pytest
from scipy import stats
from scipy.stats import rv_histogram
from sklearn.neighbors import KernelDensity

from tests.problems.draws import draws, parts_of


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


def test_density_after_a_change():
    def measured(values, h, x):
        return np.array([stats.norm.pdf(x, values, h).mean(), stats.norm.cdf(x, values, h).mean()])

    values = np.linspace(0, 10, 100)
    for _, key, _, n in parts_of("density_after_a_change"):
        c, x = n["c"], n["x"]
        far = np.r_[values, np.full(100 * (c - 1), 1000)]
        after = measured(
            *[(c * values, c, c * x), (values.repeat(c), 1, x), (far, 1, x)][n["case"]]
        )
        assert key == pytest.approx(after / measured(values, 1, x) * [n["height"], n["percent"]])
