"""What chapters 21 and 25 show on one sample, or on average, holds on each of ten."""

import numpy as np
import pytest

from lecture_ml import LogisticRegression
from lecture_ml.chapters.ch21_logistic.demos import _held_out, _tumours
from lecture_ml.chapters.ch25_fairness.demos import _applicants

ten_seeds = pytest.mark.parametrize("seed", range(10))


@ten_seeds
def test_the_perimeter_turns_the_radius_negative(seed):
    X, y = _tumours()
    rows = np.random.default_rng(seed).integers(0, len(y), len(y))
    before, after = (LogisticRegression(C=np.inf).fit(X[rows, :d], y[rows]) for d in (2, 3))
    assert before.coef_[0, 0] > 0 > after.coef_[0, 0]


@ten_seeds
def test_the_formulas_threshold_halves_one_cost_and_hardly_moves_another(seed):
    y = _tumours()[1]

    def saving(p):
        low, half = (np.sum(np.where(y, 9 * (p < cut), p >= cut)) for cut in (0.1, 0.5))
        return 1 - low / half

    assert saving(_held_out(2, seed)["logistic regression"]) > 0.45
    assert saving(_held_out(30, seed)["naive Bayes"]) < 0.15


@ten_seeds
def test_without_race_the_model_keeps_a_gap_and_expects_a_smaller_one_than_the_lenders(seed):
    y, group, p = _applicants(seed)
    black = group == "Black"
    assert np.mean(p[black] >= 0.5) > 3 * np.mean(p[~black] >= 0.5)
    misses = (y - p)[black]
    assert misses.mean() > 0.05 > 2 * misses.std() / np.sqrt(len(misses))
