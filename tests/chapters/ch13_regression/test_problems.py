import numpy as np
import pytest
from sklearn.metrics import r2_score, root_mean_squared_error

from tests.problems.draws import draws, parts_of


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


def test_line_after_a_correction():
    for _, (middle, option), why, n in parts_of("line_after_a_correction"):
        x = np.array(n["xs"])
        y = (
            n["w"] * x + n["b"] + np.array([1, -2, 2, -2, 1])
        )  # residuals that leave the line as it is
        y[n["place"]] += n["change"]
        w, b = np.polyfit(x, y, 1)
        assert middle == pytest.approx(w * x.mean() + b)
        assert option == (3 if w == pytest.approx(n["w"]) else 1 if w > n["w"] else 2)
        assert ("exactly at" in why) == (option == 3) and ("left" in why) == (n["place"] < 2)
