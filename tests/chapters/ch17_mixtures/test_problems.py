import numpy as np
import pytest
from scipy.special import softmax

from lecture_ml import problems
from lecture_ml.density.mixture import count_parameters


def draws(name):
    return [(draw.key, draw.numbers) for draw in map(problems.get(name).draw, range(30))]


def test_share_an_example():
    for key, n in draws("share_an_example"):
        log_joint = np.log([n["weight"], 1 - n["weight"]]) + np.log(n["densities"])
        assert key == pytest.approx(softmax(log_joint)[0])


def test_refit_a_component():
    for key, n in draws("refit_a_component"):
        x, r = n["values"], n["shares"]
        expected = [np.mean(r), np.average(x, weights=r), np.cov(x, aweights=r, bias=True).item()]
        assert key == pytest.approx(expected)


def test_bic_by_hand():
    for key, n in draws("bic_by_hand"):
        penalty = count_parameters(n["k"], n["d"]) * np.log(n["n"])
        assert key == pytest.approx(penalty - 2 * n["log_likelihood"], abs=0.05)
