import numpy as np
import pytest
from sklearn import metrics

from tests.problems.draws import draws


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
