import numpy as np
import pytest
from scipy import stats
from scipy.special import softmax

from lecture_ml.density.mixture import count_parameters
from tests.problems.draws import draws, parts_of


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


def test_responsibility_by_reasoning():
    for draw, (z, share), why, n in parts_of("responsibility_by_reasoning"):
        _, weights, means, sigmas = np.transpose(draw.worked.setting[1].rows)
        densities = stats.norm.pdf(n["x"], means, sigmas)
        assert z == (means[1] - n["x"]) / sigmas[1]
        assert share == pytest.approx(weights[0] * densities[0] / (weights @ densities), abs=0.002)
        assert ("same density" in why) == np.isclose(*densities)
        if "that mean is nearer" in why:
            assert abs(means - n["x"]).argmin() == sigmas.argmin() == densities.argmin()
