"""Pictures of time series: forecasts, lags and folds."""

from collections.abc import Iterable, Mapping

import numpy as np
from matplotlib.axes import Axes

from lecture_ml.core.types import Array, Data
from lecture_ml.plots.style import BLUE, COLOURS, GREY, INK, LINES, ORANGE


def forecasts(ax: Axes, times: Data, values: Data, predicted: Mapping[str, Data]) -> None:
    """Draw what really happened in black, and each named forecast of the same times over it."""
    ax.plot(times, values, color=INK, linestyle="-", linewidth=1.3, label="real values")
    for (name, forecast), colour, dash in zip(predicted.items(), COLOURS, LINES[1:]):
        ax.plot(times, forecast, color=colour, linestyle=dash, linewidth=2, label=name)


def lag_windows(ax: Axes, series: Data, n_lags: int) -> None:
    """Write the series once for each row of its lag table, and mark the features and the label."""
    n_rows = len(series) - n_lags
    rows, places = np.indices((n_rows, len(series)))
    features, label = (rows <= places) & (places < rows + n_lags), places == rows + n_lags
    ax.scatter(places[features], rows[features], 620, BLUE, marker="o", label="features")
    ax.scatter(places[label], rows[label], 560, ORANGE, marker="s", label="label")
    for (row, place), used in np.ndenumerate(features | label):
        colour = "white" if used else GREY
        ax.text(place, row, series[place], ha="center", va="center", color=colour, size=12)
    ax.set_yticks(range(n_rows), [f"row {row + 1}" for row in range(n_rows)])
    ax.set(xlim=(-0.6, len(series) - 0.4), ylim=(n_rows - 0.4, -0.6), xticks=[], xlabel="time →")
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)


def folds(ax: Axes, splits: Iterable[tuple[Array, Array]]) -> None:
    """Draw a line of marks for each split: its training and test rows, in order of time."""
    splits = list(splits)
    for fold, (train, test) in enumerate(splits):
        ax.scatter(train, np.full(len(train), fold), 22, BLUE, marker="o", label="training")
        ax.scatter(test, np.full(len(test), fold), 48, ORANGE, marker="s", label="validation")
    ax.set_yticks(range(len(splits)), [f"fold {fold + 1}" for fold in range(len(splits))])
    ax.set(ylim=(len(splits) - 0.5, -0.5), xticks=[], xlabel="time →")
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
