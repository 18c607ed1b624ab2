"""A neural network as a diagram, and its neurons' weights as pictures."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from lecture_ml.core.types import Array, Data
from lecture_ml.plots.style import BLUE, GREY, INK

_CONNECTIONS = {1: ("#C5352F", "-"), 0: (GREY, ":"), -1: (BLUE, "--")}  # by the weight's sign


def diagram(
    ax: Axes,
    coefs: Sequence[Data],
    intercepts: Sequence[Data],
    names: Sequence[Sequence[str]],
    *,
    under: str = "bias",
) -> None:
    """Draw a small network from left to right. ``names`` has a list of names for each layer.

    A connection shows its weight. It is red if that is positive, dashed and blue if negative, and
    grey if zero. A neuron's intercept is below it, after the word ``under``.
    """
    heights = [(len(layer) - 1) / 2 - np.arange(len(layer)) for layer in names]
    for x, (layer, ys) in enumerate(zip(names, heights)):
        ax.scatter([x] * len(ys), ys, 1300, "#EEEEEE" if x else "white", edgecolors=INK, zorder=3)
        for y, name in zip(ys, layer):
            ax.text(x, y, name, ha="center", va="center", zorder=4)
    ground = {"facecolor": "white", "linewidth": 0, "pad": 2}
    for x, (W, b) in enumerate(zip(coefs, intercepts)):
        for (i, j), weight in np.ndenumerate(W):
            start, end = heights[x][i], heights[x + 1][j]
            colour, dash = _CONNECTIONS[int(np.sign(weight))]
            ax.plot([x, x + 1], [start, end], color=colour, linestyle=dash)
            along = float(start + 0.33 * (end - start))
            ax.text(x + 0.33, along, _signed(weight), ha="center", va="center", bbox=ground)
        for y, intercept in zip(heights[x + 1], b):
            below: Any = {"textcoords": "offset points", "ha": "center", "va": "top", "size": 11}
            ax.annotate(f"{under} {_signed(intercept)}", (x + 1, y), (0, -22), **below)
    top = max(ys[0] for ys in heights)
    ax.set(xlim=(-0.4, len(names) - 0.6), ylim=(-top - 0.5, top + 0.3))
    ax.set_axis_off()


def weight_pictures(ax: Axes, W: Array, columns: int = 8) -> None:
    """Draw each column of W, the 784 weights of one neuron, as a picture, with a colour bar."""
    columns, largest = min(columns, W.shape[1]), np.quantile(np.abs(W), 0.995)
    sheet = np.full((30 * -(-W.shape[1] // columns), 30 * columns), np.nan)
    for i, weights in enumerate(W.T):
        top, left = 30 * (i // columns) + 1, 30 * (i % columns) + 1
        sheet[top : top + 28, left : left + 28] = weights.reshape(28, 28)
    image = ax.imshow(sheet, "RdBu_r", vmin=-largest, vmax=largest, interpolation="nearest")
    ax.figure.colorbar(image, ax.inset_axes((1.03, 0.1, 0.04, 0.8)), label="weight", extend="both")
    ax.set_axis_off()


def _signed(value: float) -> str:
    return f"{value:.4g}".replace("-", "\N{MINUS SIGN}")
