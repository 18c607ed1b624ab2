"""What chapter 17 says of its demos."""

import re
from itertools import product

import numpy as np
import pytest

from lecture_ml import demos, plots
from lecture_ml.chapters.ch17_mixtures.demos import _fits
from lecture_ml.datasets import load_old_faithful
from lecture_ml.plots.em import lower_bounds


def caption_of(name):
    return demos.get(name).stage().set


def number_after(words, caption):
    found = re.search(words + r" (−?[\d,]+\.\d)", caption)[1]
    return float(found.replace("−", "-").replace(",", ""))


def test_the_best_fit_by_hand_is_at_55_with_a_third_of_the_weight():
    caption, controls = caption_of("mixture_by_hand"), demos.get("mixture_by_hand").controls
    scores = {
        (mean, weight): number_after("is", caption({"mean": mean, "weight": weight}))
        for mean, weight in product(controls["mean"], controls["weight"])
    }
    assert max(scores, key=scores.get) == (55, 0.35)


def test_em_leaps_then_crawls_then_climbs_and_never_falls():
    caption = caption_of("em_step_by_step")
    captions = [caption({"step": step}) for step in range(0, 31, 2)]
    gains = np.diff([number_after("Log-likelihood", text) for text in captions])
    assert gains.min() >= 0 and gains[0] > 400 and gains[1] < 3 and gains[5] > 40
    assert captions[-1].endswith("−1,130.3. Finished.")


def test_simpler_components_are_wanted_in_greater_numbers():
    caption, bics = caption_of("mixture_how_many"), {}
    for kind, k in ("full", 2), ("tied", 3), ("diag", 4):
        text = caption({"covariance": kind, "k": k})
        assert "lowest" in text
        bics[kind] = number_after("BIC", text)
    assert abs(number_after("BIC", caption({"covariance": "diag", "k": 3})) - bics["diag"]) < 1


def test_the_demo_has_the_best_three_components_and_they_divide_one_cloud():
    (full, _, bic), (tied, _, _) = _fits()["full"][2], _fits()["tied"][2]
    assert round(bic, 1) == 2324.2
    assert np.sum(full.means_[:, 0] < 2.5) == np.sum(tied.means_[:, 0] > 3.5) == 2


def test_each_bound_touches_the_log_likelihood_and_lies_below_it():
    ax, tried = plots.panels(), np.linspace(45, 79, 341)
    lower_bounds(ax, load_old_faithful().X[:, 1], [0.35, 0.65], [76, 80], 6, tried)
    curve, *bounds = (np.array(line.get_ydata()) for line in ax.lines)
    gaps = curve - np.array(bounds)
    assert gaps.min(axis=1) == pytest.approx([0, 0], abs=0.01) and gaps.min() > -1e-9
    touches = tried[gaps.argmin(axis=1)]
    assert touches == pytest.approx([76, tried[bounds[0].argmax()]], abs=0.11)
