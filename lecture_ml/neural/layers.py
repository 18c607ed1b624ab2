"""The simplest layers. None has a backward pass of its own: the tensors work that out."""

import numpy as np

from lecture_ml.autodiff import Tensor
from lecture_ml.autodiff.checks import as_numbers_below
from lecture_ml.core.types import Data, Seed
from lecture_ml.neural.module import Module, as_input, check_sizes, random_weights


class Linear(Module):
    """A fully connected layer: ``x @ weight + bias``, on the last axis of x.

    ``weight`` has the shape (in_features, out_features), the transpose of PyTorch's. It starts
    with the variance 1 / in_features, so that the outputs are about as large as the inputs.

    >>> Linear(3, 2)(np.ones((5, 3))).shape
    (5, 2)
    """

    def __init__(self, in_features: int, out_features: int, *, random_state: Seed = None) -> None:
        check_sizes(in_features=in_features, out_features=out_features)
        self.weight = random_weights((in_features, out_features), 1 / in_features, random_state)
        self.bias = Tensor(np.zeros(out_features, np.float32))

    def forward(self, x: Data) -> Tensor:
        x, (in_features, out_features) = as_input(x, self.weight), self.weight.shape
        _check_features(self, x, in_features)
        rows = x.reshape(-1, in_features)  # one large product is faster than many small ones
        return (rows @ self.weight + self.bias).reshape(*x.shape[:-1], out_features)


class ReLU(Module):
    """The activation function max(0, x), as a layer."""

    def forward(self, x: Data) -> Tensor:
        return (x if isinstance(x, Tensor) else Tensor(x)).relu()


class Embedding(Module):
    """A table with a learned vector for each token. Tokens are numbered from 0.

    >>> Embedding(26, 4)([[2, 0, 19]]).shape
    (1, 3, 4)
    """

    def __init__(
        self, num_embeddings: int, embedding_dim: int, *, random_state: Seed = None
    ) -> None:
        check_sizes(num_embeddings=num_embeddings, embedding_dim=embedding_dim)
        shape = num_embeddings, embedding_dim
        self.weight = random_weights(shape, 1 / embedding_dim, random_state)  # of length about 1

    def forward(self, x: Data) -> Tensor:
        return self.weight[as_numbers_below(len(self.weight), x, "Tokens")]


class LayerNorm(Module):
    """Give each vector a mean of 0 and a variance of 1, then a learned scale and shift.

    >>> LayerNorm(2)([[10, 30]]).data.round(3)
    array([[-1.,  1.]], dtype=float32)
    """

    def __init__(self, width: int) -> None:
        check_sizes(width=width)
        self.weight = Tensor(np.ones(width, np.float32))
        self.bias = Tensor(np.zeros(width, np.float32))

    def forward(self, x: Data) -> Tensor:
        x = as_input(x, self.weight)
        _check_features(self, x, len(self.weight))
        centred = x - x.mean(axis=-1, keepdims=True)
        variance = (centred * centred).mean(axis=-1, keepdims=True)
        standardised = centred * (variance + 1e-5) ** -0.5  # 1e-5 avoids a division by zero
        return standardised * self.weight + self.bias


def _check_features(layer: Module, x: Data, expected: int) -> None:
    if x.shape[-1:] != (expected,):
        raise ValueError(
            f"This {type(layer).__name__} layer takes {expected} features, but its input has the "
            f"shape {x.shape}. The last of those numbers must be {expected}: check the size of "
            "the data, or of the layer before."
        )
