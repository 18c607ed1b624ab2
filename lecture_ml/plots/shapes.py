"""Diagrams of a class's shape, drawn from simulated clouds whose scatter is known exactly."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from lecture_ml.core.types import Array, Data
from lecture_ml.plots.boundaries import line
from lecture_ml.plots.points import centres, say_simulated, scatter
from lecture_ml.plots.style import INK


def _round_cloud(n: int, seed: int) -> Array:
    """Return n points whose mean is zero and whose scatter matrix is the identity."""
    points = np.random.default_rng(seed).normal(size=(n, 2))
    return np.linalg.qr(points - points.mean(axis=0))[0]


def _frame(ax: Axes, reach: float, title: str) -> None:
    limits = (-reach, reach)
    ax.set(xlim=limits, ylim=limits, xticks=[], yticks=[], aspect="equal", title=title)
    say_simulated(ax)


def cloud_with_scatter(ax: Axes, matrix: Data, title: str) -> None:
    """Draw a cloud of points that has this 2 x 2 scatter matrix, and write the matrix below it."""
    scatter(ax, _round_cloud(60, seed=0) @ np.linalg.cholesky(matrix).T, s=14)
    _frame(ax, 3.4, title)
    rows = [f"{first:3g} {second:3g} " for first, second in matrix]
    ax.set_xlabel(f"⎡{rows[0]}⎤\n⎣{rows[1]}⎦", family="DejaVu Sans Mono", size=12, linespacing=1)


def squash_and_cut(axes: Sequence[Axes]) -> None:
    """Draw Fisher's line in three panels: slanting classes, made round and cut, then restored."""
    stretch = np.array([[1.45, 1.0], [1.0, 1.45]])
    means = np.array([[-1.7, 0], [1.7, 0]])
    y = np.repeat([0, 1], 60)
    X = means[y] + 7 * np.vstack([_round_cloud(60, seed) for seed in (0, 1)]) @ stretch
    squash = np.linalg.inv(stretch)
    gap = means[1] - means[0]
    steps = [
        ("1. as measured", np.eye(2), gap),
        ("2. made round", squash, gap @ squash),
        ("3. restored", np.eye(2), gap @ squash @ squash),
    ]
    for ax, (title, view, w) in zip(axes, steps, strict=True):
        scatter(ax, X @ view, y, name="class {}", s=12)
        _frame(ax, 5.8, title)
        ax.plot(*(means @ view).T, color=INK, linestyle=":", linewidth=1.3, zorder=4)
        centres(ax, means @ view, label="class mean")
        line(ax, w, 0, "boundary")
