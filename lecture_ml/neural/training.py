"""Train a network that gives a score to each class, and ask it for predictions."""

from collections.abc import Iterable, Iterator
from itertools import repeat

import numpy as np

from lecture_ml.autodiff import cross_entropy, softmax
from lecture_ml.classification.network.adam import Adam
from lecture_ml.core.arguments import check_real, check_whole, make_rng
from lecture_ml.core.types import Array, Data, Seed
from lecture_ml.neural.module import Module

Batch = tuple[Array, Array]
AT_ONCE = 100  # examples in a prediction's forward pass, all of whose results are held in memory


def training_steps(
    model: Module,
    batches: Iterable[Batch],
    learning_rate: float | Iterable[float] = 0.001,
    weight_decay: float = 0.0,
) -> Iterator[float]:
    """Take one Adam step on the cross-entropy of each batch (X, y), and yield that loss.

    ``learning_rate`` is one number, or one for each step, such as ``np.linspace(0.01, 0, 500)``.
    Training ends when the batches or the rates run out. Each step also shrinks the weights, but
    not the biases and scales, by the fraction ``learning_rate * weight_decay``, as AdamW does.
    """
    if hasattr(batches, "shape"):
        raise ValueError("Give the examples in batches, as in train(model, batches(X, y)).")
    check_real("weight_decay", weight_decay, least=0)
    rates = learning_rate if isinstance(learning_rate, Iterable) else repeat(learning_rate)
    tensors = model.parameters()
    adam = Adam([tensor.data for tensor in tensors], learning_rate=0.0)
    for rate, (X, y) in zip(rates, batches):
        check_real("learning_rate", rate, least=0)
        model.zero_grad()
        with np.errstate(over="ignore", invalid="ignore"):  # the check below says more
            loss = cross_entropy(model(X), y)
        _check_finite(loss.item())
        loss.backward()
        for tensor in tensors:
            if tensor.grad is None:  # this batch did not use it
                tensor.grad = np.zeros_like(tensor.data)
            if weight_decay and tensor.data.ndim > 1:
                tensor.data *= 1 - float(rate) * weight_decay
        adam.learning_rate = rate
        adam.step([tensor.grad for tensor in tensors])
        yield loss.item()


def train(
    model: Module,
    batches: Iterable[Batch],
    learning_rate: float | Iterable[float] = 0.001,
    weight_decay: float = 0.0,
) -> list[float]:
    """Take all the ``training_steps``, which change the model, and return their losses."""
    losses = list(training_steps(model, batches, learning_rate, weight_decay))
    if not losses:
        raise ValueError(
            "There were no batches to train on. The result of batches(...) can be used only "
            "once, so call it again for each training run."
        )
    return losses


def batches(
    X: Data, y: Data, size: int = 50, epochs: int = 1, random_state: Seed = None
) -> Iterator[Batch]:
    """Yield the examples ``size`` at a time, in a new random order for each epoch."""
    X, y, rng = np.asarray(X), np.asarray(y), make_rng(random_state)
    check_whole("size", size)
    check_whole("epochs", epochs)
    if len(X) != len(y):
        raise ValueError(f"X has {len(X)} examples, but y has {len(y)} labels.")
    for _ in range(epochs):
        order = rng.permutation(len(X))
        for start in range(0, len(X), size):
            chosen = order[start : start + size]
            yield X[chosen], y[chosen]


def predict_proba(model: Module, X: Data) -> Array:
    """Return the softmax of the model's scores for each example, as a plain array."""
    X = np.asarray(X)
    if X.ndim < 2 or len(X) == 0:
        raise ValueError(
            f"X must hold one or more examples, but its shape is {X.shape}. For a single "
            "example x, use [x]."
        )
    if X.dtype.kind == "f" and not np.isfinite(X).all():
        raise ValueError("X has missing or infinite values. Fill them in, or leave those rows out.")
    starts = range(0, len(X), AT_ONCE)
    return np.concatenate([softmax(model(X[i : i + AT_ONCE])).data for i in starts])


def predict(model: Module, X: Data) -> Array:
    """Return the number of the most probable class for each example."""
    return predict_proba(model, X).argmax(axis=-1)


def _check_finite(loss: float) -> None:
    if not np.isfinite(loss):
        raise ValueError(
            f"The loss is {loss}, so training has stopped. Check that X has no missing values "
            "and that its numbers are of about size 1. If so, lower the learning_rate."
        )
