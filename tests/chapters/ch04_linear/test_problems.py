import numpy as np
import pytest
from sklearn.linear_model import Perceptron

from lecture_ml import FisherDiscriminant
from tests.problems.draws import check_the_bug, draws, parts_of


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


def test_perceptron_bug():
    for draw, _, _, n in parts_of("perceptron_bug"):
        x, y = zip(*n["rows"])
        model = Perceptron(max_iter=1, tol=None, shuffle=False)
        model.fit([[value] for value in x], y, coef_init=[[n["w"]]], intercept_init=[n["b"]])
        check_the_bug(draw, "w", model.coef_[0, 0], rows=n["rows"], w=n["w"], b=n["b"])
