"""Loan applicants, and the rules that judge them by two thresholds."""

from dataclasses import replace

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.patches import Rectangle

from lecture_ml.core.types import Data
from lecture_ml.datasets import Dataset
from lecture_ml.plots.points import scatter
from lecture_ml.plots.style import BLUE, GREY, INK

EDGE = (400, 20_000)  # a few rich applicants would squeeze all the others into a corner
FLOOR = -3600  # the bottom of the band that holds those who have no assets


def applicants(ax: Axes, loans: Dataset) -> None:
    """Draw applicants by income and assets. Any who lie beyond the frame are drawn on its edge.

    A third have no assets, and would hide one another, so they are spread through a band.
    """
    X = np.minimum(loans.X, EDGE)
    in_band = FLOOR * np.random.default_rng(0).uniform(0.12, 0.88, len(X))
    X[:, 1] = np.where(X[:, 1] == 0, in_band, X[:, 1])
    scatter(ax, replace(loans, X=X), name="{} loan")
    ax.axhline(0, color=GREY, linestyle=":", linewidth=0.8)
    ax.set(xlim=(-8, 410), ylim=(FLOOR, 21_000))
    ax.set_xticks(range(0, 401, 100), ["0", "100", "200", "300", "400+"])
    ticks = [FLOOR / 2, 5000, 10_000, 15_000, 20_000]
    ax.set_yticks(ticks, ["none", "5,000", "10,000", "15,000", "20,000+"])


def accepted(ax: Axes, least_income: float, least_assets: float) -> None:
    """Tint the corner of the plane in which both thresholds are met."""
    corner = Rectangle((least_income, least_assets or FLOOR), 2 * EDGE[0], 2 * EDGE[1], zorder=0)
    corner.set(facecolor=(BLUE, 0.14), edgecolor=INK, label="predicted good", in_layout=False)
    ax.add_artist(corner)


def error_grid(ax: Axes, incomes: Data, assets: Data, errors: Data) -> None:
    """Write out each rule's error, ``errors[income, assets]``, and frame the smallest."""
    errors = 100 * np.asarray(errors)
    greys = ListedColormap(colormaps["Greys"](np.linspace(0, 0.5)))  # pale enough to write on
    shades = ax.imshow(errors.T, origin="lower", aspect="auto", cmap=greys)
    ax.figure.colorbar(shades, ax=ax, label="error (%)", pad=0.02)
    for (column, row), error in np.ndenumerate(errors):
        best = error == errors.min()
        weight = "bold" if best else "normal"
        ax.text(column, row, f"{error:.3g}", ha="center", va="center", size=11, weight=weight)
        if best:
            ax.add_patch(Rectangle((column - 0.5, row - 0.5), 1, 1, fill=False, color=BLUE, lw=2))
    ax.set_xticks(range(len(incomes)), [f"{value:,}" for value in incomes])
    ax.set_yticks(range(len(assets)), [f"{value:,}" for value in assets])
    ax.set(xlabel="least income, θ₁", ylabel="least assets, θ₂")
