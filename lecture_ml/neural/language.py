"""Two networks that give a score to each token that might come next in a text."""

import numpy as np

from lecture_ml.autodiff import Tensor
from lecture_ml.core.arguments import check_whole, make_rng
from lecture_ml.core.types import Array, Data, Seed
from lecture_ml.neural.attention import TransformerBlock
from lecture_ml.neural.layers import Embedding, LayerNorm, Linear
from lecture_ml.neural.module import Module, Sequential, check_sizes


class WindowNetwork(Module):
    """Join the embeddings of the last ``context`` tokens, and pass them through a hidden layer.

    Tokens of shape (sequences, context) give scores of shape (sequences, n_tokens).
    """

    def __init__(
        self,
        n_tokens: int,
        context: int = 8,
        width: int = 16,
        hidden: int = 128,
        *,
        random_state: Seed = None,
    ) -> None:
        check_sizes(context=context, width=width, hidden=hidden)
        rng, self.context = make_rng(random_state), context
        self.embedding = Embedding(n_tokens, width, random_state=rng)
        self.hidden = Linear(context * width, hidden, random_state=rng)
        self.output = Linear(hidden, n_tokens, random_state=rng)

    def forward(self, x: Data) -> Tensor:
        _check_sequences(x, self.context, self.context)
        joined = self.embedding(x).reshape(len(x), -1)
        return self.output(self.hidden(joined).relu())


class Transformer(Module):
    """Embeddings of the tokens and of their positions, causal blocks, and a layer of scores.

    Tokens of shape (sequences, positions) give scores of shape (sequences, positions, n_tokens).
    The scores at each position are for the token after it. There are at most ``context`` positions.

    >>> Transformer(n_tokens=27, context=8, width=16)([[3, 1, 20]]).shape
    (1, 3, 27)
    """

    def __init__(
        self,
        n_tokens: int,
        context: int = 32,
        width: int = 64,
        heads: int = 4,
        blocks: int = 2,
        *,
        random_state: Seed = None,
    ) -> None:
        check_whole("context", context)
        check_whole("width", width)
        check_sizes(blocks=blocks, weights_in_a_block=12 * width**2)
        rng, self.context = make_rng(random_state), context
        self.embedding = Embedding(n_tokens, width, random_state=rng)
        self.position = Embedding(context, width, random_state=rng)
        self.blocks = Sequential(
            *(TransformerBlock(width, heads, causal=True, random_state=rng) for _ in range(blocks))
        )
        self.norm = LayerNorm(width)
        self.output = Linear(width, n_tokens, random_state=rng)

    def forward(self, x: Data) -> Tensor:
        return self.output(self.norm(self.blocks(self._embed(x))))

    def attention_maps(self, x: Data) -> Array:
        """Return all attention weights: (blocks, sequences, heads, positions, positions)."""
        vectors, maps = self._embed(x), []
        for block in self.blocks[:]:
            maps.append(block.attention.attention(block.attention_norm(vectors)).data)
            vectors = block(vectors)
        return np.array(maps)

    def _embed(self, x: Data) -> Tensor:
        _check_sequences(x, 1, self.context)
        return self.embedding(x) + self.position(np.arange(np.shape(x)[1]))


def _check_sequences(tokens: Data, shortest: int, longest: int) -> None:
    shape = np.shape(tokens)
    if len(shape) != 2:
        raise ValueError(
            f"The tokens must be numbers in a table of shape (sequences, positions), but their "
            f"shape is {shape}. For a single sequence, use [tokens]."
        )
    if not shortest <= shape[1] <= longest:
        allowed = f"exactly {longest}" if shortest == longest else f"from {shortest} to {longest}"
        raise ValueError(
            f"This model reads {allowed} tokens at a time, but it was given {shape[1]}. "
            f"Of a longer text, give it the last {longest}."
        )
