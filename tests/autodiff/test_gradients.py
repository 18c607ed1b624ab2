"""Every operation against finite differences and against the autograd package."""

import autograd
import autograd.numpy as anp
import numpy as np
import pytest
from autograd.scipy.signal import convolve
from autograd.scipy.special import logsumexp

from lecture_ml.autodiff import Tensor, cross_entropy, image_patches, max_pool2d, softmax

SEEDS = range(10)


def check(ours, theirs, arrays, rng):
    """Compare the value, and the gradient of a random weighted sum of it, for each input."""
    tensors = [Tensor(array) for array in arrays]
    result = ours(*tensors)
    np.testing.assert_allclose(result.data, theirs(*arrays), atol=1e-12, strict=True)
    weights = rng.normal(size=result.shape)
    (result * weights).sum().backward()
    for i, tensor in enumerate(tensors):
        expected = autograd.grad(lambda *x: anp.sum(theirs(*x) * weights), i)(*arrays)
        np.testing.assert_allclose(tensor.grad, expected, atol=1e-10, strict=True)
        step = 1e-6 * rng.normal(size=tensor.shape)
        up, down = (
            ours(*map(Tensor, [*arrays[:i], arrays[i] + h, *arrays[i + 1 :]])).data
            for h in (step, -step)
        )
        measured = np.sum((up - down) * weights) / 2
        assert np.sum(tensor.grad * step) == pytest.approx(measured, rel=1e-4, abs=1e-11)


def broadcastable(rng, shape):
    """The shape, with some first axes dropped and some others of length 1."""
    return tuple(n if rng.random() < 0.6 else 1 for n in shape[rng.integers(len(shape) + 1) :])


@pytest.mark.parametrize(
    "f",
    [
        lambda a, b: a + b,
        lambda a, b: a - b,
        lambda a, b: a * b,
        lambda a, b: a / b,
        lambda a, b: (a * b + a) * (a - b) / (b * b + a),
    ],
)
def test_arithmetic_with_broadcasting(f):
    for rng in map(np.random.default_rng, range(30)):
        shape = rng.integers(1, 4, 4).tolist()
        check(f, f, [rng.uniform(0.5, 2, broadcastable(rng, shape)) for _ in "ab"], rng)


SAME_IN_BOTH = {
    "negative": lambda x: -x,
    "constants on the left": lambda x: 2 - 3 * x + 1 / (1 + x * x),
    "arrays on the left": lambda x: np.arange(4) * x - np.ones(4) / (np.float64(9) + x),
    "powers": lambda x: x**3 + x**0 + (x * x + 1) ** -0.5 + x ** np.arange(4),
    "sum": lambda x: x.sum(),
    "sum along an axis": lambda x: x.sum(axis=-2),
    "sum along two": lambda x: x.sum(axis=(0, 2), keepdims=True),
    "mean": lambda x: x.mean(),
    "mean along an axis": lambda x: x.mean(axis=1, keepdims=True),
    "reshape": lambda x: x.reshape(4, -1) * x.reshape((4, 6)),
    "swapaxes": lambda x: x.swapaxes(0, -1),
    "transpose": lambda x: x.T,
    "slices": lambda x: x[1, ::-1, None, 1:],
    "repeated indices": lambda x: x[[0, 0, 1, 0], :, [3, 3, 2, 3]],
    "mask": lambda x: x[np.arange(24).reshape(2, 3, 4) % 5 == 0],
    "array @ tensor": lambda x: np.arange(3.0) @ x[0],
}
LABELS = np.array([[0, 3, 3], [1, 2, 0]])
OPERATIONS = {name: (f, f) for name, f in SAME_IN_BOTH.items()} | {
    "exp": (Tensor.exp, anp.exp),
    "log": (lambda x: (x * x + 1).log(), lambda x: anp.log(x * x + 1)),
    "relu": (Tensor.relu, lambda x: anp.maximum(x, 0)),
    "tanh": (Tensor.tanh, anp.tanh),
    "sigmoid": (Tensor.sigmoid, lambda x: 1 / (1 + anp.exp(-x))),
    "softmax": (softmax, lambda x: anp.exp(x - logsumexp(x, axis=2, keepdims=True))),
    "cross-entropy": (
        lambda x: cross_entropy(x, LABELS),
        lambda x: anp.mean(logsumexp(x, axis=2) - anp.sum(x * np.eye(4)[LABELS], axis=2)),
    ),
}


@pytest.mark.parametrize("name", OPERATIONS)
def test_an_operation_on_one_tensor(name):
    for rng in map(np.random.default_rng, SEEDS):
        check(*OPERATIONS[name], [rng.normal(size=(2, 3, 4))], rng)


@pytest.mark.parametrize("left", [(3,), (2, 3), (4, 2, 3), (5, 1, 2, 3)])
@pytest.mark.parametrize("right", [(3,), (3, 2), (4, 3, 1)])
def test_matrix_products(left, right):
    rng = np.random.default_rng(0)
    check(lambda a, b: a @ b, anp.matmul, [rng.normal(size=left), rng.normal(size=right)], rng)


def test_patches_make_a_convolution():
    def ours(x, w):
        return (image_patches(x, w.shape[-1]) * w.reshape(-1, 1, 1)).sum(axis=1)

    def theirs(x, w):
        axes = {"axes": ([2, 3], [1, 2]), "dot_axes": ([1], [0])}
        return convolve(x, w[:, ::-1, ::-1], mode="valid", **axes)

    for rng in map(np.random.default_rng, SEEDS):
        size, channels = rng.integers(1, 4, 2)
        images = rng.normal(size=(2, channels, *rng.integers(4, 7, 2)))
        check(ours, theirs, [images, rng.normal(size=(channels, size, size))], rng)


@pytest.mark.parametrize("size", [1, 2, 3])
def test_pooling(size):
    def theirs(x):
        rows, columns = x.shape[2] // size, x.shape[3] // size
        blocks = x[:, :, : rows * size, : columns * size].reshape(2, 2, rows, size, columns, size)
        return anp.max(blocks, axis=(3, 5))

    for rng in map(np.random.default_rng, SEEDS):
        images = rng.normal(size=(2, 2, *rng.integers(3, 8, 2)))
        check(lambda x: max_pool2d(x, size), theirs, [images], rng)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_graph_that_reuses_its_values(seed):
    rng = np.random.default_rng(seed)
    plan = [(*rng.integers(0, n, 2), rng.integers(3)) for n in range(2, 25)]

    def run(tanh, *values):
        values = list(values)
        for i, j, kind in plan:
            a, b = values[i], values[j]
            values.append(tanh([a + b, a * b, a @ b][kind]))
        return sum(values)

    arrays = list(rng.normal(size=(2, 3, 3)))
    check(lambda *x: run(Tensor.tanh, *x), lambda *x: run(anp.tanh, *x), arrays, rng)
