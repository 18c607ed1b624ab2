"""Neural networks."""

from collections.abc import Sequence

from lecture_ml.problems.declare import (
    Axis,
    Dice,
    Numbers,
    Sketch,
    Table,
    Worked,
    ask,
    factor,
    in_parts,
    pick,
    problem,
    reason,
    written,
)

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


@problem("A forward pass", numbers=three_neurons, minutes=3)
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


@problem("One step of gradient descent", numbers=undecided_neuron, tolerance=0.01, minutes=4)
def one_gradient_step(w: int, x: int, y: int, rate: float) -> Worked:
    b, error = -w * x, 0.5 - y  # the score is 0, so that p needs no calculator
    new_w, new_b = w - rate * error * x, b - rate * error
    return Worked(
        task=[
            f"""A single neuron has the score s = wx + b, with w = {written(w)} and b =
            {written(b)}, and turns it into the probability p = 1 / (1 + exp(−s)). It is shown the
            example x = {written(x)}, whose label is y = {y}.""",
            f"""The derivative of the loss with respect to the score is p − y. Take one step of
            gradient descent with the learning rate {rate}, and give the new w and b, as a list.""",
        ],
        key=[new_w, new_b],
        steps=[
            (
                f"The score is 0, so p = 0.5 and p − y = {written(error)}. That is the derivative "
                "with respect to b."
            ),
            f"The derivative with respect to w is that times x, which is {written(error * x)}.",
            f"""So w becomes {written(w)} − {rate} × {factor(error * x)}, and b becomes {written(b)}
            − {rate} × {factor(error)}.""",
        ],
        wrong=[
            (
                [2 * w - new_w, 2 * b - new_b],
                (
                    "That step raises the loss. Subtract the learning rate times the derivative, "
                    "keeping its sign."
                ),
            ),
            (
                [w - rate * error, new_b],
                "By the chain rule, the derivative with respect to w has the factor x.",
            ),
            ([w - error * x, b - error], "Multiply each derivative by the learning rate."),
            ([new_w, b], "The bias is updated too."),
        ],
    )


def one_path(dice: Dice) -> Numbers:
    x, a = dice.sample(range(2, 6), 2)
    v, p = dice.pick([-4, -3, -2, 2, 3, 4]), dice.whole(1, 9) / 10
    return {"x": x, "a": a, "v": v, "p": p, "y": dice.whole(0, 1)}


@problem("A backward pass", numbers=one_path, tolerance=0.01, minutes=4)
def backward_by_hand(x: int, a: int, v: int, p: float, y: int) -> Worked:
    error = p - y
    for_v, for_w = a * error, x * v * error
    return Worked(
        task=[
            f"""In a forward pass through a network, a feature of value {x} is multiplied by the
            weight w and goes into a hidden ReLU neuron, whose output is {a}. That output is
            multiplied by the weight v = {written(v)} and goes into the last neuron, whose sum is
            the score. The network answers p = {p}, and the label is y = {y}.""",
            """The derivative of the loss with respect to the score is p − y. Give the derivatives
            of the loss with respect to v and to w, in that order, as a list.""",
        ],
        key=[for_v, for_w],
        steps=[
            f"""The derivative with respect to the score is {p} − {y} = {written(error)}. For v,
            multiply that by the value that v multiplies: {a} × {factor(error)}.""",
            f"""The hidden neuron's output is positive, so the ReLU's derivative is 1. The
            derivative with respect to the neuron's sum is then {written(v)} × {factor(error)} =
            {written(v * error)}. For w, multiply that by the feature: {x} ×
            {factor(v * error)}.""",
        ],
        wrong=[
            (
                [-for_v, -for_w],
                "The signs are reversed. Start from p − y, the prediction minus the label.",
            ),
            (
                [for_v, x * error],
                "The weight w affects the score through v, so the chain rule gives a factor of v.",
            ),
            (
                [for_v, a * for_w],
                "You multiplied by the ReLU's output. Multiply by its derivative, which is 1.",
            ),
            (
                [for_v, v * error],
                (
                    "Your second number is the derivative for the hidden neuron's sum. Multiply "
                    "it by the feature."
                ),
            ),
        ],
    )


def two_loss_curves(dice: Dice) -> Numbers:
    """The losses are in hundredths."""
    case, best, low = dice.whole(0, 2), dice.whole(2, 4), dice.whole(30, 45)
    if case == 0:
        validation = [low + max(18 * (best - i), 9 * (i - best)) for i in range(8)]
        training = [v - 6 for v in validation[:best]] + [
            (low - 6) * 2 // i for i in range(2, 10 - best)
        ]
    elif case == 1:
        validation = [low + (7 - i) * (best + 5) for i in range(8)]
        training = [v - 3 - i // 2 for i, v in enumerate(validation)]
    else:
        dips = dice.sample([50, 60, 70, 80], 4)
        validation = [loss for dip in dips for loss in (dice.whole(95, 118), dip)]
        training = [v - dice.whole(3, 6) for v in validation]
    return {
        "training": training,
        "validation": validation,
        "step": dice.pick([2, 5, 10, 20, 50]),
        "case": case,
        "mix": dice.whole(0, 999),
    }


@problem(
    "Read the loss curves",
    numbers=two_loss_curves,
    topic="early stopping, learning rate",
    minutes=4,
)
def advice_from_losses(
    training: list[int], validation: list[int], step: int, case: int, mix: int
) -> Worked:
    epochs = range(step, 9 * step, step)
    curves = {"validation": validation, "training": training}
    lines = {name: [(e, loss / 100) for e, loss in zip(epochs, curves[name])] for name in curves}
    best = epochs[validation.index(min(validation))]
    return in_parts(
        [
            (
                f"These simulated curves show the losses of a neural network during {epochs[-1]} "
                "epochs of gradient descent."
            ),
            Sketch(Axis("epoch", epochs), Axis("loss", [i / 5 for i in range(7)]), lines=lines),
        ],
        ask(
            (
                "The network was saved at each epoch that is marked on the axis. Which epoch's "
                "network do you expect to be best on new examples?"
            ),
            best,
            f"The validation loss is lowest there, at about {written(min(validation) / 100, 1)}.",
            "Which curve is measured on examples that gradient descent does not use?",
        ),
        pick(
            "What is the most useful change for the next run?",
            ["Stop earlier.", "Train for more epochs.", "Lower the learning rate."],
            case,
            [
                "The two losses move apart.",
                "Both losses fall steadily.",
                "Both losses jump up and down.",
            ][case],
            "Look first at whether the training loss falls smoothly, and then at the other curve.",
        ),
        reason(
            "Explain what the curves show.",
            [
                (
                    "The training loss falls while the validation loss rises, so the network has "
                    "begun to fit noise."
                ),
                (
                    "Both losses are still falling at the end, so gradient descent has not yet "
                    "reached a minimum."
                ),
                (
                    "Even the training loss often rises, so the steps are so long that they jump "
                    "over the minimum."
                ),
                (
                    "The validation loss is above the training loss, so the gradients must have "
                    "been computed wrongly."
                ),
            ],
            case,
            "Describe what each curve does in the second half of the run.",
        ),
        mix=mix,
    )
