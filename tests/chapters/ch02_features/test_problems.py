import pytest
from sklearn.feature_selection import f_classif
from sklearn.preprocessing import StandardScaler

from lecture_ml import problems


def draws(name):
    return [(draw.key, draw.numbers) for draw in map(problems.get(name).draw, range(30))]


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
