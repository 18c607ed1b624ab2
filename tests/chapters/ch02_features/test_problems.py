import numpy as np
import pytest
from sklearn.feature_selection import f_classif
from sklearn.preprocessing import StandardScaler

from lecture_ml import problems
from tests.problems.draws import draws, parts_of


def test_score_a_feature():
    for key, n in draws("score_a_feature"):
        F, _ = f_classif([[x] for x in n["hoppers"] + n["katydids"]], [0] * 4 + [1] * 4)
        assert key == pytest.approx(F[0] / 3)  # for two classes of m, F is (m - 1) J


def test_standardise_a_newcomer():
    for key, n in draws("standardise_a_newcomer"):
        X = list(zip(n["heights"], n["weights"]))
        assert key == pytest.approx(StandardScaler().fit(X[:2]).transform(X[2:])[0])


def test_the_key_is_the_one_step_with_a_flaw():
    flaws = ["all the columns", "alphabetical", "copy the last", "deviations of all"]
    flaws += ["their own means", "scores on the test rows", "accuracy on those rows"]
    for draw in map(problems.get("flaw_in_preparation").draw, range(30)):
        (flawed,) = (line for line in draw.task.splitlines() if any(f in line for f in flaws))
        assert flawed.startswith(f"| {draw.key} ")


def test_score_after_a_change():
    for _, key, why, n in parts_of("score_after_a_change"):
        noise, c = np.array([-1, 1]) * n["spread"], n["c"]
        means = np.array([[0], [n["spread"] * (2 * n["score"]) ** 0.5]])
        x = [c * (means + noise), means + noise + c, means + c * noise, c * means + noise][
            n["case"]
        ]
        F, _ = f_classif(x.reshape(-1, 1), [0, 0, 1, 1])
        assert key == pytest.approx([x[0].std(), F[0]])
        assert ("as much as" in why) == (key[1] == n["score"])
        assert ("overlap less" in why) == (key[1] > n["score"])
