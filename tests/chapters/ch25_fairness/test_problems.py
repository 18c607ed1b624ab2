import numpy as np
import pytest
from scipy.stats import binom
from sklearn.metrics import precision_score, recall_score

from tests.problems.draws import draws, parts_of

TRUTH, FLAGS = [1, 0, 1, 0], [1, 1, 0, 0]  # TP, FP, FN, TN


def test_gaps_between_groups():
    def rates(counts):
        y, flagged = np.repeat(TRUTH, counts), np.repeat(FLAGS, counts)
        fpr = 1 - recall_score(y, flagged, pos_label=0)
        return np.array([flagged.mean(), fpr, precision_score(y, flagged)])

    for key, n in draws("gaps_between_groups"):
        assert key == pytest.approx(rates(n["a"]) - rates(n["b"]))


def test_margin_of_a_gap():
    for key, n in draws("margin_of_a_gap"):
        parts, wholes = np.transpose([n["a"], n["b"]])
        means, variances = binom.stats(wholes, parts / wholes)
        assert key == pytest.approx(
            [means / wholes @ [1, -1], 2 * (variances @ wholes**-2.0) ** 0.5]
        )


def test_forced_precisions():
    for key, n in draws("forced_precisions"):
        for precision, base in zip(key, n["base_rates"], strict=True):
            rates = np.array([n["tpr"], n["fpr"], 1 - n["tpr"], 1 - n["fpr"]])
            shares = rates * np.where(TRUTH, base, 1 - base)
            assert precision == pytest.approx(precision_score(TRUTH, FLAGS, sample_weight=shares))


def test_source_of_a_gap():
    truth, flagged = np.array([1, 0, 1, 0]), np.array([1, 1, 0, 0])

    def rates(counts):
        y, flag = truth.repeat(counts), flagged.repeat(counts)
        return 100 * np.array([flag.mean(), y.mean(), flag[y == 1].mean(), flag[y == 0].mean()])

    for _, key, why, n in parts_of("source_of_a_gap"):
        selection, *causes = rates(n["a"]) - rates(n["b"])
        assert key == pytest.approx([selection, causes[2]]) and key[0] != 0
        (cause,) = np.flatnonzero(np.round(causes, 6))
        assert ["labelled as fraud", "catches", "wrongly flags"][cause] in why
        assert np.sign(causes[cause]) == np.sign(selection)
