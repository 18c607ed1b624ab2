import numpy as np
import pytest
from scipy.optimize import approx_fprime
from scipy.special import expit, logit
from sklearn.metrics import log_loss
from tests.problems.test_05_neighbours import draws


def test_shifted_probability():
    for key, n in draws("shifted_probability"):
        assert key == pytest.approx(expit(logit(n["p"]) + n["weight"] * n["rise"]))


def test_log_loss_of_four():
    for key, n in draws("log_loss_of_four"):
        assert key == pytest.approx(log_loss(n["labels"], n["chances"]))


def test_logistic_step():
    def loss(line, n):
        return log_loss(n["labels"], expit(np.polyval(line, n["xs"])))

    for key, n in draws("logistic_step"):
        start = np.array([n["w"], n["b"]], dtype=float)
        measured = approx_fprime(start, loss, 1e-7, n)
        assert key == pytest.approx(start - n["rate"] * measured, abs=1e-5)
