"""Neural networks.

You will do a forward pass and a step of gradient descent by hand, write the parts of training in
NumPy, and find a learning rate for handwriting.
"""

from typing import Any

import numpy as np

from lecture_ml import MLPClassifier
from lecture_ml.chapters.ch12_networks import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import Dataset, load_digits
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.forward_by_hand,
    hints=[
        "Work out both sums. One of them is negative.",
        "Apply the activation to each sum before you pass it on.",
    ],
    takeaway="A ReLU neuron whose sum is negative adds nothing to the score.",
)
def forward_score() -> Numbers:
    """One hidden neuron is active, and one is not."""
    return {"hidden": [(2, -1, 1), (1, -2, 1)], "last": (3, 2, -4), "x": (2, 3)}


@one_draw(
    kinds.one_gradient_step,
    hints=[
        "The score is 0, so you need no calculator for p.",
        "The derivative for w is (p − y) times x, and the derivative for b is p − y.",
        "From each number, subtract the learning rate times its derivative.",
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
        "If the label is 0, the probability given to the true class is 1 − p.",
        "`np.where(y == 1, p, 1 - p)` picks the right one for every example.",
    ],
    example=(np.array([0.9, 0.2]), np.array([1, 0])),
    cases=guesses,
    takeaway="Answering 0.5 every time gives a loss of ln 2 = 0.69. A network should do better.",
)
def cross_entropy(p: Array, y: Array) -> float:
    """Return the mean of -ln(probability of the true class)."""
    return -np.log(np.where(y == 1, p, 1 - p)).mean()


@cross_entropy.mistake("You treated every example as class 1. For class 0, use 1 − p.")
def _(p: Array, y: Array) -> float:
    return -np.log(p).mean()


@cross_entropy.mistake("You gave examples of class 0 no loss. Their loss is −ln(1 − p).")
def _(p: Array, y: Array) -> float:
    return -(y * np.log(p)).mean()


@cross_entropy.mistake("That is the total. Divide by the number of examples.")
def _(p: Array, y: Array) -> float:
    return cross_entropy.reference(p, y) * len(y)


def backward_inputs(rng: Rng, size: int) -> Arguments:
    X, W, b, v = small_network(rng, size)
    return X, np.maximum(0, X @ W + b), 2 * v + 0.5, rng.choice([-0.4, -0.1, 0.2, 0.3], size)


@coding(
    "Back-propagation for a table",
    r"""
    Write `hidden_slopes(X, A, v, delta)`, the main step of back-propagation. Row $i$ of `X` holds
    the features of example $i$, and row $i$ of `A` holds the outputs of its hidden ReLU neurons.
    `delta[i]` is the derivative of the loss with respect to its score. The last neuron has the
    weights `v`.

    Return the table of derivatives for the hidden weights, with a row for each feature $j$ and a
    column for each hidden neuron $u$:

    $$\frac{\partial L}{\partial W_{ju}} = \sum_i x_{ij} \, \delta_i \, v_u \, f'_{iu}.$$

    Here $f'_{iu}$ is 1 if neuron $u$ was active for example $i$, and 0 if its output was zero.
    """,
    hints=[
        "`np.outer(delta, v)` has the same shape as A. Multiply it by `A > 0` for the deltas.",
        "`X.T @ hidden_deltas` multiplies inputs by deltas, and adds over the examples.",
    ],
    example=(
        np.array([[2.5, 3.0]]),
        np.array([[0.0, 0.5]]),
        np.array([8.0, 8.0]),
        np.array([-0.1]),
    ),
    cases=backward_inputs,
    takeaway="If a neuron is inactive for every example, its derivatives are 0: it cannot learn.",
)
def hidden_slopes(X: Array, A: Array, v: Array, delta: Array) -> Array:
    """Return the derivative of the loss for each hidden weight."""
    hidden_deltas = np.outer(delta, v) * (A > 0)  # shape (n, hidden neurons)
    return X.T @ hidden_deltas


@hidden_slopes.mistake("An inactive neuron's delta must be zero. Multiply by `A > 0`.")
def _(X: Array, A: Array, v: Array, delta: Array) -> Array:
    return X.T @ np.outer(delta, v)


@hidden_slopes.mistake("You multiplied by the ReLU's output. Use its derivative: 1 or 0.")
def _(X: Array, A: Array, v: Array, delta: Array) -> Array:
    return X.T @ (np.outer(delta, v) * A)


@hidden_slopes.mistake("The last neuron's weights are missing. Multiply the deltas by v.")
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
    fault = "The steps are too small." if rate < 0.01 else "The steps are too large."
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


digits_rate.rejects(0.0001, "The steps are too small.")
digits_rate.rejects(1, "The steps are too large.")


@explain(
    "Why not start at zero?",
    """
    A network has one hidden layer of ReLU neurons, and one last neuron. Someone sets all of its
    weights and biases to zero, and then runs gradient descent. Use the three rules of
    back-propagation to find which parameters can change. Explain what the trained network
    predicts, and why more epochs will not help.
    """,
    hints=[
        "Do a forward pass first. What are the outputs of the hidden neurons?",
        "A weight's derivative is an input times a delta. Is one of the two zero?",
    ],
    rubric=[
        "The hidden outputs are zero, so the derivatives for the last neuron's weights are zero.",
        "The hidden deltas are zero, so the hidden weights and biases do not change.",
        "Only the last neuron's bias changes, and the same is true at every later step.",
        "The network ignores the features, and gives every example the same probability.",
    ],
)
def why_random_start() -> None:
    """Every hidden sum is zero, so every hidden output is zero. These outputs are the inputs of the
    last neuron, so by rule 3 the derivatives for its weights are zero.

    By rule 2, each hidden delta is also zero, because the weight to the last neuron is zero. So the
    derivatives for the hidden weights and biases are zero too.

    Only the last neuron's bias can change, since its derivative is $p - y$. This does not affect
    the argument above, so all the other parameters stay at zero in every later step. The score is
    then just the bias. The network gives every example the same probability, which approaches the
    share of class 1 in the training set.
    """
