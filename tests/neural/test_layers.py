"""The layers against SciPy and explicit loops, and whole networks against finite differences."""

import numpy as np
import pytest
from scipy import signal, special, stats

from lecture_ml import neural
from lecture_ml.autodiff import cross_entropy
from lecture_ml.neural.digits import convolutional_network


def randomised(model, rng):
    for tensor in model.double().parameters():
        tensor.data += rng.normal(0, 0.1, tensor.shape)
    return model


def test_convolution_is_scipys_correlation():
    rng = np.random.default_rng(0)
    layer, x = randomised(neural.Conv2d(3, 4, 2), rng), rng.normal(size=(2, 3, 5, 6))
    filters = list(zip(layer.weight.data, layer.bias.data))
    expected = [[signal.correlate(image, w, "valid")[0] + b for w, b in filters] for image in x]
    np.testing.assert_allclose(layer(x).data, expected)


def test_layer_normalisation_is_a_z_score():
    x = np.random.default_rng(0).normal(3, 5, (2, 3, 8))
    np.testing.assert_allclose(neural.LayerNorm(8)(x).data, stats.zscore(x, axis=-1), atol=1e-4)


@pytest.mark.parametrize("causal", [False, True])
def test_attention_is_a_weighted_average_for_each_head_and_position(causal):
    rng = np.random.default_rng(0)
    layer, x = randomised(neural.SelfAttention(6, 2, causal=causal), rng), rng.normal(size=(4, 6))
    q, k, v = (part(x).data for part in (layer.query, layer.key, layer.value))
    averages = np.zeros((4, 6))
    for head in (slice(0, 3), slice(3, 6)):
        for i in range(4):
            seen = slice(i + 1 if causal else 4)
            averages[i, head] = special.softmax(k[seen, head] @ q[i, head] / 3**0.5) @ v[seen, head]
    np.testing.assert_allclose(layer(x[None]).data[0], layer.output(averages).data)


def test_a_transformer_cannot_see_later_tokens():
    model = neural.Transformer(5, context=4, width=8, heads=2, random_state=0)
    one, other = model([[1, 2, 3, 4], [1, 2, 0, 0]]).data
    assert np.allclose(one[:2], other[:2], atol=1e-6) and not np.allclose(one[2], other[2])
    maps = model.attention_maps([[1, 2, 3]])
    assert maps.shape == (2, 1, 2, 3, 3) and not np.triu(maps, 1).any()
    np.testing.assert_allclose(maps.sum(axis=-1), 1, rtol=1e-6)


TOKENS = np.array([[1, 1, 4], [0, 2, 1]])
NETWORKS = {
    "convolutional": (
        convolutional_network,
        np.random.default_rng(0).random((2, 1, 28, 28)),
        [3, 7],
    ),
    "window": (lambda seed: neural.WindowNetwork(5, 3, 4, 6, random_state=seed), TOKENS, [0, 4]),
    "transformer": (lambda seed: neural.Transformer(5, 3, 8, 2, random_state=seed), TOKENS, TOKENS),
}


@pytest.mark.parametrize("name", NETWORKS)
def test_every_weight_gets_the_gradient_that_finite_differences_measure(name):
    (make, X, y), rng = NETWORKS[name], np.random.default_rng(0)
    assert make(0)(X).data.dtype == np.float32
    model = randomised(make(0), rng)
    cross_entropy(model(X), y).backward()
    for tensor in model.parameters():
        start, step, losses = tensor.data, 1e-7 * rng.normal(size=tensor.shape), []
        for moved in (start + step, start - step, start):
            tensor.data = moved
            losses.append(cross_entropy(model(X), y).item())
        measured = (losses[0] - losses[1]) / 2
        assert np.sum(tensor.grad * step) == pytest.approx(measured, rel=1e-4, abs=1e-14)


def test_a_layer_that_is_used_twice_is_listed_once():
    layer = neural.Linear(3, 3)
    assert neural.Sequential(layer, neural.ReLU(), layer).count_weights() == 12


@pytest.mark.parametrize(
    "slip, words",
    [
        (lambda: neural.Linear(4, 2)(np.ones((2, 6))), "takes 4 features"),
        (lambda: neural.Linear(0, 2), "in_features must be a whole number"),
        (lambda: neural.Linear(10**6, 10**6), "the limit is 20,000,000"),
        (lambda: neural.Transformer(5, blocks=10**6), "the limit is 20,000,000"),
        (lambda: neural.Conv2d(1, 2, 3)(np.ones((1, 28, 28, 3))), "in_channels = 1"),
        (lambda: neural.Embedding(5, 2)([-1]), "from 0 to 4"),
        (lambda: neural.SelfAttention(10, 4), "cannot be divided"),
        (lambda: neural.SelfAttention(4)(np.ones((3, 4))), "single sequence"),
        (lambda: neural.Transformer(5, context=2)([[1, 2, 3]]), "the last 2"),
        (lambda: neural.Transformer(5)("some text"), "must be numbers"),
        (lambda: neural.WindowNetwork(5)([[1, 2]]), "exactly 8"),
        (lambda: neural.Sequential(neural.ReLU), r"ReLU\(\)"),
    ],
)
def test_a_slip_is_explained(slip, words):
    with pytest.raises((TypeError, ValueError), match=words):
        slip()
