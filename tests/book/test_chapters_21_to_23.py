"""What chapters 21 to 23 say or draw, beyond the numbers that their cells print."""

from itertools import combinations
from pathlib import Path

import nbformat
import numpy as np
import pytest

from lecture_ml import KNeighborsRegressor, StandardScaler, make_pipeline, plots
from lecture_ml.chapters.ch21_logistic.demos import _held_out, _tumours
from lecture_ml.datasets import load_concrete, load_penguins
from lecture_ml.metrics import root_mean_squared_error as rmse
from lecture_ml.model_selection import train_test_split
from lecture_ml.plots.narrow import WIDTHS, reflow
from lecture_ml.plots.penalties import channel_weights

BEYOND = Path(__file__).parents[2] / "book/beyond"


def run(slug, *marks, **names):
    """Run the chapter's cells that hold one of the marks, and return their variables."""
    names |= {"np": np, "plots": plots}
    for cell in nbformat.read(BEYOND / f"{slug}.ipynb", 4).cells:
        if cell.cell_type == "code" and any(mark in cell.source for mark in marks):
            exec(cell.source, names)
    return names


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


def test_more_penguins_help_many_neighbours_and_hardly_help_one():
    penguins = load_penguins()
    X, y = penguins.X[:, :3], penguins.column("body mass")

    def error(k, n, seed):
        A, B, a, b = train_test_split(X, y, train_size=n, test_size=80, random_state=seed)
        model = make_pipeline(StandardScaler(), KNeighborsRegressor(k))
        return rmse(b, model.fit(A, a).predict(B))

    one, many = (
        np.mean([error(k, 240, seed) / error(k, 60, seed) for seed in range(10)]) for k in (1, 21)
    )
    assert many < 0.9 < one


def test_a_tiny_weight_gets_a_dot_and_a_zero_gets_none():
    ax = plots.panels()
    channel_weights(ax, np.array([150, 0, 0.01]), "lasso")
    (dots,) = (line for line in ax.lines if line.get_marker() == "o")
    assert list(dots.get_xdata()) == [1, 3]


def test_recipes_that_differ_only_by_rounding_are_one_mix():
    names = run("23_boosting", "def first_like", concrete=load_concrete())
    recipes, mix = names["recipes"], names["mix"]
    alike = np.abs(recipes[:, None] - recipes).max(axis=2) <= 1
    assert np.array_equal(mix[:, None] == mix, alike)
