"""Neural networks.

You will take an example forwards through a network and a gradient step back, write the pieces of
training in NumPy, and find a learning rate for handwriting.
"""

from typing import Any

import numpy as np

from lecture_ml import MLPClassifier
from lecture_ml.chapters.ch12_networks import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import Dataset, load_digits
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.forward_by_hand,
    hints=[
        "Work out both sums. One of them is negative.",
        "Apply the activation to each sum before you pass it on.",
    ],
    takeaway="A silent neuron adds nothing, however negative its sum. That is the ReLU's bend.",
)
def forward_score() -> Numbers:
    """One hidden neuron is active, and one is silent."""
    return {"hidden": [(2, -1, 1), (1, -2, 1)], "last": (3, 2, -4), "x": (2, 3)}


@one_draw(
    kinds.one_gradient_step,
    hints=[
        "The score is 0, so you need no calculator for p.",
        "The slope for w is (p − y) times x, and the slope for b is p − y.",
        "From each number, subtract the learning rate times its slope.",
    ],
    takeaway="The score has risen from 0 to 1, so the true class is now more probable.",
)
def descent_step() -> Numbers:
    """A neuron that is undecided about its example."""
    return {"w": 1, "x": 2, "y": 1, "rate": 0.4}


def small_network(rng: Rng, size: int) -> Arguments:
    d, hidden = (2, 3) if size < 5 else rng.integers(2, 6, 2)
    X, W = rng.integers(-3, 4, (size, d)) * 1.0, rng.integers(-2, 3, (d, hidden)) * 1.0
    return X, W, rng.choice([-1.5, -0.5, 0.5, 1.5], hidden), rng.choice([-1, -0.5, 0.5, 1], hidden)


@coding(
    "The forward pass for a table",
    r"""
    Write `network_probabilities(X, W, b, v)`. Each row of `X` is an example. Each column of `W`
    holds one hidden neuron's weights, and `b` holds their biases. The activation is the ReLU,
    $\max(0, z)$. The last neuron has the weights `v` and no bias.

    Return each example's probability, $1 / (1 + e^{-s})$, where $s$ is its score.
    """,
    hints=[
        "`X @ W + b` holds the sums, with a row for each example and a column for each neuron.",
        "The ReLU is `np.maximum(0, Z)`, not `np.max`. Its result `@ v` gives the scores.",
    ],
    example=(
        np.array([[2.0, 2.0], [1.0, 3.0]]),
        np.array([[1.0, -1.0], [-1.0, 1.0]]),
        np.zeros(2),
        np.ones(2),
    ),
    cases=small_network,
)
def network_probabilities(X: Array, W: Array, b: Array, v: Array) -> Array:
    """Return the probability of class 1 for each row of X."""
    A = np.maximum(0, X @ W + b)  # shape (n, hidden neurons)
    return 1 / (1 + np.exp(-(A @ v)))


@network_probabilities.mistake("There is no activation, so the network is one linear function.")
def _(X: Array, W: Array, b: Array, v: Array) -> Array:
    return 1 / (1 + np.exp(-((X @ W + b) @ v)))


@network_probabilities.mistake("These are the scores. Pass them through the sigmoid.")
def _(X: Array, W: Array, b: Array, v: Array) -> Array:
    return np.maximum(0, X @ W + b) @ v


@network_probabilities.mistake("Add the biases before the ReLU, not after it.")
def _(X: Array, W: Array, b: Array, v: Array) -> Array:
    return 1 / (1 + np.exp(-((np.maximum(0, X @ W) + b) @ v)))


@network_probabilities.mistake(
    "That is the probability of class 0. The exponent is minus the score."
)
def _(X: Array, W: Array, b: Array, v: Array) -> Array:
    return 1 - network_probabilities.reference(X, W, b, v)


def guesses(rng: Rng, size: int) -> Arguments:
    return rng.choice([0.1, 0.2, 0.4, 0.7, 0.95], size), rng.permutation(np.resize([0, 1], size))


@coding(
    "The loss",
    """
    Write `cross_entropy(p, y)`. The network gave example `i` the probability `p[i]` of being in
    class 1, and its label `y[i]` is 0 or 1. An example's loss is minus the natural logarithm of
    the probability given to its true class. Return the mean loss.
    """,
    hints=[
        "If the label is 0, the probability given to the truth is 1 − p.",
        "`np.where(y == 1, p, 1 - p)` picks the right one for every example.",
    ],
    example=(np.array([0.9, 0.2]), np.array([1, 0])),
    cases=guesses,
    takeaway="Answering 0.5 every time costs ln 2 = 0.69. A network must beat that to be of use.",
)
def cross_entropy(p: Array, y: Array) -> float:
    """Return the mean of -ln(probability of the true class)."""
    return -np.log(np.where(y == 1, p, 1 - p)).mean()


@cross_entropy.mistake("You treated every example as class 1. For class 0, use 1 − p.")
def _(p: Array, y: Array) -> float:
    return -np.log(p).mean()


@cross_entropy.mistake("Examples of class 0 are costing nothing. Their loss is −ln(1 − p).")
def _(p: Array, y: Array) -> float:
    return -(y * np.log(p)).mean()


@cross_entropy.mistake("That is the total. Divide by the number of examples.")
def _(p: Array, y: Array) -> float:
    return cross_entropy.reference(p, y) * len(y)


def blamed(rng: Rng, size: int) -> Arguments:
    X, W, b, v = small_network(rng, size)
    return X, np.maximum(0, X @ W + b), 2 * v + 0.5, rng.choice([-0.4, -0.1, 0.2, 0.3], size)


@coding(
    "Hand the blame back",
    r"""
    Write `hidden_slopes(X, A, v, delta)`, the heart of back-propagation. For example $i$, row $i$
    of `X` holds the features, row $i$ of `A` the outputs of the hidden ReLU neurons, and
    `delta[i]` the slope of the loss with respect to its score. The last neuron's weights are `v`.

    Return the table of slopes for the hidden weights, with a row for each feature $j$ and a column
    for each hidden neuron $u$:

    $$\frac{\partial L}{\partial W_{ju}} = \sum_i x_{ij} \, \delta_i \, v_u \, f'_{iu}.$$

    Here $f'_{iu}$ is 1 if neuron $u$ was active for example $i$, and 0 if its output was zero.
    """,
    hints=[
        "`np.outer(delta, v)` has the same shape as A. Multiply it by `A > 0` to get the blame.",
        "`X.T @ blame` multiplies signal by blame, and adds over the examples.",
    ],
    example=(
        np.array([[2.5, 3.0]]),
        np.array([[0.0, 0.5]]),
        np.array([8.0, 8.0]),
        np.array([-0.1]),
    ),
    cases=blamed,
    takeaway="A neuron that is silent for every example gets no blame, and so can never recover.",
)
def hidden_slopes(X: Array, A: Array, v: Array, delta: Array) -> Array:
    """Return the slope of the loss for each hidden weight."""
    blame = np.outer(delta, v) * (A > 0)  # shape (n, hidden neurons)
    return X.T @ blame


@hidden_slopes.mistake("Silent neurons are being blamed. Multiply by `A > 0`.")
def _(X: Array, A: Array, v: Array, delta: Array) -> Array:
    return X.T @ np.outer(delta, v)


@hidden_slopes.mistake("You multiplied by the ReLU's output. Its slope is wanted: 1 or 0.")
def _(X: Array, A: Array, v: Array, delta: Array) -> Array:
    return X.T @ (np.outer(delta, v) * A)


@hidden_slopes.mistake("The blame travels back along the last neuron's wires. Multiply it by v.")
def _(X: Array, A: Array, v: Array, delta: Array) -> Array:
    return X.T @ (delta[:, None] * (A > 0))


@hidden_slopes.mistake("That is the mean over the examples. The formula asks for their sum.")
def _(X: Array, A: Array, v: Array, delta: Array) -> Array:
    return hidden_slopes.reference(X, A, v, delta) / len(X)


def few_digits() -> dict[str, Any]:
    digits = load_digits()
    train, validation = digits.rows(slice(0, None, 10)), digits.rows(slice(1, None, 10))

    def last_epoch(rate: float) -> Any:
        model = MLPClassifier((16,), learning_rate_init=rate, max_iter=20, random_state=0)
        return list(model.steps(train.X / 255, train.y))[-1]

    return locals()


def judge_rate(rate: Any, last_epoch: Any, validation: Dataset) -> str | None:
    if not isinstance(rate, int | float | np.number) or not 1e-6 <= rate <= 10:
        return "Give a learning rate between 0.000001 and 10."
    accuracy = np.mean(last_epoch(float(rate)).predict(validation.X / 255) == validation.y)
    if accuracy >= 0.82:
        return None
    fault = "The steps are too short to arrive in time." if rate < 0.01 else "The steps overshoot."
    return f"That gets {accuracy:.0%} of the validation digits right. {fault}"


@decision(
    "Find a learning rate",
    """
    You can afford 20 epochs of a small network on 500 handwritten digits. `last_epoch(rate)` trains
    it and returns the result, which has a `.loss` and a `.predict`. Divide the pixels by 255
    before you give them to `.predict`.

    Set `digits_rate` to a learning rate that gets at least 82% of `validation` right. As you
    search, look at the loss too: what happens to it at either extreme?
    """,
    hints=[
        "Search in steps of ten: 0.00001, 0.0001, and so on up to 1.",
        "Compare `last_epoch(rate).predict(validation.X / 255)` with `validation.y`.",
    ],
    given=few_digits,
    judge=judge_rate,
    takeaway="Too small a rate and too large a rate both leave a high loss, for opposite reasons.",
)
def digits_rate(last_epoch: Any, validation: Dataset) -> float:
    """Good rates span about a factor of ten, so try the powers of ten."""
    accuracy = {}
    for rate in (0.00001, 0.0001, 0.001, 0.01, 0.1, 1.0):
        epoch = last_epoch(rate)
        accuracy[rate] = np.mean(epoch.predict(validation.X / 255) == validation.y)
        print(f"rate {rate:g}: loss {epoch.loss:.2f}, accuracy {accuracy[rate]:.2f}")
    return max(accuracy, key=lambda rate: accuracy[rate])


digits_rate.rejects(0.0001, "The steps are too short to arrive in time.")
digits_rate.rejects(1, "The steps overshoot.")
