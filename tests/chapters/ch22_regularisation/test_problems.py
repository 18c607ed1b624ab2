import numpy as np
import pytest
from scipy.linalg import hadamard
from sklearn.linear_model import Lasso, Ridge

from tests.problems.draws import draws, parts_of


def test_error_parts():
    for key, n in draws("error_parts"):
        predictions, labels = np.array(n["predictions"]), n["truth"] + n["noise"] * np.r_[-1, 1]
        error = np.mean(np.subtract.outer(labels, predictions) ** 2)
        assert key == pytest.approx(
            [np.mean(predictions - n["truth"]) ** 2, predictions.var(), error]
        )


def test_ridge_slope():
    for key, n in draws("ridge_slope"):
        model = Ridge(n["alpha"]).fit(np.c_[n["x"]], n["y"])
        assert [key, 0] == pytest.approx([*model.coef_, model.intercept_])


def test_lasso_survivors():
    X = hadamard(8)[:, 1:5].astype(float)  # standardised and uncorrelated
    for key, n in draws("lasso_survivors"):
        assert key == pytest.approx(Lasso(n["alpha"]).fit(X, X @ n["weights"]).coef_)


def test_advice_from_a_learning_curve():
    for draw, (room, advice), why, n in parts_of("advice_from_a_learning_curve"):
        plot = draw.worked.setting[1]
        validation, training = (line[-1][1] for line in plot.lines.values())
        assert room == validation - n["noise"] and {validation, training} <= set(plot.y.ticks)
        assert advice == (
            1 if validation - training > 5 else 2 if training > 1.5 * n["noise"] else 3
        )
        assert ["is variance", "is bias", "near the noise"][advice - 1] in why
