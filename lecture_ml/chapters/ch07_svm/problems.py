"""Support vector machines."""

from collections.abc import Sequence
from statistics import fmean

from lecture_ml.chapters.ch04_linear.problems import Point, dot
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


def five_values(dice: Dice) -> Numbers:
    low = dice.whole(1, 12)
    high = low + dice.pick([4, 5, 8, 10])
    others = sorted(dice.sample(range(high + 1, high + 9), 2))
    return {"negatives": [dice.whole(0, low - 1), low], "positives": [high, *others]}


@problem("The widest margin on a line", numbers=five_values, tolerance=0.01, minutes=3)
def margin_on_a_line(negatives: list[int], positives: list[int]) -> Worked:
    def scoring(low: float, high: float) -> list[float]:
        return [2 / (high - low), -(high + low) / (high - low)]

    low, high = max(negatives), min(positives)
    (w, b), middle = scoring(low, high), (low + high) / 2
    by_means = scoring(fmean(negatives), fmean(positives))
    return Worked(
        task=[
            "Five examples have a single feature, x.",
            Table(["x", "label"], [(x, "−1") for x in negatives] + [(x, "+1") for x in positives]),
            """A hard-margin SVM scores an example by wx + b, and its support vectors score exactly
            −1 and +1. Find w and b, and give them as a list.""",
        ],
        key=[w, b],
        steps=[
            f"""The support vectors are the closest two examples of different classes: {low} and
            {high}. The examples at
            {written([x for x in negatives + positives if x not in (low, high)])} do not affect the
            result.""",
            f"""So {low}w + b = −1 and {high}w + b = +1. Subtracting gives {high - low}w = 2, so
            w = {written(w)}, and then b = {written(b)}.""",
        ],
        wrong=[
            ([1, -middle], "That is the right boundary, but its support vectors do not score ±1."),
            ([w / 2, b / 2], "The score must rise by 2 across the gap, from −1 to +1, not by 1."),
            (
                [1 / w, -middle / w],
                "Your fraction for w is upside down. Divide the rise in the score by the gap in x.",
            ),
            ([w, -b], f"Check the sign of b. At x = {low}, wx + b must be −1."),
            (by_means, "You used the class means. Only the closest examples count."),
        ],
    )


def four_scores(dice: Dice) -> Numbers:
    # Label times score, in tenths: one safe, one in the margin, one mistake, and one of any sort.
    tenths = [dice.whole(11, 30), dice.whole(1, 9), dice.whole(-15, -1), dice.whole(-10, 20)]
    labels = dice.shuffled([1, 1, -1, -1])
    return {"labels": labels, "scores": [y * t / 10 for y, t in zip(labels, dice.shuffled(tenths))]}


@problem("Add up the slack", numbers=four_scores, tolerance=0.01, minutes=3)
def slack_of_four(labels: list[int], scores: list[float]) -> Worked:
    def total(values: Sequence[float]) -> float:
        return sum(max(0, 1 - value) for value in values)

    agreements = [y * f for y, f in zip(labels, scores)]
    slacks = [max(0, 1 - value) for value in agreements]
    return Worked(
        task=[
            "A soft-margin SVM gives these scores to four of its training examples.",
            Table(["label, y", "score, f"], list(zip(labels, scores))),
            "An example's slack, or hinge loss, is max(0, 1 − y f). What is their total slack?",
        ],
        key=total(agreements),
        steps=[
            f"Label times score is {written(agreements)}.",
            f"The slacks are {written(slacks)}.",
        ],
        wrong=[
            (
                total([value for value in agreements if value < 0]),
                "You counted only mistakes. An example inside the margin has slack too.",
            ),
            (
                4 - sum(agreements),
                "Slack is never negative: an example beyond the margin has none.",
            ),
            (total([abs(f) for f in scores]), "For a mistake, y f is negative. Keep its sign."),
            (total(scores), "Multiply each score by its label before you take it from 1."),
            (
                total([value + 1 for value in agreements]),
                "Slack is measured from the example's edge of the margin, not the boundary.",
            ),
        ],
    )


def small_machine(dice: Dice) -> Numbers:
    query, *vectors = dice.points(4, -2, 2)
    first, second, sign = dice.whole(1, 3), dice.whole(1, 3), dice.pick([-1, 1])
    rows = zip(vectors, [sign, sign, -sign], [first / 10, second / 10, (first + second) / 10])
    return {"rows": dice.shuffled(list(rows)), "b": dice.pick([-2, -1, 1, 2]), "query": query}


@problem(
    "The score of a kernel machine",
    numbers=small_machine,
    tolerance=0.01,
    minutes=4,
    topic="putting the two facts together",
)
def kernel_machine_score(rows: Sequence[tuple[Point, int, float]], b: int, query: Point) -> Worked:
    dots = [dot(vector, query) for vector, _, _ in rows]
    kernels = [(value + 1) ** 2 for value in dots]
    signed = [y * alpha for _, y, alpha in rows]

    def score(weights: Sequence[float], values: Sequence[float]) -> float:
        return sum(weight * value for weight, value in zip(weights, values)) + b

    key, terms = score(signed, kernels), [weight * k for weight, k in zip(signed, kernels)]
    return Worked(
        task=[
            f"""A classifier uses the kernel κ(u, v) = (u · v + 1)² and the intercept b =
            {written(b)}. It stores three examples xᵢ, each with a label yᵢ and a weight αᵢ. These
            numbers are made up for practice, and were not found by training.""",
            Table(["xᵢ", "label, yᵢ", "αᵢ"], rows),
            f"Its score is Σ αᵢ yᵢ κ(xᵢ, x) + b. What is the score of x = {written(query)}?",
        ],
        key=key,
        steps=[
            Table(
                ["xᵢ", "xᵢ · x", "κ", "αᵢ yᵢ κ"], [*zip([r[0] for r in rows], dots, kernels, terms)]
            ),
            f"The score is {' + '.join(factor(term) for term in [*terms, b])}.",
        ],
        wrong=[
            (key - b, "Add the intercept, once, after the sum."),
            (score([abs(s) for s in signed], kernels), "Multiply each term by its label too."),
            (score(signed, dots), "You used the plain dot products. Put each through the kernel."),
            (score(signed, [d**2 + 1 for d in dots]), "Add the 1 before you square."),
        ],
        usable=max(kernels) <= 25,
    )


def a_margin_and_a_newcomer(dice: Dice) -> Numbers:
    """The boundary is x₁ + x₂ = 8, or its mirror image, and the margin reaches from 6 to 10."""
    t, left, right = dice.whole(-1, 1), dice.whole(1, 2), dice.whole(1, 2)
    grid = dice.points(81, 0, 8)
    beyond = [p for p in grid if sum(p) >= 11]
    positives = [(5 + t, 5 - t), *beyond[:3]]
    negatives = [(3 + t - left, 3 - t + left), (3 + t + right, 3 - t - right)]
    negatives += [p for p in grid if sum(p) <= 4][:2]
    case, mirrored = dice.whole(0, 2), dice.whole(0, 1)
    new = [beyond[3], next(p for p in grid if 7 <= sum(p) <= 9), (3 + t, 3 - t)][case]
    return {
        "positives": positives,
        "negatives": negatives,
        "new": new,
        "mirrored": mirrored,
        "mix": dice.whole(0, 999),
    }


@problem(
    "One more example for an SVM",
    numbers=a_margin_and_a_newcomer,
    tolerance=0.01,
    topic="support vectors, margin",
    minutes=4,
)
def margin_after_one_more(
    positives: list[Point], negatives: list[Point], new: Point, mirrored: int, mix: int
) -> Worked:
    def shown(*points: Point) -> list[Point]:
        return [(8 - x, y) if mirrored else (x, y) for x, y in points]

    score = (sum(new) - 8) / 2
    case = 0 if score > 1 else 1 if score > -1 else 2
    lines = {
        "score 0": shown((0, 8), (8, 0)),
        "score +1": shown((2, 8), (8, 2)),
        "score −1": shown((0, 6), (6, 0)),
    }
    points = {"class +1": shown(*positives), "class −1": shown(*negatives), "new": shown(new)}
    return in_parts(
        [
            """A linear SVM with a hard margin was trained on the circles and the squares. The plot
            shows its boundary and the edges of its margin. The cross is a new example of class
            +1.""",
            Sketch(Axis("x₁", range(9)), Axis("x₂", range(9)), points=points, lines=lines),
        ],
        ask(
            "What score does this SVM give to the new example?",
            score,
            (
                f"The score changes by 0.5 for each step up the grid. At {written(shown(new)[0])} "
                f"it is {written(score)}."
            ),
            "Go straight up or down from the boundary to the cross. The score changes evenly.",
        ),
        pick(
            "You add the new example, and train again with a hard margin. What happens?",
            [
                "The margin stays the same.",
                "The margin becomes narrower.",
                "There is no solution.",
                "The margin becomes wider.",
            ],
            case,
            [
                "The new example lies beyond its edge of the margin.",
                "The new example lies inside the margin.",
                "The new example lies between two examples of the other class.",
            ][case],
            "A hard margin must have every example on or beyond its own edge.",
        ),
        reason(
            "Explain why.",
            [
                (
                    "The old solution already puts the new example on its correct side of the "
                    "margin, so it is still the best."
                ),
                (
                    "The widest margin is no longer allowed, although a straight line can still "
                    "separate the classes."
                ),
                (
                    "No straight line can have this example on one side and both of its "
                    "neighbours in the other class on the other side."
                ),
                (
                    "Every example pulls on the boundary, so the boundary follows the mean of the "
                    "class that has grown."
                ),
            ],
            case,
            "Is the old margin still empty? If it is not, can any line separate the classes?",
        ),
        mix=mix,
    )
