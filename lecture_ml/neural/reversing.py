"""The smallest useful attention network: one head, which learns to write six digits backwards."""

from collections.abc import Iterator

import numpy as np

from lecture_ml.autodiff import Tensor
from lecture_ml.core.arguments import make_rng
from lecture_ml.core.types import Array, Data, Seed
from lecture_ml.neural.attention import SelfAttention
from lecture_ml.neural.layers import Embedding, Linear
from lecture_ml.neural.module import Module

LENGTH, WIDTH = 6, 16


class Reverser(Module):
    """Embeddings, one head of attention, and ten scores at each position: one for each digit.

    With ``positions=False`` it has no position embeddings, and so cannot tell the digits' order.
    """

    def __init__(self, *, positions: bool = True, random_state: Seed = None) -> None:
        rng = make_rng(random_state)
        self.digit = Embedding(10, WIDTH, random_state=rng)
        self.position = Embedding(LENGTH, WIDTH, random_state=rng) if positions else None
        self.head = SelfAttention(WIDTH, random_state=rng)
        self.output = Linear(WIDTH, 10, random_state=rng)

    def forward(self, x: Data) -> Tensor:
        return self.output(self.head(self.embed(x)))

    def embed(self, x: Data) -> Tensor:
        """Return the vectors that the head reads."""
        if self.position is None:
            return self.digit(x)
        return self.digit(x) + self.position(np.arange(LENGTH))


def digit_batches(size: int, random_state: Seed = None) -> Iterator[tuple[Array, Array]]:
    """Yield batches of ``size`` rows of random digits, with the same rows reversed, without end."""
    rng = make_rng(random_state)
    while True:
        digits = rng.integers(10, size=(size, LENGTH))
        yield digits, digits[:, ::-1]
