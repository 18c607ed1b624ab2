import numpy as np
import pytest
from sklearn.metrics import r2_score, root_mean_squared_error

from tests.problems.draws import draws


def test_least_squares_line():
    for key, n in draws("least_squares_line"):
        assert key == pytest.approx(np.polyfit(n["ages"], n["prices"], 1))


def test_typical_miss():
    for key, n in draws("typical_miss"):
        assert key == pytest.approx(root_mean_squared_error(n["prices"], n["predictions"]))


def test_r_squared_from_a_plot():
    for key, n in draws("r_squared_from_a_plot"):
        x, y = np.transpose(n["points"])
        assert key == pytest.approx(r2_score(y, n["w"] * x + n["b"]))
