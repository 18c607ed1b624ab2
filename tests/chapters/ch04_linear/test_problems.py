import numpy as np
import pytest
from sklearn.linear_model import Perceptron

from lecture_ml import FisherDiscriminant, problems


def draws(name):
    return [(draw.key, draw.numbers) for draw in map(problems.get(name).draw, range(30))]


def test_score_and_distance():
    for (score, distance), n in draws("score_and_distance"):
        to_line = np.linalg.lstsq([n["w"]], [-n["b"] - np.dot(n["w"], n["x"])], rcond=None)[0]
        assert distance == pytest.approx(np.linalg.norm(to_line))
        assert score == pytest.approx(-np.dot(n["w"], to_line))


def test_fishers_line():
    for key, n in draws("fishers_line"):
        half = np.linalg.cholesky(n["scatter"]).T / 2  # four copies make up the scatter
        X = np.vstack([m + sign * half for m in (n["m0"], n["m1"]) for sign in (1, -1)])
        model = FisherDiscriminant().fit(X, [0] * 4 + [1] * 4)
        assert key == pytest.approx([*model.coef_[0], *model.intercept_])


def test_perceptron_pass():
    for key, n in draws("perceptron_pass"):
        rows = np.array(n["rows"])
        model = Perceptron(shuffle=False).partial_fit(rows[:, :2], rows[:, 2], classes=[-1, 1])
        assert key == [*model.coef_[0], *model.intercept_]
