import numpy as np
import pytest
from scipy.stats import binom
from sklearn.dummy import DummyClassifier
from sklearn.impute import SimpleImputer
from sklearn.metrics import accuracy_score, balanced_accuracy_score

from lecture_ml import problems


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
