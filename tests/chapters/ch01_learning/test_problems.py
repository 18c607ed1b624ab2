import numpy as np
import pytest
from sklearn.dummy import DummyClassifier
from sklearn.metrics import zero_one_loss

from tests.problems.draws import draws, parts_of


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


def test_program_to_use():
    for draw, (baseline, used), why, n in parts_of("program_to_use"):
        dummy = DummyClassifier().fit([[0]] * 3, [1, 1, 0])
        y = [1] * n["good"] + [0] * (100 - n["good"])
        assert baseline == pytest.approx(100 * dummy.score([[0]] * 100, y))
        table = {name: pair for name, *pair in draw.worked.setting[1].rows}
        tested = [table[name][1] for name in "PQR"] + [baseline]
        assert tested.count(max(tested)) == 1 and tested[used - 1] == max(tested)
        train, test = table[draw.worked.parts[2].question.split()[5][0]]
        assert ("memorised" in why) == (train - test > 30) and ("both are low" in why) == (
            train < 60
        )
