"""Lay a figure out again for a phone, on which its labels would shrink past reading."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.text import Text

from lecture_ml.core.types import Array

WIDTHS = (4.0, 4.8)  # in inches, in the order in which they are tried


def reflow(figure: Figure, width: float) -> None:
    """Narrow the figure, moving onto further rows the panels that no longer fit side by side."""
    old_width, height = figure.get_size_inches()
    specs = [spec for ax in figure.axes if (spec := ax.get_subplotspec())]
    rows, columns = specs[0].get_gridspec().get_geometry() if specs else (1, 1)
    fitting = max(1, int(columns * 1.15 * width / old_width))
    is_grid = [spec.get_geometry() for spec in specs] == [
        (rows, columns, i, i) for i in range(len(figure.axes))
    ]
    if fitting < columns and is_grid:
        _label_every_panel(figure.axes, columns)
        lines = -(-columns // fitting)  # that each old row becomes
        grid = figure.add_gridspec(rows * lines, fitting)
        for i, ax in enumerate(figure.axes):
            row, column = divmod(i, columns)
            ax.set_subplotspec(grid[row * lines + column // fitting, column % fitting])
        height = 0.6 + lines * min(height - 0.3 * rows, 3.0 * rows)
    figure.set_size_inches(width, height)
    if isinstance(engine := figure.get_layout_engine(), ConstrainedLayoutEngine):
        margin = 1 - engine.get()["rect"][2]  # where "simulated data" stands
        engine.set(rect=(0, 0, 1 - margin * old_width / width, 1))


def _label_every_panel(axes: list[Axes], columns: int) -> None:
    """A panel that leant on its neighbour's axis needs its own once they have parted."""
    for i, ax in enumerate(axes):
        first, lowest = axes[i - i % columns], axes[i % columns - columns]
        if ax.get_shared_y_axes().joined(ax, first):
            ax.tick_params(labelleft=first.yaxis.get_tick_params().get("labelleft", True))
            ax.set_ylabel(ax.get_ylabel() or first.get_ylabel())
        if ax is not lowest and ax.get_shared_x_axes().joined(ax, lowest):
            ax.tick_params(labelbottom=True)
            ax.set_xlabel(ax.get_xlabel() or lowest.get_xlabel())


def clashes(figure: Figure) -> int:
    """Count the labels of a drawn figure that run off its edge, and the pairs that overlap."""
    return count_clashes(figure, np.vstack([scenery_boxes(figure), content_boxes(figure)]))


def count_clashes(figure: Figure, boxes: Array) -> int:
    """Count them among these boxes, each a row of left, bottom, right and top, in pixels."""
    low, high = boxes[:, :2] + 3, boxes[:, 2:] - 3
    outside = ((low <= 0) | (high >= figure.bbox.max)).any(axis=1)
    reaches = (low[:, None] <= high).all(axis=2)
    return int(outside.sum() + np.triu(reaches & reaches.T, 1).sum())


def content_boxes(figure: Figure) -> Array:
    """Return the boxes of the titles, and of the text inside the panels."""
    return _boxes([text for ax in figure.axes for text in (ax.title, *ax.texts)])


def scenery_boxes(figure: Figure) -> Array:
    """Return the boxes of the labels on the axes and in the legend."""
    texts = [text for legend in figure.legends for text in legend.get_texts()]
    for ax in figure.axes:
        for axis in (ax.xaxis, ax.yaxis) if ax.axison else ():
            low, high = sorted(axis.get_view_interval())
            ticks = [tick for tick in axis.get_major_ticks() if low <= tick.get_loc() <= high]
            texts += [axis.label, *(text for t in ticks for text in (t.label1, t.label2))]
    return _boxes(texts)


def _boxes(texts: list[Text]) -> Array:
    boxes = [text.get_window_extent() for text in texts if text.get_visible() and text.get_text()]
    return np.reshape([box.extents for box in boxes if box.width > 6], (-1, 4))
