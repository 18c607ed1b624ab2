"""What chapter 25 says of its demos."""

from itertools import product

import numpy as np
import pytest

from lecture_ml import demos
from lecture_ml.chapters.ch25_fairness.demos import _RATES, _applicants, _rates_holding
from lecture_ml.metrics import rate_by_group
from tests.demos.captions import caption_of


def gaps(black, other, seed):
    """Black minus white: flagged, TPR, FPR and precision."""
    y, group, p = _applicants(seed)
    flagged = p >= np.where(group == "Black", black, other)
    rates = [rate_by_group(y, flagged.astype(int), group, rate=rate) for rate in _RATES.values()]
    return np.array([rate["Black"].rate - rate["white"].rate for rate in rates])


def test_the_caption_gives_the_gaps():
    caption = caption_of("threshold_for_each_group")
    assert "flagged 8, TPR 1, FPR 1, precision 31" in caption(black=0.4)
    assert "flagged −1, TPR −21" in caption(black=0.6)


@pytest.mark.parametrize("seed", range(10))
def test_thresholds_can_match_the_errors_or_the_selection_and_never_everything(seed):
    flagged, tpr, fpr, precision = gaps(0.4, 0.2, seed)
    assert abs(tpr) < 0.05 and abs(fpr) < 0.02 and flagged > 0.06 and precision > 0.2
    flagged, tpr, _, _ = gaps(0.6, 0.2, seed)
    assert abs(flagged) < 0.03 and tpr < -0.15
    sliders = demos.get("threshold_for_each_group").controls
    assert all(abs(gaps(*pair, seed)).max() > 0.05 for pair in product(*sliders.values()))


def test_each_criterion_breaks_the_others_unless_the_base_rates_agree():
    caption = caption_of("three_criteria")
    broken = {
        "selection": "TPR, FPR, precision",
        "errors": "flagged, precision",
        "precision": "flagged, TPR, FPR",
    }
    for equal, rates in broken.items():
        assert "all four rates agree" in caption(equal=equal)
        assert caption(equal=equal, base_rate=0.2).endswith(f"differ: {rates}.")
        for (near, far), name in product([(0.2, 0.1), (0.4, 0.5)], rates.split(", ")):
            small, large = (np.ptp([*_rates_holding(equal, b)[name].values()]) for b in (near, far))
            assert 0.02 < small < large


def test_with_equal_errors_precision_falls_with_the_base_rate():
    precision = _rates_holding("errors", 0.1)["precision"]
    assert precision["group B"] < precision["group A"]
