"""Pictures that are not a plane of examples: histograms, bars, curves, matrices and digits."""

from collections.abc import Callable, Mapping
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba

from lecture_ml.core.types import Data
from lecture_ml.plots.labels import listed
from lecture_ml.plots.style import BLUE, COLOURS, HATCHES, INK, LINES, MARKERS, class_styles


def histograms(ax: Axes, values: Data, y: Data, xlabel: str, bins: Data = 20) -> None:
    """Draw one feature's histogram for each class, on shared bins."""
    values, edges = np.asarray(values), np.histogram_bin_edges(values, bins)
    for label, (colour, _) in class_styles(y).items():
        counts, _ = np.histogram(values[np.asarray(y) == label], edges)
        hatch = HATCHES[COLOURS.index(colour) % len(HATCHES)]
        look: dict[str, Any] = {
            "facecolor": to_rgba(colour, 0.3),
            "edgecolor": colour,
            "linewidth": 1.3,
        }
        ax.stairs(counts, edges, fill=True, hatch=hatch, label=listed(label), **look)
    ax.set(xlabel=xlabel, ylabel="examples")
    ax.yaxis.get_major_locator().set_params(integer=True)  # type: ignore[call-arg]


def bars(
    ax: Axes, values: Mapping[str, float], xlabel: str, fmt: str | Callable[[float], str] = "{:.2f}"
) -> None:
    """Draw a horizontal bar for each name, first on top, with its value written at the end."""
    drawn = ax.barh(range(len(values)), list(values.values()), color=BLUE, height=0.65)
    ax.bar_label(drawn, fmt=fmt, padding=3, size=10)
    ax.set_yticks(range(len(values)), list(values))
    ax.set(xlabel=xlabel, ylim=(len(values) - 0.4, -0.6), xmargin=0.16)


def curves(ax: Axes, x: Data, series: Mapping[str, Data], xlabel: str, ylabel: str) -> None:
    """Draw named curves over x, each with its own colour, dash and, if x is short, marker."""
    looks = zip(COLOURS, cycle(LINES), MARKERS if len(x) <= 30 else cycle([""]))
    for (name, values), (colour, dash, marker) in zip(series.items(), looks):
        label = listed(name) if len(series) > 1 else None
        ax.plot(x, values, color=colour, linestyle=dash, marker=marker, markersize=5, label=label)
    ax.set(xlabel=xlabel, ylabel=ylabel)


def matrix(
    ax: Axes, counts: Data, classes: Data, xlabel: str = "predicted", ylabel: str = "true class"
) -> None:
    """Draw a square table of counts, such as a confusion matrix, darker where it is larger."""
    counts, places = np.asarray(counts), np.arange(len(classes))
    edges = np.arange(len(classes) + 1) - 0.5
    ax.pcolormesh(edges, edges, counts, cmap="Blues", vmin=0, edgecolors="white", linewidth=1)
    for (row, column), count in np.ndenumerate(counts):
        if count or len(classes) <= 4:
            colour = "white" if count > 0.6 * counts.max() else INK
            size = 13 if len(classes) <= 4 else 11 if len(classes) <= 10 else 9
            ax.text(column, row, f"{count:g}", ha="center", va="center", color=colour, size=size)
    ax.set_xticks(places, [str(c) for c in classes])
    ax.set_yticks(places, [str(c) for c in classes])
    ax.set(xlabel=xlabel, ylabel=ylabel, xlim=edges[[0, -1]], ylim=edges[[-1, 0]], aspect="equal")
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)


def digits(ax: Axes, images: Data, captions: Data = None, columns: int = 10) -> None:
    """Draw rows of 784 pixels as a sheet of 28 x 28 pictures, with a caption under each."""
    images = np.reshape(images, (-1, 28, 28))
    columns, step = min(columns, len(images)), 30 if captions is None else 39
    sheet = np.zeros((step * -(-len(images) // columns), 30 * columns))
    for i, image in enumerate(images):
        top, left = step * (i // columns), 30 * (i % columns)
        sheet[top + 1 : top + 29, left + 1 : left + 29] = image
        if captions is not None:
            ax.text(left + 14.5, top + 29, str(captions[i]), ha="center", va="top", size=10)
    ax.imshow(sheet, cmap="gray_r", vmin=0, interpolation="nearest")
    ax.set_axis_off()
