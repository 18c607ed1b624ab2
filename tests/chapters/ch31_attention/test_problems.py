import numpy as np
import pytest
from scipy.special import softmax

from lecture_ml import neural, problems
from lecture_ml.autodiff import Tensor


def draws(name):
    return [(draw.key, draw.numbers) for draw in map(problems.get(name).draw, range(30))]


def test_attention_output():
    for key, n in draws("attention_output"):
        weights = softmax(np.array(n["keys"]) @ n["query"])
        assert key == pytest.approx(np.average(n["values"], weights=weights))


def test_masked_weights():
    for key, n in draws("masked_weights"):
        keys = Tensor(2 * np.eye(4))  # the 2 undoes the division by the square root of 4
        weights = neural.attention_weights(Tensor(n["scores"]), keys, causal=True).data
        assert key == pytest.approx(weights[n["position"] - 1])


def test_visible_pairs():
    for key, n in draws("visible_pairs"):
        model = neural.Transformer(1, 30, 2 * n["heads"], n["heads"], n["blocks"], random_state=0)
        assert key == np.count_nonzero(model.attention_maps([[0] * n["length"]]))
