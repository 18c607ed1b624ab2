"""Start a figure, give it its legend, and show it."""

import json
import os
import sys
import warnings
from base64 import b64encode
from collections.abc import Callable
from copy import deepcopy
from io import BytesIO
from tempfile import NamedTemporaryFile
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import PathCollection
from matplotlib.figure import Figure
from PIL import Image

from lecture_ml.plots.labels import CourseFigure, keep_dollars
from lecture_ml.plots.narrow import WIDTHS, clashes, reflow
from lecture_ml.plots.style import DPI, RC

SITE_BUILD = "LECTURE_ML_SITE_BUILD"  # set in the kernels that the site build starts
FIGURE_TYPE = "application/vnd.lecture-ml.figure"  # and this is how they hand it a figure
viewers: list[Callable[[Image.Image, str], None]] = []  # Python in the page takes figures this way


def panels(columns: int = 1, rows: int = 1, *, height: float | None = None, **options: Any) -> Any:
    """Start a figure in the course's style. Return its Axes, or a flat list of several.

    ``height`` is in inches; other options, such as ``sharey``, go to ``Figure.subplots``.
    """
    mpl.rcParams.update(RC)  # type: ignore[arg-type]
    if height is None:
        height = 4.0 if columns == rows == 1 else 0.8 + rows * min(2.8, 6.3 / columns)
    figure = CourseFigure((6.4 if columns == 1 else 7.2, height), dpi=DPI, layout="constrained")
    figure.get_layout_engine().set(w_pad=0.07, h_pad=0.07)  # type: ignore[union-attr, call-arg]
    FigureCanvasAgg(figure)
    axes = list(figure.subplots(rows, columns, squeeze=False, **options).flat)
    return axes[0] if len(axes) == 1 else axes


def show(axes: Any, alt: str, *, name: str = "") -> None:
    """Display the figure that holds these Axes. ``alt`` says in a sentence what it shows.

    On the site, that is its caption, and a chapter's slides fetch the figure by its ``name``.
    In a script, the figure opens in a window or, where there can be none, is saved.
    """
    figure = figure_of(axes)
    add_legend(figure)
    picture = to_image(figure)
    ipython = sys.modules.get("IPython")
    if not (ipython and hasattr(ipython.get_ipython(), "kernel")):
        view = viewers[-1] if viewers else _show_without_notebook
        view(picture, alt)
        return
    if os.environ.get(SITE_BUILD):
        pictures = [webp(each, quality=85) for each in (picture, for_phone(figure)) if each]
        mark = {"alt": alt, "name": name, "pictures": [b64encode(p).decode() for p in pictures]}
        ipython.display.display({FIGURE_TYPE: json.dumps(mark)}, raw=True)
        return
    about = {"width": picture.width * 100 // DPI, "alt": alt, "name": name}
    bundle = {"image/png": _png(picture), "text/plain": alt}
    ipython.display.display(bundle, metadata={"image/png": about}, raw=True)


def for_phone(figure: Figure) -> Image.Image | None:
    """Return a narrower picture of a drawn figure, or None if its labels would then collide."""
    for width in WIDTHS:
        narrow = deepcopy(figure)
        FigureCanvasAgg(narrow)
        narrow.set_dpi(DPI)
        reflow(narrow, width)
        add_legend(narrow)
        with warnings.catch_warnings(record=True, action="always") as no_room:
            picture = to_image(narrow)
        if not no_room and (not (count := clashes(narrow)) or count <= clashes(figure)):
            return picture
    return None


def webp(picture: Image.Image, *, quality: int) -> bytes:
    """Return the picture as a WebP file. A greater effort would double the time to save 6%."""
    file = BytesIO()
    picture.save(file, "webp", quality=quality, method=2)
    return file.getvalue()


def _png(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "png")
    return file.getvalue()


def _show_without_notebook(picture: Image.Image, alt: str) -> None:
    from matplotlib import pyplot

    window = pyplot.figure(figsize=(picture.width / DPI, picture.height / DPI))
    if window.canvas.required_interactive_framework:
        window.add_axes((0, 0, 1, 1)).imshow(picture).axes.set_axis_off()
        pyplot.show()
    else:
        with NamedTemporaryFile(prefix="figure-", suffix=".png", delete=False) as file:
            file.write(_png(picture))
        print(f"{alt}\nThere is no window to show this figure in, so it is saved as {file.name}")
    pyplot.close(window)


def figure_of(axes: Any) -> Figure:
    """Return the Figure of one Axes or of a list of them."""
    return (axes if isinstance(axes, Axes) else np.ravel(axes)[0]).figure  # type: ignore[return-value]


def legend_entries(figure: Figure) -> dict[str, Any]:
    """Return the first artist that carries each label."""
    entries: dict[str, Any] = {}
    for ax in figure.axes:
        for handle, label in zip(*ax.get_legend_handles_labels()):
            entries.setdefault(label, handle)
    return entries


def add_legend(figure: Figure) -> None:
    """Give the figure one legend for all its panels, below them, where it can cover no data."""
    figure.legends.clear()
    entries = legend_entries(figure)
    if not entries:
        return
    # As many columns as fit, at about 0.083 inch a letter and 0.55 for the symbol.
    widths = [0.55 + 0.083 * len(label) for label in entries]
    for n_rows in range(1, len(widths) + 1):
        columns = np.array_split(widths, -(-len(widths) // n_rows))
        if sum(column.max() for column in columns) <= figure.get_figwidth():
            break
    legend = figure.legend(
        entries.values(),
        entries.keys(),
        loc="outside lower center",
        ncols=len(columns),
        columnspacing=1.1,
        handlelength=1.7,
        handletextpad=0.4,
    )
    for handle in legend.legend_handles:
        if isinstance(handle, PathCollection):  # however faint in a crowd
            is_ring = len(handle.get_facecolor()) == 0  # not to be taken for a round marker
            handle.set_sizes([150 if is_ring else 45])
            handle.set_alpha(1)


def to_image(figure: Figure) -> Image.Image:
    """Draw the figure and return its pixels."""
    keep_dollars(figure)  # the figure may not be one of ours
    figure.canvas.draw()
    return Image.fromarray(np.asarray(figure.canvas.buffer_rgba())).convert("RGB")  # type: ignore[attr-defined]
