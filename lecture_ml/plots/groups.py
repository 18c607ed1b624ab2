"""Two groups of people, side by side: their rates, and the people behind the rates."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from lecture_ml.core.types import Data
from lecture_ml.plots.style import BLUE, COLOURS, GREY, ORANGE

LOOKS = ((COLOURS[6], "D"), (COLOURS[2], "o"))  # not blue and orange, which stand for classes


def group_rates(ax: Axes, rows: Mapping[str, Mapping[str, Any]], xlabel: str, top: float) -> None:
    """Draw a row for each rate, and in it a mark for each of two groups, from 0 to ``top``.

    A rate is a number, or a result of ``rate_by_group``, whose interval is drawn as a bar.
    """
    for row, rates in enumerate(rows.values()):
        if row % 2 == 0:
            ax.axhspan(row - 0.5, row + 0.5, color="#f3f3f3", linewidth=0, zorder=0)
        for (group, rate), (colour, marker), shift in zip(rates.items(), LOOKS, (-0.19, 0.19)):
            value, end = getattr(rate, "rate", rate), getattr(rate, "high", rate)
            place = (end, row + shift)
            ax.hlines(place[1], getattr(rate, "low", rate), end, color=colour, linewidth=1.8)
            ax.scatter(value, place[1], color=colour, marker=marker, s=36, label=group, zorder=3)
            ax.annotate(
                f"{value:.1%}", place, (6, 0), textcoords="offset points", va="center", size=12
            )
    ax.set_yticks(range(len(rows)), list(rows))
    ticks = np.arange(0, top + 0.01, 0.2 if top > 0.5 else 0.1)
    ax.set_xticks(ticks, [f"{tick:.0%}" for tick in ticks])
    ax.set(xlabel=xlabel, xlim=(0, 1.12 * top), ylim=(len(rows) - 0.5, -0.5))
    ax.tick_params(axis="y", length=0)


def hundred_people(ax: Axes, y: Data, flagged: Data, title: str) -> None:
    """Draw 100 people in rows of ten, marked by their class, and shaded behind if flagged."""
    y, (rows, columns) = np.asarray(y), np.divmod(np.arange(100), 10)
    for i in np.flatnonzero(flagged):
        corner = (columns[i] - 0.5, rows[i] - 0.5)
        ax.add_patch(Rectangle(corner, 1, 1, color="#d9d9d9", linewidth=0, label="flagged"))
    for label, name, colour, marker in ((1, "positive", ORANGE, "s"), (0, "negative", BLUE, "o")):
        own = y == label
        ax.scatter(columns[own], rows[own], s=60, color=colour, marker=marker, label=name)
    ax.set(title=title, xlim=(-0.6, 9.6), ylim=(9.6, -0.6), aspect="equal")
    ax.set_axis_off()


def group_calibration(ax: Axes, bands: Mapping[str, list[tuple[float, Any]]]) -> None:
    """Draw two groups' reliability diagrams. A band is a mean probability and a group rate."""
    ax.plot([0, 1], [0, 1], color=GREY, linestyle="--", linewidth=1.2, label="calibrated")
    for (group, points), (colour, marker) in zip(bands.items(), LOOKS):
        for mean, rate in points:
            ax.vlines(mean, rate.low, rate.high, color=colour, linewidth=1.4)
            ax.scatter(mean, rate.rate, color=colour, marker=marker, s=28, label=group, zorder=3)
    ax.set(xlabel="predicted probability", xlim=(0, 0.85), ylim=(0, 0.85))
