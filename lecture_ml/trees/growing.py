"""Grow a tree: ask the question with the greatest gain, then do the same on each side."""

from typing import Any

import numpy as np

from lecture_ml.core.types import Array


def gini(y: Array) -> float:
    """Return the chance that two labels, drawn at random from y, are different."""
    _, counts = np.unique(y, return_counts=True)
    shares = counts / len(y)
    return 1 - np.sum(shares**2)


def gain(y: Array, yes: Array) -> float:
    """Return the fall in impurity when the examples marked ``yes`` are split from the others."""
    share = yes.mean()
    after = share * gini(y[yes]) + (1 - share) * gini(y[~yes])
    return gini(y) - after


def best_split(X: Array, y: Array) -> tuple[int, float] | None:
    """Return the feature and threshold with the greatest gain, or None if all rows are alike."""
    best, best_gain = None, -1.0
    for j in range(X.shape[1]):
        values = np.unique(X[:, j])
        for low, high in zip(values, values[1:]):
            threshold = (low + high) / 2
            this_gain = gain(y, X[:, j] <= threshold)
            if this_gain > best_gain + 1e-12:  # a tie goes to the first
                best, best_gain = (j, threshold), this_gain
    return best


def grow(X: Array, y: Array, depth: int) -> Any:
    """Return a leaf, which is a label, or a question: (feature, threshold, if yes, if no)."""
    split = best_split(X, y)
    if depth == 0 or gini(y) == 0 or split is None:
        labels, counts = np.unique(y, return_counts=True)
        return labels[counts.argmax()]
    j, threshold = split
    yes = X[:, j] <= threshold
    if_yes = grow(X[yes], y[yes], depth - 1)
    if_no = grow(X[~yes], y[~yes], depth - 1)
    return j, threshold, if_yes, if_no


def classify(node: Any, x: Array) -> Any:
    """Answer the questions about x, from this node down to a leaf, and return its label."""
    while isinstance(node, tuple):
        j, threshold, if_yes, if_no = node
        node = if_yes if x[j] <= threshold else if_no
    return node
