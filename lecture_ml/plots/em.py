"""How EM works: responsibilities, a run in panels, and the bound that each round climbs."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import LinearSegmentedColormap

from lecture_ml.core.types import Array, Data
from lecture_ml.density.mixture.step import MixtureStep
from lecture_ml.plots.mixtures import ellipses, shared_points
from lecture_ml.plots.style import BLUE, GREEN, INK, ORANGE

_BLEND = LinearSegmentedColormap.from_list("responsibility", [ORANGE, BLUE])


def share_bar(axes: Sequence[Axes]) -> None:
    """Give panels of two components a colour bar for the blend that ``shared_points`` makes."""
    label, shades = "share of component 1", ScalarMappable(cmap=_BLEND)
    place = axes[-1].inset_axes((1.06, 0, 0.06, 1))  # moves with its panel, on a phone
    axes[-1].figure.colorbar(shades, place, label=label, ticks=[0, 0.5, 1])


def share_strip(ax: Axes) -> None:
    """Draw that colour bar inside the panel, at the bottom right: a demo can add no Axes."""
    edges, place = np.linspace(0.5, 0.94, 33), ax.transAxes
    ax.pcolormesh(edges, [0.06, 0.09], [edges[1:]], cmap=_BLEND, transform=place)
    for x, y, text in (0.47, 0.055, "0"), (0.97, 0.055, "1"), (0.72, 0.11, "share of component 1"):
        ax.text(x, y, text, transform=place, ha="center", size=11)


def rounds(axes: Sequence[Axes], X: Array, steps: Sequence[MixtureStep]) -> None:
    """Draw one step of a run on two features in each panel."""
    for ax, step in zip(axes, steps, strict=True):
        shared_points(ax, X, step.responsibilities, size=12)
        ellipses(ax, step)
        ax.set_title(f"round {step.iteration}, {step.kind}-step" if step.iteration else "guess")
    share_bar(axes)


def lower_bounds(
    ax: Axes, values: Array, weights: Data, means: Data, sigma: float, tried: Array
) -> None:
    """Draw the log-likelihood of two Gaussians against the first mean, and two rounds of EM."""

    def log_terms(mean: float) -> Array:
        z = (values[:, None] - [mean, means[1]]) / sigma
        return np.log(weights) - z**2 / 2 - np.log(np.sqrt(2 * np.pi) * sigma)

    def log_likelihood(mean: float) -> float:
        return float(np.logaddexp(*log_terms(mean).T).sum())

    heights = [log_likelihood(mean) for mean in tried]
    ax.plot(tried, heights, color=INK, linestyle="-", linewidth=2.4, label="log-likelihood")
    now = means[0]
    for number, colour, dash in (1, ORANGE, "--"), (2, GREEN, "-."):
        log_r = log_terms(now) - np.logaddexp(*log_terms(now).T)[:, None]
        r = np.exp(log_r)
        best = np.average(values, weights=r[:, 0])
        *bound, top = (np.sum(r * (log_terms(mean) - log_r)) for mean in [*tried, best])
        ax.plot(tried, bound, color=colour, linestyle=dash, label=f"bound in round {number}")
        ax.scatter(now, log_likelihood(now), 60, INK, zorder=5, label="E-step: they touch")
        ax.scatter(best, top, 70, "white", marker="^", ec=INK, zorder=5, label="M-step: its top")
        ax.vlines(best, top, log_likelihood(best), color=INK, linestyle=":", linewidth=1.2)
        now = best
    ax.set(ylim=(min(heights), max(heights) + 0.08 * np.ptp(heights)), ylabel="log-likelihood")
