"""Draw every demo at each control's every value."""

from math import prod

import numpy as np
import pytest

from lecture_ml.demos import all_demos

MOST_FRAMES = 100  # the site draws every combination of values


def one_control_at_a_time(demo):
    for name, values in demo.controls.items():
        yield [demo.start | {name: value} for value in values]


def assert_nothing_is_clipped_or_covered(figure, values):
    renderer, page = figure.canvas.get_renderer(), figure.bbox.padded(3)
    panels = [ax.get_tightbbox(renderer) for ax in figure.axes]
    legends = [legend.get_window_extent(renderer) for legend in figure.legends]
    for box in panels + legends:
        assert page.contains(*box.min) and page.contains(*box.max), f"clipped at {values}"
    assert not any(a.padded(-8).overlaps(b) for a in legends for b in panels), f"legend: {values}"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "demo", all_demos(), ids=lambda demo: f"{demo.draw.__module__.split('.')[-2]}-{demo.name}"
)
def test_demo(demo):
    assert prod(map(len, demo.controls.values())) <= MOST_FRAMES
    stage = demo.stage()
    for sweep in one_control_at_a_time(demo):
        pictures = set()
        for values in sweep:
            assert len(stage.set(values).split()) >= 4, "a frame is read out in a sentence"
            pictures.add(hash(stage.picture().tobytes()))
            if values in (sweep[0], sweep[-1]):
                assert_nothing_is_clipped_or_covered(stage.figure, values)
        assert len(pictures) > 1, f"a control changes nothing: {sweep}"

    # The reused figure shows what a new one, drawn by matplotlib in the ordinary way, shows.
    fresh = demo.figure(**values)
    fresh.canvas.draw()
    expected = np.asarray(fresh.canvas.buffer_rgba())[..., :3].astype(int)
    differing = np.abs(np.asarray(stage.picture()) - expected).max(axis=2) > 60
    assert differing.mean() < 0.001, "something is left over from an earlier frame"
