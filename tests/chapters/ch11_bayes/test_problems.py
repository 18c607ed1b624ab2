import numpy as np
import pytest
from scipy.spatial.distance import mahalanobis
from sklearn.naive_bayes import BernoulliNB, GaussianNB

from tests.problems.draws import draws, parts_of


def test_two_clues():
    for key, n in draws("two_clues"):
        X = np.vstack([np.arange(100)[:, None] < pair for pair in zip(n["prize"], n["meeting"])])
        priors = np.array([n["spam"], 100 - n["spam"]]) / 100
        model = BernoulliNB(alpha=1e-9, class_prior=priors).fit(X, np.repeat([0, 1], 100))
        assert key == pytest.approx(model.predict_proba([[1, 1]])[0, 0])


def test_two_mahalanobis_distances():
    for key, n in draws("two_mahalanobis_distances"):
        a, slant, b = n["inverse"]
        distances = [mahalanobis(x, [0, 0], [[a, slant], [slant, b]]) for x in n["points"]]
        assert key == pytest.approx(np.square(distances))


def test_boundary_with_priors():
    for key, n in draws("boundary_with_priors"):
        X = [[mean + side * n["sigma"]] for mean in n["means"] for side in (-1, 1)]
        priors = np.array([n["odds"] if c == n["common"] else 1 for c in "AB"]) / (n["odds"] + 1)
        model = GaussianNB(priors=priors).fit(X, list("AABB"))
        assert model.predict([[key - 0.002], [key + 0.002]]).tolist() == ["A", "B"]


def test_odds_after_a_change():
    def odds(X, y, weights):
        model = BernoulliNB(alpha=1e-9).fit(X, y, sample_weight=weights)
        genuine, spam = model.predict_proba(np.ones((1, X.shape[1])))[0]
        return spam / genuine

    y, prize, second = np.indices((2, 2, 2)).reshape(3, -1)
    for _, key, _, n in parts_of("odds_after_a_change"):
        c, X = n["c"], prize[:, None]
        rate = np.where(y, n["rate"] * n["ratio"], n["rate"]) / 100
        w = (
            np.where(y, 1, n["others"])
            * np.where(prize, rate, 1 - rate)
            * np.where(second, c, 10 - c)
        )
        changes = [(X.repeat(c, 1), w), (X, w * c**y), (X, w * c), (np.c_[X, second], w)]
        new_X, new_w = changes[n["case"]]
        assert key == pytest.approx([odds(X, y, w), odds(new_X, y, new_w)])
