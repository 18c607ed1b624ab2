"""Regression trees and boosting."""

from collections.abc import Sequence

from lecture_ml.problems.declare import (
    Axis,
    Bug,
    Code,
    Dice,
    Numbers,
    Sketch,
    Table,
    Worked,
    apart,
    factor,
    find_the_bug,
    problem,
    written,
)

Stump = tuple[str, int, int, int]  # a feature, a threshold, and the answers for yes and for no


def mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def sse(values: Sequence[float]) -> float:
    return sum((value - mean(values)) ** 2 for value in values)


def four_examples(dice: Dice) -> Numbers:
    return {"x": sorted(dice.sample(range(1, 10), 4)), "y": dice.wholes(4, 0, 10)}


@problem("The best stump", numbers=four_examples, tolerance=0.02, minutes=7)
def stump_from_a_plot(x: Sequence[int], y: Sequence[int]) -> Worked:
    cuts = range(1, len(x))
    left_over = {i: sse(y[:i]) + sse(y[i:]) for i in cuts}
    best = min(cuts, key=lambda i: left_over[i])

    def stump(i: int) -> list[float]:
        return [(x[i - 1] + x[i]) / 2, mean(y[:i]), mean(y[i:])]

    threshold, yes, no = key = stump(best)
    return Worked(
        task=[
            f"The plot shows {len(x)} training examples.",
            Sketch(Axis("x", range(11)), Axis("y", range(11)), points={"example": list(zip(x, y))}),
            """A stump is a regression tree with one split. It asks "is x at most t?", where t is
            the middle of a gap between examples. Find the stump with the least sum of squared
            errors. Give a list: t, its prediction for yes, and its prediction for no.""",
        ],
        key=key,
        steps=[
            f"""From left to right the labels are {written(list(y))}. Each side predicts its mean,
            and the SSE adds the squared residuals of both sides.""",
            Table(["t", "yes", "no", "SSE"], [[*stump(i), left_over[i]] for i in cuts]),
            f"The SSE is least at t = {written(threshold)}.",
        ],
        wrong=[
            ([threshold, no, yes], "The predictions are swapped. Yes is the side with smaller x."),
            ([threshold, sum(y[:best]), sum(y[best:])], "A leaf predicts its mean, not its sum."),
            (
                [x[best - 1], yes, no],
                "You found the right gap. Put the threshold in the middle of it.",
            ),
            *[
                (stump(i), "Those are that split's means, but another split leaves a smaller SSE.")
                for i in cuts
                if i != best
            ],
        ],
        usable=apart(list(left_over.values()), 1),
    )


def a_model_so_far(dice: Dice) -> Numbers:
    fitted = sorted(dice.wholes(4, 10, 40))
    lean = dice.pick([-4, 4])
    misses = [side * lean + dice.whole(-3, 3) for side in (1, 1, -1, -1)]
    labels = [F + r for F, r in zip(fitted, misses)]
    return {"labels": labels, "fitted": fitted, "rate": dice.pick([0.1, 0.2, 0.4, 0.5])}


@problem("One more round", numbers=a_model_so_far, tolerance=0.01, minutes=4)
def boosting_round(labels: Sequence[int], fitted: Sequence[int], rate: float) -> Worked:
    residuals = [y - F for y, F in zip(labels, fitted)]

    def leaves(values: Sequence[float]) -> list[float]:
        return [mean(values[:2])] * 2 + [mean(values[2:])] * 2

    def stepped(by: Sequence[float], share: float) -> list[float]:
        return [F + share * h for F, h in zip(fitted, by)]

    stump = leaves(residuals)
    key = stepped(stump, rate)
    return Worked(
        task=[
            "Gradient boosting with squared error has reached these predictions.",
            Table(["example", 1, 2, 3, 4], [["label", *labels], ["prediction", *fitted]]),
            f"""The next stump puts examples 1 and 2 in one leaf, and 3 and 4 in the other. The
            learning rate is {written(rate)}. Give the four new predictions as a list.""",
        ],
        key=key,
        steps=[
            f"The residuals, label minus prediction, are {written(residuals)}.",
            f"Each leaf holds its mean residual: {written(stump[0])} and {written(stump[2])}.",
            f"""Add {written(rate)} of that to each prediction. The first becomes {fitted[0]} +
            {written(rate)} × {factor(stump[0])} = {written(key[0])}.""",
        ],
        wrong=[
            (stepped(stump, 1), "You added the whole stump. Multiply it by the learning rate."),
            (
                stepped(stump, -rate),
                "Your step raises the error. A residual is label minus prediction.",
            ),
            (stepped(residuals, rate), "A leaf gives all its examples one value: their mean."),
            (
                stepped(leaves(labels), rate),
                "The stump is fitted to the residuals, not the labels.",
            ),
            (stepped(stump, 2 * rate), "A leaf holds the mean of its residuals, not their sum."),
        ],
    )


def three_stumps(dice: Dice) -> Numbers:
    thresholds = {"age": [5, 10, 21, 42], "cement": [200, 250, 350], "water": [160, 175, 190]}
    stumps = []
    for name in dice.shuffled(list(thresholds)):
        sign = -1 if name == "water" else 1
        answers = -sign * dice.whole(2, 14), sign * dice.whole(2, 14)
        stumps.append((name, dice.pick(thresholds[name]), *answers))
    sample = {
        "age": dice.pick([3, 7, 14, 28, 90]),
        "cement": dice.pick([180, 220, 300, 400]),
        "water": dice.pick([150, 170, 180, 200]),
    }
    rate = dice.pick([0.1, 0.2, 0.4, 0.5])
    return {"start": dice.whole(28, 42), "rate": rate, "stumps": stumps, "sample": sample}


@problem("A boosted prediction", numbers=three_stumps, tolerance=0.01, minutes=2)
def boosted_strength(
    start: int, rate: float, stumps: Sequence[Stump], sample: dict[str, int]
) -> Worked:
    answers = [yes if sample[name] <= t else no for name, t, yes, no in stumps]
    others = [no if sample[name] <= t else yes for name, t, yes, no in stumps]
    key = start + rate * sum(answers)
    rows = [(f"{name} ≤ {t}?", yes, no) for name, t, yes, no in stumps]
    return Worked(
        task=[
            f"""A gradient boosting model predicts the strength of concrete. It starts from the mean
            strength, {start} MPa, and has a learning rate of {written(rate)}. The table gives the
            mean residual in each leaf of its three stumps.""",
            Table(["stump", "yes", "no"], rows),
            f"""What strength does it predict at an age of {sample["age"]} days, with
            {sample["cement"]} kg of cement and {sample["water"]} kg of water?""",
        ],
        key=key,
        steps=[
            f"The stumps answer {written(answers)}, which add up to {written(sum(answers))}.",
            f"""The prediction is {start} + {written(rate)} × {factor(sum(answers))} =
            {written(key)}.""",
        ],
        wrong=[
            (start + sum(answers), "Multiply each stump's answer by the learning rate."),
            (key - start, "That is the correction. Add it to the starting mean."),
            (start + rate * mean(answers), "A forest averages its trees. Boosting adds them up."),
            (start + rate * sum(others), "You took the wrong leaves. Yes means at most."),
        ],
    )


BOOSTING = Code(
    [
        "for _ in range(2):",
        "    r1, r2 = y1 - F, y2 - F",
        "    leaf = (r1 + r2) / 2",
        "    step = rate * leaf",
        "    F = F + step",
    ]
)
BUGS = [
    Bug(
        2,
        "r1, r2 = F - y1, F - y2",
        (
            "The residuals have the wrong sign, so each round moves the prediction away from the "
            "labels."
        ),
    ),
    Bug(
        3,
        "leaf = (y1 + y2) / 2",
        (
            "Each tree is fitted to the labels, and not to the errors that the earlier trees have "
            "left."
        ),
    ),
    Bug(
        4,
        "step = rate + leaf",
        (
            "The learning rate does not shrink the correction, so the model does not learn in "
            "small steps."
        ),
    ),
    Bug(
        5,
        "F = step",
        "Each tree replaces the prediction so far, when its correction should be added to it.",
    ),
]


def a_leaf_and_a_bug(dice: Dice) -> Numbers:
    y1, y2, start = dice.sample(range(4, 64, 4), 3)
    return {"y1": y1, "y2": y2, "start": start, "case": dice.whole(0, 3), "mix": dice.whole(0, 999)}


@problem(
    "A bug in boosting",
    numbers=a_leaf_and_a_bug,
    tolerance=0.01,
    topic="boosting, residuals, learning rate",
    minutes=5,
)
def boosting_bug(y1: int, y2: int, start: int, case: int, mix: int) -> Worked:
    story = f"""This code should make two rounds of gradient boosting with squared error, for two
    examples that share a leaf in every tree. Their labels, `y1` and `y2`, are {y1} and {y2}. Their
    prediction, `F`, starts at {start}. The learning rate, `rate`, is 0.5."""
    return find_the_bug(story, BOOSTING, BUGS, case, "F", mix, y1=y1, y2=y2, F=start, rate=0.5)
