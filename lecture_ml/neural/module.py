"""What all layers and networks share: they can be called, and they can list their weights."""

from collections.abc import Iterator
from math import prod
from typing import Any, Self

import numpy as np

from lecture_ml.autodiff import Tensor
from lecture_ml.core.arguments import check_whole, make_rng
from lecture_ml.core.types import Data, Seed

MOST_WEIGHTS = 20_000_000  # in one layer; training keeps about eight numbers for each


class Module:
    """A layer, or a network of layers. Write its ``forward``, and call it as ``module(x)``.

    Its weights are the tensors among its attributes, and those of any modules among them, also
    inside lists, tuples and dictionaries.
    """

    def forward(self, x: Data) -> Tensor:
        """Compute the output for a batch of inputs."""
        raise NotImplementedError(f"{type(self).__name__} needs a method forward(self, x).")

    def __call__(self, x: Data) -> Tensor:
        return self.forward(x)

    def named_parameters(self) -> dict[str, Tensor]:
        """Return each tensor of weights once, under a name such as ``"layers.0.bias"``."""
        names = {tensor: name for name, tensor in _tensors_in(self, ())}
        return {name: tensor for tensor, name in names.items()}

    def parameters(self) -> list[Tensor]:
        """Return the tensors that training changes."""
        return list(self.named_parameters().values())

    def count_weights(self) -> int:
        """Return how many numbers the module learns, biases included."""
        return sum(tensor.data.size for tensor in self.parameters())

    def zero_grad(self) -> None:
        """Forget the gradients, so that the next ``backward()`` does not add to them."""
        for tensor in self.parameters():
            tensor.grad = None

    def double(self) -> Self:
        """Change the weights from 32 bits to 64, which is slower but has less rounding error."""
        for tensor in self.parameters():
            tensor.data = tensor.data.astype(float)
        return self


class Sequential(Module):
    """Layers in a row: each one's output is the next one's input. ``model[:3]`` is the first three.

    A slice shares its weights with the whole.
    """

    def __init__(self, *layers: Module) -> None:
        for layer in layers:
            if not isinstance(layer, Module):
                raise TypeError(
                    "Sequential takes layers, separated by commas, as in "
                    f"Sequential(Linear(2, 8), ReLU()). It was given {layer!r:.60}."
                )
        self.layers = layers

    def forward(self, x: Data) -> Tensor:
        for layer in self.layers:
            x = layer(x)
        return x

    def __getitem__(self, index: int | slice) -> Any:
        return Sequential(*self.layers[index]) if isinstance(index, slice) else self.layers[index]


def random_weights(shape: tuple[int, ...], variance: float, random_state: Seed) -> Tensor:
    """Return Gaussian weights with a mean of 0, in 32 bits."""
    weights = make_rng(random_state).normal(0, variance**0.5, shape)
    return Tensor(weights.astype(np.float32))


def check_sizes(**sizes: int) -> None:
    """Require whole numbers whose product, the number of weights, is within the limit."""
    for name, size in sizes.items():
        check_whole(name, size)
    if (count := prod(map(int, sizes.values()))) > MOST_WEIGHTS:
        raise ValueError(
            f"This layer would have {count:,} weights, and the limit is {MOST_WEIGHTS:,}. "
            "Choose smaller sizes."
        )


def as_input(x: Data, weight: Tensor) -> Data:
    """Return a tensor as it is, and anything else as an array with the weights' precision."""
    return x if isinstance(x, Tensor) else np.asarray(x, dtype=weight.data.dtype)


def _tensors_in(thing: Any, path: tuple[str, ...]) -> Iterator[tuple[str, Tensor]]:
    if isinstance(thing, Tensor) and not thing.inputs:  # a stored result is not a weight
        yield ".".join(path), thing
    elif isinstance(thing, Module):
        yield from _tensors_in(vars(thing), path)
    elif isinstance(thing, list | tuple):
        yield from _tensors_in(dict(enumerate(thing)), path)
    elif isinstance(thing, dict):
        for name, part in thing.items():
            yield from _tensors_in(part, (*path, str(name)))
