import numpy as np
import pytest
from sklearn.metrics import hinge_loss
from sklearn.metrics.pairwise import polynomial_kernel
from sklearn.svm import SVC

from lecture_ml import problems


def draws(name):
    return [(draw.key, draw.numbers) for draw in map(problems.get(name).draw, range(30))]


def test_margin_on_a_line():
    for key, n in draws("margin_on_a_line"):
        X = [[x] for x in n["negatives"] + n["positives"]]
        model = SVC(kernel="linear", C=1e3).fit(X, [-1, -1, 1, 1, 1])
        assert key == pytest.approx([*model.coef_[0], *model.intercept_], abs=0.005)


def test_slack_of_four():
    for key, n in draws("slack_of_four"):
        assert key == pytest.approx(4 * hinge_loss(n["labels"], n["scores"]))


def test_kernel_machine_score():
    for key, n in draws("kernel_machine_score"):
        vectors, y, alpha = zip(*n["rows"])
        kernels = polynomial_kernel([n["query"]], vectors, degree=2, gamma=1, coef0=1)[0]
        assert key == pytest.approx(kernels @ np.multiply(alpha, y) + n["b"])
