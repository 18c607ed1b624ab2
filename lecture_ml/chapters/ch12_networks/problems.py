"""Neural networks."""

from collections.abc import Sequence

from lecture_ml.problems.declare import Dice, Numbers, Table, Worked, factor, problem, written

Neuron = tuple[int, int, int]  # two weights and a bias
NOT_ZERO = (-3, -2, -1, 1, 2, 3)


def summed(neuron: Neuron, inputs: Sequence[float]) -> float:
    return neuron[0] * inputs[0] + neuron[1] * inputs[1] + neuron[2]


def sum_worked(neuron: Neuron, inputs: Sequence[float]) -> str:
    products = " + ".join(f"{factor(w)} × {factor(x)}" for w, x in zip(neuron, inputs))
    return f"{products} + {factor(neuron[2])} = {written(summed(neuron, inputs))}"


def three_neurons(dice: Dice) -> Numbers:
    first, second, last = (tuple(dice.pick(NOT_ZERO) for _ in range(3)) for _ in range(3))
    return {"hidden": [first, second], "last": last, "x": tuple(dice.wholes(2, 1, 4))}


@problem("A forward pass", numbers=three_neurons)
def forward_by_hand(hidden: Sequence[Neuron], last: Neuron, x: tuple[int, int]) -> Worked:
    z = [summed(neuron, x) for neuron in hidden]
    a = [max(0, value) for value in z]
    unbiased = [max(0, value - neuron[2]) for value, neuron in zip(z, hidden)]
    rows = [("hidden 1", *hidden[0]), ("hidden 2", *hidden[1]), ("last", *last)]
    return Worked(
        task=[
            """Two features feed two hidden neurons, with the activation max(0, z). Their two
            outputs feed the last neuron, whose sum is the score.""",
            Table(["neuron", "first weight", "second weight", "bias"], rows),
            f"What is the score of the example {written(x)}?",
        ],
        key=summed(last, a),
        steps=[
            f"The hidden sums are {sum_worked(hidden[0], x)} and {sum_worked(hidden[1], x)}.",
            f"The activation makes them {written(a[0])} and {written(a[1])}.",
            f"The score is {sum_worked(last, a)}.",
        ],
        wrong=[
            (summed(last, z), "You skipped the activation. A negative sum must become 0."),
            (
                summed(last, [abs(value) for value in z]),
                "A negative sum becomes 0. It does not just lose its sign.",
            ),
            (summed(last, a) - last[2], "The last neuron's bias is missing."),
            (summed(last, unbiased), "The hidden neurons' biases are missing."),
        ],
    )


def undecided_neuron(dice: Dice) -> Numbers:
    w, x = dice.pick(NOT_ZERO), dice.pick([-4, -3, -2, 2, 3, 4, 5])
    return {"w": w, "x": x, "y": dice.whole(0, 1), "rate": dice.pick([0.1, 0.2, 0.4, 0.6, 0.8])}


@problem("One step downhill", numbers=undecided_neuron, tolerance=0.01)
def one_gradient_step(w: int, x: int, y: int, rate: float) -> Worked:
    b, blame = -w * x, 0.5 - y  # the score is 0, so that p needs no calculator
    new_w, new_b = w - rate * blame * x, b - rate * blame
    return Worked(
        task=[
            f"""A single neuron has the score s = wx + b, with w = {written(w)} and b =
            {written(b)}, and turns it into the probability p = 1 / (1 + exp(−s)). It is shown the
            example x = {written(x)}, whose label is y = {y}.""",
            f"""The slope of the loss with respect to the score is p − y. Take one step of gradient
            descent with the learning rate {rate}, and give the new w and b, as a list.""",
        ],
        key=[new_w, new_b],
        steps=[
            f"The score is 0, so p = 0.5 and p − y = {written(blame)}. That is the slope for b.",
            f"The slope for w is that times x, which is {written(blame * x)}.",
            f"""So w becomes {written(w)} − {rate} × {factor(blame * x)}, and b becomes {written(b)}
            − {rate} × {factor(blame)}.""",
        ],
        wrong=[
            ([2 * w - new_w, 2 * b - new_b], "You went uphill. Subtract the slope, with its sign."),
            ([w - rate * blame, new_b], "The slope for w includes the signal on its wire, x."),
            ([w - blame * x, b - blame], "Multiply each slope by the learning rate."),
            ([new_w, b], "The bias learns too."),
        ],
    )


def one_path(dice: Dice) -> Numbers:
    x, a = dice.sample(range(2, 6), 2)
    v, p = dice.pick([-4, -3, -2, 2, 3, 4]), dice.whole(1, 9) / 10
    return {"x": x, "a": a, "v": v, "p": p, "y": dice.whole(0, 1)}


@problem("A backward pass", numbers=one_path, tolerance=0.01)
def backward_by_hand(x: int, a: int, v: int, p: float, y: int) -> Worked:
    blame = p - y
    for_v, for_w = a * blame, x * v * blame
    return Worked(
        task=[
            f"""In a forward pass, a feature of value {x} travels along a wire of weight w into a
            hidden ReLU neuron, whose output is {a}. That output travels along a wire of weight v =
            {written(v)} into the last neuron. The network answers p = {p}, and the label is
            y = {y}.""",
            """The slope of the loss with respect to the score is p − y. Give its slopes with
            respect to v and to w, in that order, as a list.""",
        ],
        key=[for_v, for_w],
        steps=[
            f"""The last neuron's blame is {p} − {y} = {written(blame)}. The slope for v is the
            signal on its wire times that: {a} × {factor(blame)}.""",
            f"""The hidden neuron is active, so its blame is {written(v)} × {factor(blame)} =
            {written(v * blame)}. The slope for w is {x} × {factor(v * blame)}.""",
        ],
        wrong=[
            ([-for_v, -for_w], "The signs are reversed. The blame is prediction minus truth."),
            ([for_v, x * blame], "The blame travels back along v's wire. Multiply it by v."),
            ([for_v, a * for_w], "You multiplied by the ReLU's output. Its slope is wanted: 1."),
            ([for_v, v * blame], "The second is the neuron's blame. Multiply it by the signal."),
        ],
    )
