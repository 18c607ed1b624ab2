"""What chapter 20 says of its demo."""

import re

import pytest

from lecture_ml.chapters.ch20_own_data.demos import _studies
from tests.demos.captions import caption_of


def test_reports_on_forty_rows_differ_far_more_than_their_models():
    caption = caption_of("size_of_the_file")(rows=40)
    worst, best, low, high = map(float, re.findall(r"0\.\d+", caption))
    assert "10 of them for testing" in caption
    assert worst < 0.5 < low and best > 0.9
    assert best - worst > 3 * (high - low)


@pytest.mark.parametrize("rows", [40, 400])
def test_about_four_times_the_rows_halve_the_spread(rows):
    larger = min(size for size in _studies() if size >= 4 * rows)
    assert _studies()[larger][:, 0].std() / _studies()[rows][:, 0].std() == pytest.approx(
        0.5, abs=0.1
    )
