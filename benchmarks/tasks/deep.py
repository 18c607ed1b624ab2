"""Networks on ``Tensor``, against ``MLPClassifier`` and, where it is installed, PyTorch."""

from collections.abc import Callable
from copy import deepcopy
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import numpy as np

from benchmarks.task import Race, Task
from lecture_ml import MLPClassifier, neural
from lecture_ml.neural.digits import convolutional_network, split_digits
from lecture_ml.neural.training import Batch

STEPS = 20


def against_hand_written_gradients() -> Race:
    """Five epochs of a 784-100-10 network, both sides in 64 bits."""
    X, X_test, y, y_test = split_digits()
    X, X_test = (images.reshape(-1, 784).astype(float) for images in (X, X_test))

    def ours() -> float:
        first, last = (
            neural.Linear(784, 100, random_state=0),
            neural.Linear(100, 10, random_state=1),
        )
        model = neural.Sequential(first, neural.ReLU(), last).double()
        neural.train(model, neural.batches(X, y, size=200, epochs=5, random_state=0))
        return float(np.mean(neural.predict(model, X_test) == y_test))

    def reference() -> float:
        return MLPClassifier(max_iter=5, random_state=0).fit(X, y).score(X_test, y_test)

    return Race(ours, reference, lambda a, b: abs(a - b) <= 0.02)


def against_pytorch(model: neural.Module, batches: list[Batch]) -> Race:
    """The same steps from the same weights, in 32 bits. The losses must agree at every step."""
    train_twin: Callable[..., Any] = import_module("benchmarks.pytorch").train_twin
    train_twin(model, batches[:1])  # PyTorch imports more of itself during its first step
    return Race(
        lambda: neural.train(deepcopy(model), batches),
        lambda: train_twin(model, batches),
        lambda ours, theirs: bool(np.allclose(ours, theirs, rtol=1e-3)),
    )


def convolution() -> Race:
    X, _, y, _ = split_digits()
    batches = list(neural.batches(X, y, size=50, random_state=0))[:STEPS]
    return against_pytorch(convolutional_network(random_state=0), batches)


def transformer() -> Race:
    tokens = np.random.default_rng(0).integers(0, 64, (STEPS, 16, 33))
    batches = [(batch[:, :-1], batch[:, 1:]) for batch in tokens]
    return against_pytorch(neural.Transformer(64, random_state=0), batches)


TASKS = [
    Task("Tensor", "784-100-10, against MLPClassifier", against_hand_written_gradients, "reported")
]
if find_spec("torch"):
    TASKS += [
        Task("Tensor", f"convolutional, {STEPS} steps, against PyTorch", convolution, "reported"),
        Task("Tensor", f"transformer, {STEPS} steps, against PyTorch", transformer, "reported"),
    ]
