import numpy as np
import pytest
from scipy import special
from scipy.optimize import approx_fprime
from scipy.special import expit, logit
from sklearn.metrics import log_loss

from tests.problems.draws import draws, parts_of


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


def test_probability_after_a_change():
    for _, (boundary, option), _, n in parts_of("probability_after_a_change"):
        w, c = n["w"], n["c"]
        b = -w * n["boundary"]
        new_w, new_b = [(c * w, c * b), (-w, -b), (w, b + c * w), (w, b - c * w)][n["case"]]
        assert special.expit(new_w * boundary + new_b) == 0.5
        before, after = special.expit([w * n["x"] + b, new_w * n["x"] + new_b])
        assert before != after and option == (1 if after > before else 2)
