import numpy as np
import pytest
from sklearn.dummy import DummyClassifier
from sklearn.metrics import zero_one_loss

from lecture_ml import problems


def draws(name):
    return [(draw.key, draw.numbers) for draw in map(problems.get(name).draw, range(30))]


def test_rule_error():
    for key, n in draws("rule_error"):
        X, good = np.array([x[:2] for x in n["loans"]]), [x[2] == "good" for x in n["loans"]]
        passes = np.all(np.greater_equal(X, [n["income"], n["assets"]]), axis=1)
        assert key == pytest.approx(zero_one_loss(good, passes))


def test_baseline_accuracy():
    for key, n in draws("baseline_accuracy"):
        train, test = (np.repeat(range(3), n[part]) for part in ("train", "test"))
        assert key == pytest.approx(DummyClassifier().fit(train, train).score(test, test))


def test_train_then_test():
    def mistakes(loans, t):
        x, y = zip(*loans)
        return zero_one_loss(y, np.where(np.array(x) >= t, "good", "bad"), normalize=False)

    for (t, count), n in draws("train_then_test"):
        others = [mistakes(n["train"], other) for other in n["candidates"] if other != t]
        assert mistakes(n["train"], t) < min(others) and count == mistakes(n["test"], t)
