"""From scores to probabilities, and to a loss.

Both could be written with ``exp``, ``sum`` and ``log``. They have rules of their own because
those steps overflow when a score is large, and because the combined rules are so short.
"""

import numpy as np

from lecture_ml.autodiff.checks import as_numbers_below
from lecture_ml.autodiff.tensor import Tensor, value
from lecture_ml.core.types import Array, Data


def softmax(scores: Data) -> Tensor:
    """Return exp(score) / (sum of exp(score)), along the last axis.

    >>> softmax(Tensor([0.0, np.log(3)]))
    Tensor([0.25, 0.75])
    """
    p = np.exp(_below_zero(value(scores)))
    p /= p.sum(axis=-1, keepdims=True)
    return Tensor.record(p, (scores, lambda g: p * (g - np.vecdot(g, p)[..., None])))


def cross_entropy(scores: Data, y: Data) -> Tensor:
    """Return the mean of -ln p(true class), where p is the softmax of the scores.

    The last axis of ``scores`` has a score for each class. ``y`` holds the true classes, numbered
    from 0, and has the shape of the other axes.

    >>> round(cross_entropy(Tensor([[0.0, np.log(3)]]), [1]).item(), 3)  # -ln 0.75
    0.288
    """
    s = np.atleast_1d(value(scores))
    y = as_numbers_below(s.shape[-1], y, "The classes y")
    if y.shape != s.shape[:-1]:
        raise ValueError(
            f"The scores have the shape {s.shape}, so y must have the shape {s.shape[:-1]}, with "
            f"one class for each row of scores. Its shape is {y.shape}."
        )
    s = _below_zero(s)
    log_p = s - np.log(np.exp(s).sum(axis=-1, keepdims=True))
    truth = y[..., None] == np.arange(s.shape[-1])
    return Tensor.record(
        -log_p[truth].mean(), (scores, lambda g: (np.exp(log_p) - truth) * (g / y.size))
    )


def _below_zero(scores: Array) -> Array:
    """Subtract each row's largest score. The softmax is the same, but exp cannot overflow."""
    return scores - scores.max(axis=-1, keepdims=True)
