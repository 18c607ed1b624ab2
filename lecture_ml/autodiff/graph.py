"""The computational graph, and the backward pass that applies the chain rule to it."""

from collections.abc import Callable
from typing import Any, Self

import numpy as np

from lecture_ml.autodiff.checks import as_floats, check_one_number
from lecture_ml.core.types import Array, Data

# A rule turns the gradient of an operation's result into the gradient of one of its inputs.
Rule = Callable[[Array], Array]


class Node:
    """An array, ``data``, that remembers the nodes from which it was computed."""

    def __init__(self, data: Data) -> None:
        self.data: Array = as_floats(data)
        self.grad: Any = None  # an array of the same shape as data, after backward()
        self.inputs: list[tuple[Node, Rule]] = []

    @classmethod
    def record(cls, result: Data, *inputs: tuple[Any, Rule]) -> Self:
        """Return a node for an operation's result. Inputs that are not nodes are constants."""
        node = cls.__new__(cls)  # the result is our own, so it needs no check and no copy
        node.data, node.grad = np.asarray(result), None
        node.inputs = [(x, rule) for x, rule in inputs if isinstance(x, Node)]
        return node

    def backward(self) -> None:
        """Add the gradient of this one number to the ``grad`` of everything that it depends on."""
        check_one_number(self.data, "backward()")
        gradients: dict[Node, Array] = {self: np.ones_like(self.data)}
        for node in reversed(inputs_first(self)):
            gradient = gradients.pop(node)  # complete, as every use of this node has been visited
            for x, rule in node.inputs:
                part = undo_broadcasting(rule(gradient), x.data.shape)
                gradients[x] = gradients[x] + part if x in gradients else part
            if not node.inputs:  # a weight gets its own copy, which is safe to change
                gradient = np.array(gradient, dtype=node.data.dtype)
            node.grad = gradient if node.grad is None else node.grad + gradient


def inputs_first(last: Node) -> list[Node]:
    """List the nodes that lead to ``last``, so that each comes after all of its inputs.

    A stack takes the place of recursion, which Python stops at a depth of about 1,000.
    """
    order, seen, stack = [], set(), [(last, False)]
    while stack:
        node, inputs_are_listed = stack.pop()
        if inputs_are_listed:
            order.append(node)
        elif node not in seen:
            seen.add(node)
            stack.append((node, True))
            stack.extend((x, False) for x, _ in node.inputs)
    return order


def undo_broadcasting(gradient: Array, shape: tuple[int, ...]) -> Array:
    """Add up the gradient along each axis on which NumPy repeated an input of this shape."""
    if gradient.shape == shape:
        return gradient
    padded = (1,) * (gradient.ndim - len(shape)) + shape
    repeated = tuple(axis for axis, length in enumerate(padded) if length == 1)
    return gradient.sum(axis=repeated).reshape(shape)
