"""Logistic regression by gradient descent on the log loss. The labels y are 0 and 1."""

import numpy as np

from lecture_ml.core.types import Array


def sigmoid(s: Array) -> Array:
    """Turn scores into probabilities."""
    return 1 / (1 + np.exp(-s))


def gradient_step(X: Array, y: Array, w: Array, b: float, rate: float) -> tuple[Array, float]:
    """Move w and b a little way against the gradient of the mean log loss."""
    p = sigmoid(X @ w + b)
    errors = p - y
    w = w - rate * (errors @ X) / len(y)
    b = b - rate * errors.mean()
    return w, b


def fit_logistic(X: Array, y: Array, rate: float = 1.0, n_steps: int = 3000) -> tuple[Array, float]:
    """Start from zero, and return the weights and the intercept after ``n_steps`` steps."""
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(n_steps):
        w, b = gradient_step(X, y, w, b, rate)
    return w, b
