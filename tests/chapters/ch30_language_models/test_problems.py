import numpy as np
import pytest
from scipy.special import softmax
from sklearn.metrics import log_loss

from lecture_ml import problems
from lecture_ml.text import NGramModel


def draws(name):
    return [(draw.key, draw.numbers) for draw in map(problems.get(name).draw, range(30))]


def test_smoothed_probability():
    for key, n in draws("smoothed_probability"):
        text = [t for letter, count in n["counts"].items() for t in ("context", letter) * count]
        unseen = [str(i) for i in range(n["size"] - len(set(text)))]
        model = NGramModel(2, smoothing="add", vocabulary=unseen).fit(text)
        assert key == pytest.approx(model.probabilities(["context", n["token"]])[1])


def test_text_cross_entropy():
    for key, n in draws("text_cross_entropy"):
        assert key == pytest.approx(log_loss([1, 1, 1], n["chances"], labels=[0, 1]))


def test_tempered_probabilities():
    for key, n in draws("tempered_probabilities"):
        assert key == pytest.approx(softmax(np.log(n["chances"]) / n["temperature"]))
