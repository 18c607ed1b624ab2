import re

import numpy as np
import pytest
from sklearn import metrics
from sklearn.metrics import precision_recall_fscore_support

from tests.problems.draws import draws, parts_of


def labels(tn, fp, fn, tp):
    return np.repeat([[0, 0, 1, 1], [0, 1, 0, 1]], [tn, fp, fn, tp], axis=1)


def test_three_rates():
    for key, n in draws("three_rates"):
        precisions, recalls, _, _ = metrics.precision_recall_fscore_support(*labels(**n))
        assert key == pytest.approx([recalls[1], recalls[0], precisions[1]])


def test_balance_and_f1():
    for key, n in draws("balance_and_f1"):
        scores = (metrics.balanced_accuracy_score, metrics.f1_score)
        assert key == pytest.approx([score(*labels(**n)) for score in scores])


def test_area_from_scores():
    for key, n in draws("area_from_scores"):
        y = np.arange(9) < len(n["positives"])
        assert key == pytest.approx(metrics.roc_auc_score(y, n["positives"] + n["negatives"]))


def test_rates_in_another_clinic():
    def rates(weights):
        return precision_recall_fscore_support(
            [0, 0, 1, 1], [0, 1, 0, 1], sample_weight=weights, average="binary"
        )[:2]

    for draw, (recall, option), why, n in parts_of("rates_in_another_clinic"):
        tn, fp, fn, tp = n["counts"]
        ill, healthy = map(int, re.findall(r"(\d+) (?:ill|healthy) people", draw.task))
        up, down = ill / (fn + tp), healthy / (tn + fp)
        (before, _), (after, found) = (
            rates(n["counts"]),
            rates([tn * down, fp * down, fn * up, tp * up]),
        )
        assert recall == pytest.approx(100 * found)
        assert option == (3 if after == pytest.approx(before) else 1 if after > before else 2)
        assert why.startswith(["A larger", "A smaller", "The same"][option - 1])
