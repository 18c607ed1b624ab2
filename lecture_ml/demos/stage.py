"""Draw a demo's frames quickly, by reusing one figure.

Most of the cost of a matplotlib figure is in its layout, ticks, labels and legend, which seldom
change when a slider moves. So they are kept, as pixels, and only the data is drawn again.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from PIL import Image

from lecture_ml.core.types import Array
from lecture_ml.plots.figures import add_legend, figure_of, legend_entries, panels
from lecture_ml.plots.narrow import content_boxes, count_clashes, reflow, scenery_boxes


class Stage:
    """One figure, laid out for the first frame so that the panels never jump.

    With a ``width``, in inches, it is laid out for a phone.
    """

    def __init__(
        self,
        draw: Callable[..., str],
        layout: dict[str, Any],
        start: dict[str, Any],
        width: float | None = None,
    ) -> None:
        self.figure, self._draw = figure_of(panels(**layout)), draw
        self._axes = list(self.figure.axes)
        self._legend: list[Any] = []
        self._backdrop: tuple[Any, Any] = (None, None)
        self._scenery: Array | None = None  # the boxes of the backdrop's labels, once measured
        self.set(start)
        if width:
            reflow(self.figure, width)
            add_legend(self.figure)
        self.figure.get_layout_engine().execute(self.figure)  # type: ignore[union-attr]
        self.figure.set_layout_engine(None)

    def set(self, values: dict[str, Any]) -> str:
        """Replace the figure's content with the frame for these values. Return its caption."""
        self.figure.texts.clear()
        for ax in self._axes:
            _wipe(ax)
        caption = self._draw(*self._axes, **values)
        legend = [(label, _look(item)) for label, item in legend_entries(self.figure).items()]
        if legend != self._legend:
            add_legend(self.figure)
            self._legend = legend
        return caption

    def picture(self) -> Image.Image:
        """Return the pixels of the current frame."""
        canvas: Any = self.figure.canvas
        for ax in self._axes:
            ax.apply_aspect()
        scenery = (self._legend, [text.get_text() for text in self.figure.texts])
        key = (*scenery, [_frame_of(ax) for ax in self._axes])
        content = [artist for ax in self._axes for artist in _content(ax)]
        if key == self._backdrop[0]:
            canvas.restore_region(self._backdrop[1])
        else:
            for artist in content:
                artist.set_animated(True)  # which leaves it out of the backdrop
            canvas.draw()
            self._backdrop = (key, canvas.copy_from_bbox(self.figure.bbox))
            self._scenery = None
        for artist in content:
            artist.set_animated(False)
            self.figure.draw_artist(artist)
        return Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")

    def clashes(self) -> int:
        """Count the labels of the last picture that run off its edge or into each other."""
        if self._scenery is None:
            self._scenery = scenery_boxes(self.figure)
        return count_clashes(self.figure, np.vstack([self._scenery, content_boxes(self.figure)]))


def _data(ax: Axes) -> list[Artist]:
    return [*ax.images, *ax.patches, *ax.collections, *ax.lines, *ax.artists, *ax.texts]


def _content(ax: Axes) -> list[Artist]:
    """What is drawn anew for each frame, in matplotlib's order."""
    wanted = {*_data(ax), ax.title, *(ax.spines.values() if ax.axison else [])}
    return sorted((a for a in ax.get_children() if a in wanted), key=Artist.get_zorder)


def _wipe(ax: Axes) -> None:
    """Empty the Axes. ``ax.clear()`` would also throw away the ticks, which are slow to make."""
    for artist in _data(ax):
        artist.remove()
    ax.containers.clear()
    ax.title.set_text("")
    ax.set_prop_cycle(None)
    ax.relim()
    ax.set_autoscale_on(True)


def _frame_of(ax: Axes) -> tuple[Any, ...]:
    """Everything that decides how an empty Axes looks."""

    def ticks(axis: Axis) -> tuple[Any, ...]:
        places = list(axis.get_majorticklocs())
        return axis.get_label_text(), places, axis.get_major_formatter().format_ticks(places)

    return ax.axison, ax.bbox.bounds, ax.viewLim.bounds, ticks(ax.xaxis), ticks(ax.yaxis)


def _look(handle: Any) -> str:
    """The colours of a legend entry, to notice when one changes under the same label."""
    getters = ("get_facecolor", "get_edgecolor", "get_color")
    return str([np.ravel(getattr(handle, g)())[:3].tolist() for g in getters if hasattr(handle, g)])
