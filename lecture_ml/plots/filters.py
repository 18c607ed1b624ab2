"""Small tables of numbers, filters and feature maps. Positive is red, and negative is blue."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from lecture_ml.core.types import Data
from lecture_ml.plots.graphs import signed
from lecture_ml.plots.style import GREEN, INK


def number_grid(
    ax: Axes, table: Data, title: str, reach: float, *, ink: bool = False, side: int = 0
) -> None:
    """Draw a table with its numbers written in. ``reach`` is the size that gets the darkest colour.

    NaN is left blank, and ``ink`` draws in grey. Tables with one ``side`` have equally large cells.
    """
    table = np.atleast_2d(table)
    rows, columns = table.shape
    colours, lowest = ("Greys", 0) if ink else ("RdBu_r", -1.3 * reach)
    look: dict[str, Any] = {"edgecolors": "#BBBBBB", "linewidth": 1}
    xs, ys = np.arange(columns + 1) - 0.5, np.arange(rows + 1) - 0.5
    ax.pcolormesh(xs, ys, np.nan_to_num(table), cmap=colours, vmin=lowest, vmax=1.3 * reach, **look)
    for (i, j), number in np.ndenumerate(table):
        if not np.isnan(number):
            colour = "white" if abs(number) > 0.8 * reach else INK
            ax.text(j, i, signed(number + 0), ha="center", va="center", color=colour, size=13)
    across, down = max(side, columns) / 2 + 0.1, max(side, rows) / 2 + 0.1
    x, y = (columns - 1) / 2, (rows - 1) / 2
    ax.set(xlim=(x - across, x + across), ylim=(y + down, y - down), aspect="equal", title=title)
    ax.set_axis_off()


def outline(ax: Axes, row: int, column: int, size: int = 1) -> None:
    """Draw a frame around the square of cells whose top left cell is given."""
    corner = column - 0.5, row - 0.5
    ax.add_patch(Rectangle(corner, size, size, fill=False, edgecolor=GREEN, linewidth=3.5))


def picture(ax: Axes, image: Data, title: str = "") -> None:
    """Draw one image in a frame, with 0 as white paper and 1 as black ink."""
    ax.imshow(np.squeeze(image), cmap="gray_r", vmin=0, vmax=1, interpolation="nearest")
    ax.set(title=title, xticks=[], yticks=[])
    ax.spines[:].set_visible(True)


def maps(ax: Axes, channels: Data, title: str = "", columns: int = 8) -> None:
    """Draw filters or feature maps side by side, on one scale of colour."""
    channels = np.asarray(channels)
    channels = channels.reshape(-1, *channels.shape[-2:])
    columns, reach = min(columns, len(channels)), np.abs(channels).max()
    for k, channel in enumerate(channels):
        left, top = 1.1 * (k % columns), 1.1 * (k // columns)
        box = left, left + 1, top + 1, top
        ax.imshow(channel, "RdBu_r", vmin=-reach, vmax=reach, extent=box, interpolation="nearest")
        ax.add_patch(Rectangle((left, top), 1, 1, fill=False, edgecolor="#999999", linewidth=0.8))
    ax.set(xlim=(-0.05, 1.1 * columns - 0.05), ylim=(top + 1.05, -0.05), title=title)
    ax.set_axis_off()
