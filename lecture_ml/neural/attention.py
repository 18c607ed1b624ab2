"""Attention, and the transformer block. Sequences have the shape (sequences, positions, width)."""

import numpy as np

from lecture_ml.autodiff import Tensor, softmax
from lecture_ml.core.arguments import check_whole, make_rng
from lecture_ml.core.types import Data, Seed
from lecture_ml.neural.layers import LayerNorm, Linear, ReLU
from lecture_ml.neural.module import Module, Sequential, as_input


def attention_weights(queries: Tensor, keys: Tensor, causal: bool = False) -> Tensor:
    """Return softmax(Q K^T / sqrt(d)). Row i says how much position i takes from each position.

    If ``causal``, a position takes nothing from those that come after it.

    >>> attention_weights(Tensor([[1], [1]]), Tensor([[2], [2]]), causal=True).data
    array([[1. , 0. ],
           [0.5, 0.5]])
    """
    scores = (queries / queries.shape[-1] ** 0.5) @ keys.swapaxes(-1, -2)
    if causal:  # the softmax turns a score of minus infinity into a weight of 0
        scores = scores + np.triu(np.full(scores.shape[-2:], -np.inf, np.float32), k=1)
    return softmax(scores)


class SelfAttention(Module):
    """Replace each position's vector by a weighted average of values from all the positions.

    The ``width`` is shared equally between the ``heads``, and each head has its own weights for
    the average. If ``causal``, a position sees only itself and the positions before it.
    """

    def __init__(
        self, width: int, heads: int = 1, *, causal: bool = False, random_state: Seed = None
    ) -> None:
        check_whole("width", width)
        check_whole("heads", heads)
        if width % heads:
            raise ValueError(
                f"The heads share the width equally, but {width} cannot be divided by {heads}."
            )
        rng, self.heads, self.causal = make_rng(random_state), heads, causal
        self.query = Linear(width, width, random_state=rng)
        self.key = Linear(width, width, random_state=rng)
        self.value = Linear(width, width, random_state=rng)
        self.output = Linear(width, width, random_state=rng)

    def forward(self, x: Data) -> Tensor:
        x = as_input(x, self.output.weight)
        averages = self.attention(x) @ self._by_head(self.value(x))
        return self.output(averages.swapaxes(1, 2).reshape(x.shape))  # the heads, side by side

    def attention(self, x: Data) -> Tensor:
        """Return the weights of the averages, of shape (sequences, heads, positions, positions)."""
        queries, keys = self._by_head(self.query(x)), self._by_head(self.key(x))
        return attention_weights(queries, keys, self.causal)

    def _by_head(self, x: Tensor) -> Tensor:
        """Cut each vector into a piece for each head: (sequences, heads, positions, piece)."""
        if len(x.shape) != 3:
            raise ValueError(
                f"Attention takes the shape (sequences, positions, width), but it was given "
                f"{x.shape}. For a single sequence, use x[None]."
            )
        return x.reshape(*x.shape[:2], self.heads, -1).swapaxes(1, 2)


class TransformerBlock(Module):
    """Attention, which mixes the positions, and then a small network at each position.

    Each of the two reads a normalised copy of x, and its result is added to x.
    """

    def __init__(
        self, width: int, heads: int = 1, *, causal: bool = False, random_state: Seed = None
    ) -> None:
        rng = make_rng(random_state)
        self.attention_norm, self.network_norm = LayerNorm(width), LayerNorm(width)
        self.attention = SelfAttention(width, heads, causal=causal, random_state=rng)
        self.network = Sequential(
            Linear(width, 4 * width, random_state=rng),
            ReLU(),
            Linear(4 * width, width, random_state=rng),
        )

    def forward(self, x: Data) -> Tensor:
        x = as_input(x, self.attention_norm.weight)
        x = x + self.attention(self.attention_norm(x))
        return x + self.network(self.network_norm(x))
