"""Point sources in planes of colour, and the words that tell simulated ones from the survey's."""

import numpy as np
from matplotlib.axes import Axes

from lecture_ml.core.types import Data
from lecture_ml.datasets import Dataset
from lecture_ml.plots.points import say_simulated, scatter

PAIRS = (("u-g", "g-r"), ("g-r", "r-i"), ("r-i", "i-z"))
# One frame for every figure. A few extreme sources lie outside it.
LIMITS = {"u-g": (-0.7, 3.2), "g-r": (-0.8, 1.8), "r-i": (-0.7, 1.4), "i-z": (-0.7, 0.9)}
RARE = 0.02  # a class with a smaller share than this gets larger dots, or nobody would see it


def colour_plane(
    ax: Axes,
    sources: Dataset,
    y: Data = None,
    *,
    pair: tuple[str, str] = PAIRS[0],
    name: str | None = "{}",
    size: float = 3,
) -> None:
    """Draw the sources by two of their colours. ``y`` and ``name`` are as in ``scatter``."""
    drawn = len(ax.collections)
    scatter(ax, sources.select(*pair), y, name=name, s=size)
    for dots in ax.collections[drawn:]:  # dots this small cannot be told apart in a legend
        colour, shape = dots.get_facecolor()[0], dots.get_paths()[0]
        ax.scatter([], [], s=30, color=colour, alpha=1, marker=shape, label=dots.get_label())
        if dots.get_label() == "noise" or np.shape(dots.get_offsets())[0] < RARE * len(sources.X):
            dots.set(sizes=[4 * size])
        dots.set_label(None)
    across, up = pair
    ax.set(xlim=LIMITS[across], ylim=LIMITS[up])
    ax.locator_params(nbins=6, steps=[1, 5, 10])
    ax.set(xlabel=f"{across} (magnitudes)", ylabel=f"{up} (magnitudes)")


def mark(ax: Axes, sources: Dataset) -> None:
    """Say on the figure that the sources behind it are simulated, if they are."""
    if sources.simulated:
        say_simulated(ax)
