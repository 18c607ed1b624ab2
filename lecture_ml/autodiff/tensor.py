"""A tensor's operations. Each computes its result, and gives a rule for each of its inputs.

In every rule, ``g`` is the gradient of the loss with respect to the operation's result.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from lecture_ml.autodiff import graph
from lecture_ml.autodiff.checks import check_product
from lecture_ml.autodiff.reading import Readable
from lecture_ml.core.types import Array, Data

Axis = int | tuple[int, ...] | None


class Tensor(Readable):
    """An array of numbers that records what is computed from it, so as to find gradients.

    ``data`` is a copy of the array. Calculate one number from it, with ``+ - * / ** @``,
    indexing and the methods below, and call that number's ``backward()``. Then ``grad`` holds the
    gradient. As in PyTorch, each call adds to ``grad``, so set it to None between steps.
    Plain numbers and arrays may take part, as constants.

    >>> w, b = Tensor(2.0), Tensor(1.0)
    >>> loss = (w * 3 + b - 5) ** 2
    >>> loss.backward()
    >>> print(loss.item(), w.grad, b.grad)
    4.0 12.0 4.0
    """

    _plain = graph

    def __add__(self, other: Data) -> Tensor:
        return self.record(self.data + value(other), (self, lambda g: g), (other, lambda g: g))

    def __sub__(self, other: Data) -> Tensor:
        return self.record(self.data - value(other), (self, lambda g: g), (other, lambda g: -g))

    def __mul__(self, other: Data) -> Tensor:
        a, b = self.data, value(other)
        return self.record(a * b, (self, lambda g: g * b), (other, lambda g: g * a))

    def __truediv__(self, other: Data) -> Tensor:
        a, b = self.data, value(other)
        return self.record(a / b, (self, lambda g: g / b), (other, lambda g: -g * a / (b * b)))

    def __pow__(self, power: float) -> Tensor:
        if isinstance(power, Tensor):
            raise TypeError("A power must be a plain number. Write a ** b as (b * a.log()).exp().")
        a, n = self.data, value(power)
        lower = n - 1 + (n == 0)  # the derivative of a ** 0 is 0, even where a ** -1 is infinite
        return self.record(a**n, (self, lambda g: g * n * a**lower))

    def __matmul__(self, other: Data) -> Tensor:
        return matrix_product(self, other)

    def __getitem__(self, index: Any) -> Tensor:
        def rule(g: Array) -> Array:
            gradient = np.zeros_like(self.data)
            np.add.at(gradient, index, g)  # unlike +=, this counts an index each time it occurs
            return gradient

        return self.record(self.data[index], (self, rule))

    def sum(self, axis: Axis = None, keepdims: bool = False) -> Tensor:
        """Add up all the numbers, or those along an axis."""
        total = self.data.sum(axis, keepdims=True)
        result = total if keepdims else total.squeeze(axis)
        return self.record(
            result, (self, lambda g: np.broadcast_to(g.reshape(total.shape), self.shape))
        )

    def mean(self, axis: Axis = None, keepdims: bool = False) -> Tensor:
        """Average all the numbers, or those along an axis."""
        total = self.sum(axis, keepdims)
        return total / (self.data.size / total.data.size)

    def exp(self) -> Tensor:
        """Raise e to the power of each number."""
        result = np.exp(self.data)
        return self.record(result, (self, lambda g: g * result))

    def log(self) -> Tensor:
        """Take the natural logarithm of each number."""
        a = self.data
        return self.record(np.log(a), (self, lambda g: g / a))

    def relu(self) -> Tensor:
        """Replace each negative number by 0. At exactly 0, the derivative is taken to be 0."""
        result = np.maximum(self.data, 0)
        return self.record(result, (self, lambda g: g * (result > 0)))

    def tanh(self) -> Tensor:
        """Take the hyperbolic tangent of each number, which lies between -1 and 1."""
        result = np.tanh(self.data)
        return self.record(result, (self, lambda g: g * (1 - result * result)))

    def sigmoid(self) -> Tensor:
        """Compute 1 / (1 + exp(-x)) for each number x."""
        result = np.exp(-np.logaddexp(0, -self.data))  # the same, but it cannot overflow
        return self.record(result, (self, lambda g: g * result * (1 - result)))

    def reshape(self, *shape: Any) -> Tensor:
        """Arrange the same numbers in another shape."""
        return self.record(self.data.reshape(*shape), (self, lambda g: g.reshape(self.shape)))

    def swapaxes(self, a: int, b: int) -> Tensor:
        """Exchange two axes."""
        return self.record(self.data.swapaxes(a, b), (self, lambda g: g.swapaxes(a, b)))

    @property
    def T(self) -> Tensor:
        """The transpose."""
        return self.record(self.data.T, (self, lambda g: g.T))

    # What follows needs no new rule.

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Tensor:
        return self * -1

    def __rsub__(self, other: Data) -> Tensor:
        return -self + other

    def __rtruediv__(self, other: Data) -> Tensor:
        return self**-1 * other

    def __rmatmul__(self, other: Data) -> Tensor:
        return matrix_product(other, self)


def value(x: Data) -> Any:
    """Return the numbers in a tensor or a constant."""
    if isinstance(x, Tensor):
        return x.data
    return x if isinstance(x, int | float) else np.asarray(x)  # a float keeps 32 bits as 32


def matrix_product(left: Data, right: Data) -> Tensor:
    """Return left @ right. A vector is treated as a matrix with one column, or with one row."""
    left, right = (x if isinstance(x, Tensor) else np.asarray(x) for x in (left, right))
    A, B = value(left), value(right)
    check_product(A.shape, B.shape)
    if B.ndim == 1:
        return matrix_product(left, right[:, None])[..., 0]
    if A.ndim == 1:
        return matrix_product(left[None, :], right)[..., 0, :]
    return Tensor.record(A @ B, (left, lambda g: g @ B.mT), (right, lambda g: A.mT @ g))
