import numpy as np
import pytest
from scipy import stats
from scipy.stats import binom
from sklearn.dummy import DummyClassifier
from sklearn.impute import SimpleImputer
from sklearn.metrics import accuracy_score, balanced_accuracy_score

from lecture_ml import problems
from tests.problems.draws import parts_of


def draws(name):
    return list(map(problems.get(name).draw, range(30)))


def test_baseline_of_a_file():
    for draw in draws("baseline_of_a_file"):
        y = np.repeat(*map(list, zip(*draw.numbers["birds"].items())))
        guesses = DummyClassifier().fit(y, y).predict(y)
        expected = [accuracy_score(y, guesses), balanced_accuracy_score(y, guesses)]
        assert draw.key == pytest.approx(expected)


def test_balanced_margin():
    for draw in draws("balanced_margin"):
        n = draw.numbers
        pairs = [(n["found"], n["faulty"]), (n["cleared"], n["sound"])]
        variance = sum(binom.var(size, hits / size) / (2 * size) ** 2 for hits, size in pairs)
        assert draw.key == pytest.approx(2 * np.sqrt(variance))


def test_median_for_a_gap():
    for draw in draws("median_for_a_gap"):
        train, new = (np.array(draw.numbers[part], float)[:, None] for part in ("train", "new"))
        filled = SimpleImputer(strategy="median").fit(train).transform(new)
        assert [draw.key] == filled[np.isnan(new)].tolist()


def test_flaw_in_a_project():
    signs = [
        "Keep the ref",
        "strongest",
        "of the rows at",
        "own class",
        "its own",
        "best score",
        "Refit",
    ]
    for draw in draws("flaw_in_a_project"):
        assert [i for i, sign in enumerate(signs, 1) if sign in draw.task] == [draw.key]


def test_step_after_a_report():
    for _, (baseline, step), why, n in parts_of("step_after_a_report"):
        assert baseline * n["n"] == 100 * n["stay"]
        low, high = (
            100 * k / n["n"] for k in stats.binom.interval(0.95, n["n"], n["accuracy"] / 100)
        )
        expected = (
            1 if n["alone"] > 95 else 4 if low > baseline + 3 else 2 if high > baseline + 5 else 3
        )
        assert (
            step == expected
            and ["after the outcome", "so wide", "is narrow", "is ahead"][step - 1] in why
        )
