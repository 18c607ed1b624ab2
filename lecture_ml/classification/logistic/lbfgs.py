"""L-BFGS: the least log loss in tens of steps, where gradient descent may need millions.

Descent is slow in a long, narrow valley. Two things make the valley rounder. Directions are
rescaled by the spread of the features, and then by the curvature met on the last few steps,
which is the method called L-BFGS.
"""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from lecture_ml.core.types import Array

MOST_TO_DECORRELATE = 1000  # features; beyond this a d x d matrix costs more than it saves


class Step(NamedTuple):
    """The weights W, of shape (K, d), and the biases b, of shape (K,). For two classes, K is 1."""

    W: Array
    b: Array


def descend(X: Array, Y: Array, shares: Array, penalty: float, tol: float) -> Iterator[Step]:
    """Minimise the mean log loss plus penalty |W|² / 2, and yield each step.

    Y has a row for each example and a 1 in the column of its class; for two classes, it is the
    second column alone. ``shares`` are the examples' weights in the mean, and add up to 1. The
    steps end when the next would lower the loss by less than ``tol`` squared.
    """
    # Examples run along the rows, where sums are quick. The row of ones takes the biases.
    A, Y = np.vstack([X.T, np.ones(len(X))]), np.ascontiguousarray(Y.T)
    penalties = np.append(np.full(X.shape[1], penalty), 0)
    rescale = _rescaling(A, shares, penalties)

    def loss_and_gradient(V: Array) -> tuple[float, Array]:
        losses, P = _losses_and_probabilities(V @ A, Y)
        loss = losses @ shares + np.vdot(V, penalties * V) / 2
        return loss, (P - Y) * shares @ A.T + penalties * V

    V = np.zeros((len(Y), len(A)))
    loss, gradient = loss_and_gradient(V)
    history: deque[tuple[Array, Array, float]] = deque(maxlen=20)
    while True:
        yield Step(V[:, :-1], V[:, -1])
        step = -_newton_step(gradient, history, rescale)
        # A gentle slope alone proves nothing: beside one huge value, every slope looks gentle.
        if max(np.vdot(gradient, -step), np.vdot(gradient, rescale(gradient))) <= tol**2:
            return
        while (new := loss_and_gradient(V + step))[0] > loss + np.vdot(gradient, step) / 1e4:
            step /= 2
        if (curvature := float(np.vdot(step, new[1] - gradient))) <= 0:
            return  # the loss is convex, so only rounding is left
        history.append((step, new[1] - gradient, curvature))
        V, (loss, gradient) = V + step, new


def _losses_and_probabilities(Z: Array, Y: Array) -> tuple[Array, Array]:
    """Both from one exponential. With one row of scores, the other class's score is 0."""
    if len(Z) == 1:
        small = np.exp(-np.abs(Z))
        losses = np.log1p(small) + (np.maximum(Z, 0) - Y * Z)
        return losses[0], np.where(Z > 0, 1, small) / (1 + small)
    Z -= Z.max(axis=0)
    powers = np.exp(Z)
    totals = powers.sum(axis=0)
    return np.log(totals) - np.einsum("kn,kn->n", Y, Z), powers / totals


def _rescaling(A: Array, shares: Array, penalties: Array) -> Callable[[Array], Array]:
    """Return the function that divides a gradient by the loss's curvature at W = 0."""
    diagonal = np.einsum("dn,dn,n->d", A, A, shares) / 4 + penalties
    diagonal[diagonal == 0] = 1
    if len(A) > MOST_TO_DECORRELATE:
        return lambda gradient: gradient / diagonal
    units = np.outer(diagonal**-0.5, diagonal**-0.5)
    curvature = (A * shares @ A.T / 4 + np.diag(penalties)) * units
    inverse = np.linalg.inv(curvature + 1e-10 * np.eye(len(A))) * units  # repeated features too
    return lambda gradient: gradient @ inverse


def _newton_step(gradient: Array, history: deque, rescale: Callable[[Array], Array]) -> Array:
    """Divide the gradient by the curvature, as the changes in the gradient have revealed it."""
    q, taken = gradient.copy(), []
    for step, change, curvature in reversed(history):
        taken.append(np.vdot(step, q) / curvature)
        q -= taken[-1] * change
    q = rescale(q)
    if history:
        _, change, curvature = history[-1]
        q *= curvature / np.vdot(change, rescale(change))
    for (step, change, curvature), amount in zip(history, reversed(taken)):
        q += (amount - np.vdot(change, q) / curvature) * step
    return q
