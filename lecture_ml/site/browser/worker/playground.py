"""Fit a model to the playground's points, and say what the canvas should show."""

import warnings
from typing import Any

import numpy as np

from lecture_ml.core.types import Array
from lecture_ml.site.browser.worker.models import MODELS

SIDE = 10  # both features run from 0 to this
MOST_POINTS = 500
MARKER = 0.35  # how far a point reaches, as it is drawn on a phone
BANDS = 10  # of shading in a density
Picture = dict[str, Any]


def run(
    model: str, settings: dict[str, str], points: list[list[float]], classes: list[str], size: int
) -> Picture:
    """Return the picture for points [x, y, class number], or the package's ``refusal``.

    A picture has ``code``, ``caption`` and ``warnings``. It may have ``regions`` (class or cluster
    numbers) or ``shades`` (0 to 1) for ``size`` x ``size`` cells, in rows from the top left;
    each point's ``clusters``; the numbers of the ``ringed`` points; and ``centres``.
    """
    estimator, code = MODELS[model].build(settings)
    if not points:
        return {"code": code, "caption": "Click or tap the square to add points.", "warnings": []}
    table = np.array(points, dtype=float)
    X, y = table[:, :2], np.array(classes)[table[:, 2].astype(int)]
    with warnings.catch_warnings(record=True, action="always", category=UserWarning) as caught:
        try:
            match MODELS[model].kind:
                case "classes":
                    picture = _classes(estimator.fit(X, y), X, y, classes, cells(size))
                case "clusters":
                    picture = _clusters(estimator.fit(X), cells(size))
                case _:
                    picture = _density(estimator.fit(X), X, cells(size))
        except ValueError as error:
            return {"code": code, "refusal": str(error)}
    return picture | {"code": code, "warnings": sorted({str(w.message) for w in caught})}


def cells(size: int) -> Array:
    """Return the middle of each cell, in the order of a canvas's pixels.

    >>> cells(2).tolist()
    [[2.5, 7.5], [7.5, 7.5], [2.5, 2.5], [7.5, 2.5]]
    """
    steps = (np.arange(size) + 0.5) * SIDE / size
    return np.column_stack([np.tile(steps, size), np.repeat(steps[::-1], size)])


def _classes(model: Any, X: Array, y: Array, classes: list[str], grid: Array) -> Picture:
    on_points, on_grid = model.predict(X), model.predict(grid)
    ringed = np.flatnonzero(on_points != y)
    caption = f"The model gets {len(X) - len(ringed)} of the {len(X)} training points right."
    if hasattr(model, "support_"):
        ringed = model.support_
        caption += f" Rings mark the {len(ringed)} support vectors."
    elif len(ringed):
        caption += " Rings mark the mistakes." if len(ringed) > 1 else " A ring marks the mistake."
    regions = np.argmax(on_grid[:, None] == np.array(classes), axis=1)
    picture = {"regions": regions.tolist(), "ringed": ringed.tolist()}
    if hasattr(model, "centroids_"):
        picture["centres"] = model.centroids_.tolist()
        caption += " Crosses mark the class means."
    for name in np.unique(y):
        if not _shows(grid[on_grid == name], X[y == name]):
            wins = name in on_points or name in on_grid
            caption += f" Class {name} wins " + (
                "only a tiny region, which a point may hide." if wins else "no part of the square."
            )
    return picture | {"caption": caption}


def _shows(region: Array, points: Array) -> bool:
    """Whether any of a region's cells peeps out from under the points of its class."""
    return any(np.hypot(*(points - cell).T).min() > MARKER for cell in region)


def _clusters(model: Any, grid: Array) -> Picture:
    labels = model.labels_
    sizes = np.bincount(labels[labels >= 0]).tolist()
    caption = _counted(len(sizes), "cluster")
    if 1 < len(sizes) <= 10:
        caption += f", of {', '.join(map(str, sizes[:-1]))} and {sizes[-1]} points"
    caption += "."
    if noise := int(np.sum(labels < 0)):
        caption += f" Noise, in grey: {_counted(noise, 'point')}."
    picture = {"clusters": labels.tolist()}
    if hasattr(model, "cluster_centers_"):
        picture["centres"] = model.cluster_centers_.tolist()
        picture["regions"] = model.predict(grid).tolist()
        caption += f" Crosses mark the centres, and the SSE is {model.inertia_:.1f}."
    return picture | {"caption": caption}


def _density(model: Any, X: Array, grid: Array) -> Picture:
    """Shade by the square root, so that thin places still show beside a tall peak."""
    logs = model.score_samples(grid)
    peak = logs.max()
    height = np.exp((logs - peak) / 2) if np.isfinite(peak) else np.zeros(len(grid))
    picture = {"shades": (np.round(height * BANDS) / BANDS).tolist()}
    caption = (
        "The stronger the shade, the higher the density. "
        f"The mean log-density at the points is {model.score_samples(X).mean():.2f}."
    )
    if hasattr(model, "means_"):
        picture["centres"] = model.means_.tolist()
        caption += " Crosses mark the Gaussians' means."
    return picture | {"caption": caption}


def _counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"
