"""What chapter 21 says or draws, beyond the numbers that its cells print."""

from itertools import combinations

import numpy as np
import pytest

from lecture_ml import LogisticRegression, plots
from lecture_ml.chapters.ch21_logistic.demos import _held_out, _tumours
from lecture_ml.plots.narrow import WIDTHS, reflow
from tests.chapters.cells import run

ten_seeds = pytest.mark.parametrize("seed", range(10))


def test_the_four_losses_keep_their_labels_apart_on_a_phone(monkeypatch):
    monkeypatch.setattr(plots, "show", lambda *_, **__: None)
    ax = run("21_logistic", "def sigmoid", "loss_of_one")["ax"]
    reflow(ax.figure, min(WIDTHS))
    ax.figure.canvas.draw()
    boxes = [text.get_window_extent().padded(5) for text in ax.texts]
    assert len(boxes) == 4 and not any(a.overlaps(b) for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("seed", range(10))
def test_naive_bayes_is_far_cheaper_at_one_in_a_million_than_at_the_formulas_threshold(seed):
    y, p = _tumours()[1], _held_out(30, seed)["naive Bayes"]
    tiny, formula = (np.sum(np.where(y, 9 * (p < cut), p >= cut)) for cut in (1e-6, 0.1))
    assert tiny < formula / 2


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
