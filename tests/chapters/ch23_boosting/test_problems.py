import numpy as np
import pytest
from sklearn import dummy, ensemble
from sklearn.tree import DecisionTreeRegressor

from tests.problems.draws import check_the_bug, draws, parts_of


def stump(x, y):
    return DecisionTreeRegressor(max_depth=1).fit(np.c_[x], y)


def test_stump_from_a_plot():
    for key, n in draws("stump_from_a_plot"):
        tree = stump(n["x"], n["y"]).tree_
        assert key == pytest.approx([tree.threshold[0], *tree.value[1:, 0, 0]])


def test_boosting_round():
    for key, n in draws("boosting_round"):
        leaf = [0, 0, 1, 1]
        step = stump(leaf, np.subtract(n["labels"], n["fitted"])).predict(np.c_[leaf])
        assert key == pytest.approx(n["fitted"] + n["rate"] * step)


def test_boosted_strength():
    for key, n in draws("boosted_strength"):
        answers = [
            stump([t - 1, t + 1], leaves).predict([[n["sample"][name]]])[0]
            for name, t, *leaves in n["stumps"]
        ]
        assert key == pytest.approx(n["start"] + n["rate"] * sum(answers))


def test_boosting_bug():
    for draw, _, _, n in parts_of("boosting_bug"):
        start = dummy.DummyRegressor(strategy="constant", constant=n["start"])
        model = ensemble.GradientBoostingRegressor(n_estimators=2, learning_rate=0.5, init=start)
        meant = model.fit([[0], [0]], [n["y1"], n["y2"]]).predict([[0]])[0]
        check_the_bug(draw, "F", meant, y1=n["y1"], y2=n["y2"], F=n["start"], rate=0.5)
