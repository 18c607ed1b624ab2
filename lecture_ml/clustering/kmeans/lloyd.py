"""Lloyd's loop of ``plain.k_means``, which here reports each step and fills empty clusters."""

from collections.abc import Callable, Iterator

import numpy as np

from lecture_ml.clustering.kmeans.step import Step
from lecture_ml.core.distances import squared_distances
from lecture_ml.core.types import Array

Assign = Callable[[Array, Array], Array]
Move = Callable[[Array, Array, int], Array]


def nearest_centres(X: Array, centres: Array) -> Array:
    """Assign: give each example the c for which ‖x_i - m_c‖^2 is least."""
    return squared_distances(X, centres).argmin(axis=1)


def means(X: Array, labels: Array, k: int) -> Array:
    """Move: make each centre m_c the mean of its cluster."""
    return np.array([X[labels == c].mean(axis=0) for c in range(k)])


def batch_steps(
    X: Array,
    centres: Array,
    max_iter: int,
    small_move: float,
    assign: Assign = nearest_centres,
    move: Move = means,
) -> Iterator[Step]:
    """Assign and move in turn, until nothing changes. Neither half can raise the SSE.

    >>> X = np.array([[0.0], [2.0], [3.0], [5.0], [11.0]])
    >>> [(step.kind, step.sse) for step in batch_steps(X, X[:2], 300, 0)][:3]
    [('assign', 91.0), ('move', 48.75), ('assign', 42.1875)]
    """
    labels = np.full(len(X), -1)
    for iteration in range(1, max_iter + 1):
        old_labels, labels = labels, assign(X, centres)
        settled = np.array_equal(labels, old_labels)
        yield Step("assign", iteration, X, centres, labels, converged=settled)
        if settled:
            return

        labels = fill_empty(X, centres, labels)
        old_centres, centres = centres, move(X, labels, len(centres))
        yield Step("move", iteration, X, centres, labels)
        if settled := hardly_moved(X, old_centres, centres, small_move, assign):
            break

    yield last_step(X, centres, labels, iteration, settled, assign)


def last_step(
    X: Array, centres: Array, labels: Array, iteration: int, settled: bool, assign: Assign
) -> Step:
    """A run that stops after a move assigns once more, so that the labels match the centres."""
    final = assign(X, centres)
    converged = settled or np.array_equal(final, labels)
    return Step("assign", iteration, X, centres, final, converged=converged)


def fill_empty(X: Array, centres: Array, labels: Array) -> Array:
    """An empty cluster has no mean, so give it the example that lies furthest from its centre."""
    sizes = np.bincount(labels, minlength=len(centres))
    if sizes.all():
        return labels
    labels, errors = labels.copy(), ((X - centres[labels]) ** 2).sum(axis=1)
    for empty in np.flatnonzero(sizes == 0):
        has_company = np.bincount(labels)[labels] > 1
        worst = np.where(has_company, errors, -1).argmax()
        labels[worst] = empty
        errors = np.minimum(errors, ((X - X[worst]) ** 2).sum(axis=1))
    return labels


def hardly_moved(X: Array, old: Array, new: Array, small_move: float, assign: Assign) -> bool:
    """Say whether the run may stop early. It may not if that would leave a cluster empty."""
    if ((new - old) ** 2).sum() > small_move:
        return False
    return bool(np.bincount(assign(X, new), minlength=len(new)).all())
