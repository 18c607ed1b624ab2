"""Logistic regression."""

from collections.abc import Sequence
from math import exp, log

from lecture_ml.problems.declare import (
    Dice,
    Numbers,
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


def a_chance_and_a_weight(dice: Dice) -> Numbers:
    weight = dice.pick([-1, 1]) * dice.whole(2, 9) / 10
    return {"p": dice.whole(2, 18) / 20, "weight": weight, "rise": dice.whole(2, 4)}


@problem(
    "A change in the odds", numbers=a_chance_and_a_weight, tolerance=0.005, places=3, minutes=4
)
def shifted_probability(p: float, weight: float, rise: int) -> Worked:
    odds, ratio = p / (1 - p), exp(weight * rise)

    def chance(odds: float) -> float:
        return odds / (1 + odds)

    key = chance(odds * ratio)
    return Worked(
        task=[
            f"""A logistic regression gives a customer a probability of {written(p)} of cancelling
            a subscription. The weight of the feature "calls to the help desk" is
            {written(weight)}. What probability does it give to a customer who has made {rise}
            more calls, and is the same in every other feature?"""
        ],
        key=key,
        steps=[
            f"The first customer's odds are {written(p)}/{written(1 - p)} = {written(odds)}.",
            f"""The log-odds change by {rise} × {factor(weight)} = {written(weight * rise)}, so the
            odds are multiplied by exp({written(weight * rise)}) = {written(ratio)}, and become
            {written(odds * ratio)}.""",
            f"The probability is {written(odds * ratio)}/(1 + {written(odds * ratio)}).",
        ],
        wrong=[
            (odds * ratio, "Those are the new odds. Turn them back into a probability."),
            (log(odds * ratio), "Those are the new log-odds. Pass them through the sigmoid."),
            (p * ratio, "You multiplied the probability. An odds ratio multiplies the odds."),
            (chance(odds * exp(weight)), "That is for one more call. Each call counts again."),
            (p + weight * rise, "A weight adds to the log-odds, and not to the probability."),
            (chance(ratio), "You started from odds of 1. Start from the customer's odds."),
        ],
        usable=0.05 < key < 0.95,
    )


def four_forecasts(dice: Dice) -> Numbers:
    chances = [twentieths / 20 for twentieths in dice.sample(range(1, 20), 4)]
    return {"chances": chances, "labels": dice.shuffled([0, 1, 0, 1])}


@problem("A log loss", numbers=four_forecasts, tolerance=0.005, places=3, minutes=3)
def log_loss_of_four(chances: Sequence[float], labels: Sequence[int]) -> Worked:
    to_truth = [p if y else 1 - p for p, y in zip(chances, labels)]
    losses, n = [-log(p) for p in to_truth], len(labels)
    key = sum(losses) / n
    as_ones = -sum(map(log, chances)) / n
    ones_only = sum(loss for loss, y in zip(losses, labels) if y) / n
    return Worked(
        task=[
            "A model gave each of these tumours a probability p of being malignant (y = 1).",
            Table(["p", "y"], list(zip(chances, labels))),
            "What is its log loss, as a mean over the tumours? Use natural logarithms.",
        ],
        key=key,
        steps=[
            "The probability given to the true class is p where y = 1, and 1 − p where y = 0.",
            Table(["y", "p of the true class", "−ln of that"], list(zip(labels, to_truth, losses))),
            f"The losses add up to {written(sum(losses))}. Divide by {n}.",
        ],
        wrong=[
            (sum(losses), "That is the sum of the losses. Take their mean."),
            (-key, "A loss is minus the logarithm, so it is never negative."),
            (as_ones, "You took −ln p in every row. Where y = 0, the true class was given 1 − p."),
            (ones_only, "The benign tumours have losses too: −ln(1 − p) each."),
            (key / log(10), "Those are logarithms to base 10. Use the natural one, ln."),
        ],
        usable=key < 1.2,
    )


def a_model_and_three_examples(dice: Dice) -> Numbers:
    return {
        "w": dice.pick([-1, -0.5, 0.5, 1]),
        "b": dice.pick([-1, 0, 1]),
        "xs": sorted(dice.sample(range(-3, 4), 3)),
        "labels": dice.shuffled([0, 1, dice.whole(0, 1)]),
        "rate": dice.pick([0.3, 0.6, 1.5]),
    }


@problem(
    "A gradient step on the log loss",
    numbers=a_model_and_three_examples,
    tolerance=0.01,
    places=3,
    minutes=7,
)
def logistic_step(
    w: float, b: float, xs: Sequence[float], labels: Sequence[int], rate: float
) -> Worked:
    scores, n = [w * x + b for x in xs], len(xs)
    chances = [1 / (1 + exp(-s)) for s in scores]

    def derivatives(predictions: Sequence[float]) -> tuple[float, float]:
        errors = [p - y for p, y in zip(predictions, labels)]
        return sum(e * x for e, x in zip(errors, xs)) / n, sum(errors) / n

    def step(size: float, predictions: Sequence[float] = chances) -> list[float]:
        return [old - size * change for old, change in zip((w, b), derivatives(predictions))]

    for_w, for_b = derivatives(chances)
    rows = [(x, s, p, p - y, (p - y) * x) for x, s, p, y in zip(xs, scores, chances, labels)]
    return Worked(
        task=[
            f"""A logistic regression has p = 1/(1 + exp(−s)), where s = wx + b. At present
            w = {written(w)} and b = {written(b)}. These are its training examples.""",
            Table(["x", "y"], list(zip(xs, labels))),
            f"""The derivative of the log loss with respect to w is the mean of (p − y)x. With
            respect to b, it is the mean of p − y. Make one step of gradient descent with the
            learning rate {written(rate)}. Give the new w and the new b, as a list.""",
        ],
        key=step(rate),
        steps=[
            Table(["x", "s", "p", "p − y", "(p − y)x"], rows),
            f"The means give the derivatives: {written(for_w)} for w, and {written(for_b)} for b.",
            f"""So w becomes {written(w)} − {written(rate)} × {factor(for_w)}, and b becomes
            {written(b)} − {written(rate)} × {factor(for_b)}.""",
        ],
        wrong=[
            (
                step(-rate),
                "That step raises the loss. Subtract the learning rate times the derivative.",
            ),
            (step(rate * n), "You added up over the examples. The derivatives are means."),
            (step(1), "Multiply each derivative by the learning rate before you subtract it."),
            (step(rate, scores), "You used the scores as p. Pass them through the sigmoid."),
            ([for_w, for_b], "Those are the derivatives. Now use them to change w and b."),
        ],
    )


def a_model_and_a_change(dice: Dice) -> Numbers:
    boundary = dice.whole(4, 15)
    return {
        "w": dice.whole(1, 3),
        "boundary": boundary,
        "x": boundary + dice.pick([-2, -1, 1, 2]),
        "c": dice.whole(2, 3),
        "case": dice.whole(0, 3),
        "mix": dice.whole(0, 999),
    }


@problem(
    "The weights are changed",
    numbers=a_model_and_a_change,
    topic="odds, sigmoid",
    minutes=4,
)
def probability_after_a_change(
    w: int, boundary: int, x: int, c: int, case: int, mix: int
) -> Worked:
    b = -w * boundary
    change, new_w, new_b = [
        (f"multiply both w and b by {c}", c * w, c * b),
        ("multiply both w and b by −1", -w, -b),
        (f"add {c * w} to b", w, b + c * w),
        (f"subtract {c * w} from b", w, b - c * w),
    ][case]
    before, after = w * x + b, new_w * x + new_b
    return in_parts(
        [
            f"""A logistic regression gives class 1 the probability p = 1/(1 + exp(−s)), where the
            score is s = wx + b, with w = {w} and b = {written(b)}. You now {change}."""
        ],
        ask(
            "At which x is p = 0.5 after the change?",
            -new_b // new_w,
            f"That is where the score, {written(new_w)}x + {factor(new_b)}, is zero.",
            "Which score gives a probability of 0.5?",
        ),
        pick(
            f"What does the change do to p for an example with x = {x}?",
            ["It rises.", "It falls.", "It stays the same."],
            0 if after > before else 1,
            (
                f"Its score goes from {written(before)} to {written(after)}, and p rises and falls "
                "with the score."
            ),
            "Work out its score before and after. You do not need the sigmoid.",
        ),
        reason(
            "Describe what the change does to the whole curve of p against x, and why.",
            [
                (
                    "Every score keeps its sign and grows in size, so the curve is steeper and the "
                    "model is more confident."
                ),
                (
                    "Every score changes its sign, so each p becomes 1 − p and the two classes "
                    "change sides."
                ),
                (
                    "Every score rises by the same amount, so the curve keeps its shape and moves "
                    "to the left."
                ),
                (
                    "Every score falls by the same amount, so the curve keeps its shape and moves "
                    "to the right."
                ),
            ],
            case,
            "Try one x on each side of the boundary, and see what happens to its score.",
        ),
        mix=mix,
    )
