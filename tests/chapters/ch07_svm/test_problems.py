import numpy as np
import pytest
from sklearn import svm
from sklearn.metrics import hinge_loss
from sklearn.metrics.pairwise import polynomial_kernel
from sklearn.svm import SVC

from tests.problems.draws import draws, parts_of, separable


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


def test_margin_after_one_more():
    for draw, (score, outcome), why, _ in parts_of("margin_after_one_more"):
        plot = draw.worked.setting[1]
        positives, negatives, new = plot.points.values()
        X, y = np.array(positives + negatives + new), np.array([1] * 4 + [0] * 4 + [1])
        old = svm.SVC(kernel="linear", C=1e4, tol=1e-6).fit(X[:-1], y[:-1])
        assert old.decision_function(new)[0] == pytest.approx(score, abs=1e-3)
        assert old.decision_function(plot.lines["score +1"]) == pytest.approx([1, 1], abs=1e-3)
        assert (outcome == 3) == (not separable(X, y)) == why.startswith("No straight")
        if outcome != 3:
            refitted = svm.SVC(kernel="linear", C=1e4, tol=1e-6).fit(X, y)
            narrower = np.linalg.norm(refitted.coef_) > np.linalg.norm(old.coef_) + 0.01
            assert outcome == (2 if narrower else 1)
