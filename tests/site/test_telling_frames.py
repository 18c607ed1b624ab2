"""The rule that chooses a demo's frames for the book."""

import numpy as np

from lecture_ml.site.work.telling import telling


def test_a_short_slider_is_shown_whole():
    assert telling([3], [{1}], lambda setting: 9 * np.array(setting), most=6) == [(0,), (1,), (2,)]


def test_frames_are_taken_where_the_picture_changes():
    settling = np.array([0, 60, 90, 99] + [100] * 27)
    assert telling([31], [{0, 30}], settling.__getitem__, most=4) == [(0,), (1,), (2,), (30,)]


def test_two_controls_make_a_grid_that_holds_the_start():
    chosen = telling([9, 4], [{4}, {1}], np.array, most=6)
    first, second = map(set, zip(*chosen))
    assert (4, 1) in chosen and (len(first), len(second), len(chosen)) == (3, 2, 6)


def test_a_picture_that_hardly_changes_is_shown_once():
    assert telling([3, 3], [{0}, {0}], lambda setting: np.array(setting) / 10, most=4) == [(0, 0)]
