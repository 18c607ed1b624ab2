"""Automatic differentiation.

You will work two backward passes by hand, write the rules that an automatic system needs, use
`Tensor` to fit a model, and choose the starting weights of a deep network.
"""

from typing import Any

import numpy as np

from lecture_ml.autodiff import Tensor
from lecture_ml.chapters.ch28_autodiff import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.chain_backwards,
    hints=[
        "Do the forward pass first, and write down m, p and e.",
        "Start from the gradient 2e, and multiply by one local derivative for each step back.",
    ],
    takeaway="The two answers share most of their work. That is why one backward pass is enough.",
)
def chain_gradients() -> Numbers:
    """The prediction is too small, so the error is negative."""
    return {"w": 2, "x": 4, "b": 1, "y": 12}


@one_draw(
    kinds.paths_added,
    hints=[
        "Draw the graph. Two arrows leave a: one goes to s, and the other goes to t.",
        "Multiply the local derivatives along each path from a to L. Then add the two paths.",
    ],
    takeaway="This is why the code adds to a gradient with `+=`, and does not replace it.",
)
def shared_gradient() -> Numbers:
    """The value a reaches L along two paths."""
    return {"a": 3, "b": 2, "c": 4}


def factors_and_gradient(rng: Rng, size: int) -> Arguments:
    a, b, g = rng.choice([-4.0, -2.0, 0.5, 2.0, 4.0, 5.0], 3, replace=False).tolist()
    return a, b, g


@coding(
    "A rule for division",
    r"""
    An automatic system needs a rule for each operation. Write the one for $c = a / b$.

    `division_rule(a, b, g)` gets the two inputs, and the gradient $g = \partial L / \partial c$
    that has arrived at the result. Return the list
    $[\partial L / \partial a, \; \partial L / \partial b]$.
    """,
    hints=[
        "Write a / b as a × b⁻¹. The derivative of b⁻¹ is −1 / b².",
        "Find the two local derivatives, and multiply each of them by g.",
    ],
    example=(6.0, 2.0, 10.0),
    cases=factors_and_gradient,
    takeaway="A rule needs only its own inputs and g, whatever the rest of the graph looks like.",
)
def division_rule(a: float, b: float, g: float) -> list[float]:
    """Return the gradients for a and for b, where c = a / b has the gradient g."""
    return [g / b, -g * a / b**2]


@division_rule.mistake("Those are the local derivatives. The chain rule multiplies each by g.")
def _(a: float, b: float, g: float) -> list[float]:
    return [1 / b, -a / b**2]


@division_rule.mistake("The derivative of 1 / b is −1 / b². Your minus sign is missing.")
def _(a: float, b: float, g: float) -> list[float]:
    return [g / b, g * a / b**2]


@division_rule.mistake("That is the rule for a × b. Differentiate a / b instead.")
def _(a: float, b: float, g: float) -> list[float]:
    return [g * b, g * a]


@division_rule.mistake("In the gradient for b, the numerator a is still a factor.")
def _(a: float, b: float, g: float) -> list[float]:
    return [g / b, -g / b**2]


def table_and_shape(rng: Rng, size: int) -> Arguments:
    rows, columns = 2 + size // 8, 3
    shape = [(1, columns), (rows, 1), (1, 1)][rng.integers(3)]
    return rng.integers(-3, 7, (rows, columns)).astype(float), shape


@coding(
    "The gradient of a repeated row or column",
    """
    In `Z = A + b`, the array `b` has two axes, but one or both of them may have length 1. NumPy
    then repeats `b` along those axes to fill the table.

    Write `repeated_gradient(G, shape)`. `G` is the gradient for `Z`, and `shape` is the shape of
    `b`. Return the gradient for `b`, which must have that shape.
    """,
    hints=[
        "A number that is used several times gets the sum of the gradients from all its uses.",
        "If `shape[0]` is 1, use `G.sum(axis=0, keepdims=True)`. Then do the same for axis 1.",
    ],
    example=(np.array([[1.0, 2.0, 0.0], [3.0, -1.0, 5.0]]), (1, 3)),
    cases=table_and_shape,
    edge_cases=[(np.array([[1.0, 2.0], [3.0, 5.0]]), (2, 2))],
    takeaway="Where the forward pass copies a number, the backward pass adds.",
)
def repeated_gradient(G: Array, shape: tuple[int, int]) -> Array:
    """Return the gradient for an array of this shape, which was repeated to the shape of G."""
    for axis in (0, 1):
        if shape[axis] == 1:
            G = G.sum(axis=axis, keepdims=True)
    return G


@repeated_gradient.mistake("You took the mean. The gradients from several uses are added.")
def _(G: Array, shape: tuple[int, int]) -> Array:
    return repeated_gradient.reference(G, shape) * shape[0] * shape[1] / G.size


@repeated_gradient.mistake("You kept the gradient of the first copy only. Add all the copies.")
def _(G: Array, shape: tuple[int, int]) -> Array:
    return G[: shape[0], : shape[1]]


@repeated_gradient.mistake("You always add down the columns. Look at `shape` to choose the axes.")
def _(G: Array, shape: tuple[int, int]) -> Array:
    return G.sum(axis=0, keepdims=True)


def small_regression(rng: Rng, size: int) -> Arguments:
    X, y = rng.integers(1, 4, (size, 2)).astype(float), rng.integers(1, 9, size).astype(float)
    return X, y, 0.02, int(rng.integers(2, 6))


@coding(
    "Gradient descent with no derivation",
    """
    Write `tensor_descent(X, y, rate, steps)`. Start from weights `w` that are all zero, with one
    for each column of `X`. Take `steps` steps of gradient descent, with the learning rate `rate`,
    on the mean of the squared errors `(X @ w - y) ** 2`. Let `Tensor` find the gradient.

    Return the final weights as a plain array.
    """,
    hints=[
        "Make `w = Tensor(np.zeros(X.shape[1]))`. In each step, compute the loss and call its "
        "`backward()`.",
        "Then move `w.data` against `w.grad`, and set `w.grad = None`. Return `w.data`.",
    ],
    example=(np.array([[1.0, 0.0], [1.0, 2.0]]), np.array([1.0, 5.0]), 0.1, 2),
    cases=small_regression,
    takeaway="To fit a different model, you would change only the line that computes the loss.",
)
def tensor_descent(X: Array, y: Array, rate: float, steps: int) -> Array:
    """Return the weights after this many steps of gradient descent."""
    w = Tensor(np.zeros(X.shape[1]))
    for _ in range(steps):
        loss = ((X @ w - y) ** 2).mean()
        loss.backward()
        w.data -= rate * w.grad
        w.grad = None  # or the next backward() would add to it
    return w.data


@tensor_descent.mistake("Old gradients are being added in. Set `w.grad = None` after each step.")
def _(X: Array, y: Array, rate: float, steps: int) -> Array:
    w = Tensor(np.zeros(X.shape[1]))
    for _ in range(steps):
        ((X @ w - y) ** 2).mean().backward()
        w.data -= rate * w.grad
    return w.data


@tensor_descent.mistake("Your loss is the sum of the squared errors. Use `.mean()`.")
def _(X: Array, y: Array, rate: float, steps: int) -> Array:
    return tensor_descent.reference(X, y, rate * len(X), steps)


@tensor_descent.mistake("You are moving uphill. Subtract the rate times the gradient.")
def _(X: Array, y: Array, rate: float, steps: int) -> Array:
    return tensor_descent.reference(X, y, -rate, steps)


@tensor_descent.mistake("Every step uses the first gradient. Compute the loss inside the loop.")
def _(X: Array, y: Array, rate: float, steps: int) -> Array:
    return steps * tensor_descent.reference(X, y, rate, 1)


def deep_stack() -> dict[str, Any]:
    def gradient_ratio(spread: float) -> float:
        rng = np.random.default_rng(0)
        first = h = Tensor(rng.normal(size=(8, 128)))
        for _ in range(15):
            h = h.relu() @ rng.normal(0, spread, (128, 128))
        (h * rng.normal(size=h.shape)).sum().backward()
        return first.grad.std() / h.grad.std()

    return locals()


def judge_spread(spread: Any, gradient_ratio: Any) -> str | None:
    if not isinstance(spread, int | float | np.number) or not 0.0001 <= spread <= 10:
        return "Give a standard deviation between 0.0001 and 10."
    ratio = gradient_ratio(float(spread))
    if ratio < 0.1:
        return f"The ratio is {ratio:.2g}, so the gradient vanishes. The weights are too small."
    if ratio > 10:
        return f"The ratio is {ratio:.2g}, so the gradient explodes. The weights are too large."
    return None


@decision(
    "Choose the starting weights",
    """
    A network has 15 ReLU layers of 128 neurons each. `gradient_ratio(spread)` draws its weights
    with the standard deviation `spread`, and makes one backward pass. It returns the size of the
    gradient at the input, divided by its size at the last layer.

    Set `starting_spread` to a standard deviation for which this ratio is between 0.1 and 10. Try
    to calculate a good value before you search for one.
    """,
    hints=[
        "With n neurons in a layer, each layer multiplies the gradient by about spread × √(n / 2).",
        "Choose the spread that makes this factor equal to 1.",
    ],
    given=deep_stack,
    judge=judge_spread,
    takeaway="A wider layer needs smaller weights, because each neuron adds up more terms.",
)
def starting_spread(gradient_ratio: Any) -> float:
    """He initialisation sets the variance to 2 / n, where n is the number of inputs to a neuron."""
    spread = (2 / 128) ** 0.5
    print(f"spread {spread}: ratio {gradient_ratio(spread):.2f}")
    return spread


starting_spread.rejects(0.05, "the gradient vanishes")
starting_spread.wrong(0.25, "That suits layers of 32 neurons. These layers have 128.")
starting_spread.wrong(2 / 128, "That is the variance. The standard deviation is its square root.")


@explain(
    "Why a residual connection helps",
    r"""
    A chain has 20 layers, and each works on a single number. In the plain chain, a layer turns $h$
    into $f(h)$. In the residual chain, it turns $h$ into $h + f(h)$. Suppose that the derivative
    of $f$ is 0.01 everywhere.

    Find the derivative of the last output with respect to the first input in each chain, and
    explain the difference in terms of paths through the graph. Can a residual chain still have an
    exploding gradient?
    """,
    hints=[
        "Find the local derivative of one whole layer, and then use the chain rule.",
        "In a residual layer, h is used twice. What happens to the gradients of its two uses?",
    ],
    rubric=[
        "The plain chain has the derivative 0.01 to the power 20, which is almost zero.",
        "A residual layer has the derivative 1 + 0.01, so the chain has about 1.22.",
        "The 1 comes from the path that skips f, and the gradients of the two paths are added.",
        "It can still explode: if the derivative of f is 1, each layer doubles the gradient.",
    ],
)
def residual_reason() -> None:
    """The chain rule multiplies the derivatives of the layers. In the plain chain there is only one
    path from the input to the output, and its derivative is 0.01²⁰ = 10⁻⁴⁰. The gradient has
    vanished.

    In a residual layer, h reaches the output along two paths. One goes through f and has the
    derivative 0.01. The other skips f and has the derivative 1. The paths are added, so the layer
    has the derivative 1.01, and the chain has 1.01²⁰, which is about 1.22. In other words, there
    is always one path that passes the gradient back unchanged.

    This does not prevent an explosion. If the derivative of f were 1, each layer would double the
    gradient, and 2²⁰ is about a million. That is why f should start with small weights.
    """
