"""Principal components."""

from collections.abc import Sequence
from itertools import accumulate

from lecture_ml.problems.declare import (
    Axis,
    Dice,
    Numbers,
    Sketch,
    Table,
    Worked,
    apart,
    ask,
    factor,
    in_parts,
    pick,
    problem,
    reason,
    written,
)

Point = tuple[float, float]


def a_point_and_an_axis(dice: Dice) -> Numbers:
    u = dice.pick([(0.6, 0.8), (0.8, 0.6), (0.6, -0.8), (0.8, -0.6)])
    centre = (dice.whole(4, 6), dice.whole(4, 6))
    return {"centre": centre, "u": u, "example": dice.points(1, 1, 9)[0]}


@problem("A score, and back again", numbers=a_point_and_an_axis, tolerance=0.01, minutes=4)
def score_and_rebuild(centre: Point, u: Point, example: Point) -> Worked:
    def along(z: float, start: Point = centre) -> Point:
        return start[0] + z * u[0], start[1] + z * u[1]

    dx, dy = example[0] - centre[0], example[1] - centre[1]
    z, uncentred = u[0] * dx + u[1] * dy, u[0] * example[0] + u[1] * example[1]
    return Worked(
        task=[
            f"""The plot shows the mean of a data set, one example, and the first principal
            component, whose direction is u = {written(u)}.""",
            Sketch(
                Axis("x₁", range(11)),
                Axis("x₂", range(11)),
                points={"example": [example], "mean": [centre]},
                lines={"component": [along(-5), along(5)]},
            ),
            """Give a list of three numbers: the example's score, and then x₁ and x₂ of its
            reconstruction from that score.""",
        ],
        key=[z, *along(z)],
        steps=[
            f"Centred, it is {written(example)} − {written(centre)} = {written((dx, dy))}.",
            f"""Its score is {written(u[0])} × {factor(dx)} + {factor(u[1])} × {factor(dy)} =
            {written(z)}.""",
            f"""The reconstruction is {written(centre)} + {factor(z)} × {written(u)} =
            {written(along(z))}.""",
        ],
        wrong=[
            ([z, *along(z, (0, 0))], "The score is right. Add the mean back when you rebuild."),
            (
                [uncentred, *along(uncentred, (0, 0))],
                "The axis passes through the mean. Centre first.",
            ),
            ([uncentred, *along(uncentred)], "Subtract the mean before the dot product."),
            ([z, *example], "That is the example itself. Its reconstruction lies on the axis."),
            ([-z, *along(-z)], "The sign is reversed. Centring is example minus mean."),
        ],
        usable=1 <= abs(z) <= 5,
    )


def a_covariance(dice: Dice) -> Numbers:
    a, b = dice.pick([(1, 2), (2, 1), (1, 3), (3, 1), (2, 3), (3, 2)])
    b *= dice.pick([-1, 1])
    stretch, floor = dice.whole(1, 4), dice.whole(1, 9)
    return {
        "variances": (floor + stretch * a**2, floor + stretch * b**2),
        "covariance": stretch * a * b,
        "v": (a, b),
    }


@problem("Variances from an eigenvector", numbers=a_covariance, tolerance=0.01, minutes=4)
def component_variances(variances: Point, covariance: int, v: Point) -> Worked:
    (p, q), c, (a, b) = variances, covariance, v
    product = (p * a + c * b, c * a + q * b)
    first = product[0] / a
    second, unscaled = p + q - first, first * (a**2 + b**2)
    return Worked(
        task=[
            "Two features have this covariance matrix, Σ.",
            Table(["", "x₁", "x₂"], [["x₁", p, c], ["x₂", c, q]]),
            f"""The first principal component points along v = {written(v)}. Give the variances
            along the first and the second components, as a list.""",
        ],
        key=[first, second],
        steps=[
            f"""Σv = ({p} × {a} + {factor(c)} × {factor(b)}, {written(c)} × {a} + {q} ×
            {factor(b)}) = {written(product)}.""",
            f"That is {written(first)} times v, so the first eigenvalue is {written(first)}.",
            f"""Rotating the axes keeps the total variance, {p} + {q} = {p + q}, so the second is
            {written(second)}.""",
        ],
        wrong=[
            (sorted([p, q], reverse=True), "Those are the features' own variances. Work out Σv."),
            (list(product), "That is Σv. The eigenvalue is how many times longer it is than v."),
            ([second, first], "The first component is the one with more variance."),
            ([unscaled, p + q - unscaled], "v is not of length 1. Compare Σv with v itself."),
            ([unscaled, second * (a**2 + b**2)], "Both are too large, as v is not of length 1."),
            ([first / (p + q), second / (p + q)], "Those are the shares. Give the variances."),
        ],
    )


def six_variances(dice: Dice) -> Numbers:
    variances = dice.sample([1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 24, 30, 40], 6)
    return {"variances": variances, "percent": dice.pick([60, 70, 75, 80, 90, 95])}


@problem("How many components?", numbers=six_variances, tolerance=0.005, minutes=3)
def components_to_keep(variances: Sequence[int], percent: int) -> Worked:
    def keep(values: Sequence[int]) -> list[float]:
        sums = list(accumulate(values))
        k = next(k for k, s in enumerate(sums, 1) if 100 * s >= percent * sums[-1])
        return [k, sums[k - 1] / sums[-1]]

    ranked, total = sorted(variances, reverse=True), sum(variances)
    sums, key = list(accumulate(ranked)), keep(ranked)
    k = int(key[0])
    return Worked(
        task=[
            f"""The eigenvalues of a covariance matrix are {written(list(variances))}, in no
            particular order. You want to keep at least {percent}% of the variance with as few
            principal components as possible.""",
            """Give a list: the number of components, and the share of the variance that they keep,
            as a fraction between 0 and 1.""",
        ],
        key=key,
        steps=[
            f"Each eigenvalue is a component's variance. They add up to {total}. Sort them.",
            Table(
                ["k", "eigenvalue", "share so far"],
                [(i + 1, value, sums[i] / total) for i, value in enumerate(ranked)],
            ),
            f"The share first reaches {written(percent / 100)} at k = {k}.",
        ],
        wrong=[
            (keep(variances), "Sort the eigenvalues first. The largest are the ones to keep."),
            ([k - 1, sums[k - 2] / total], "That is less than the target. Take one more."),
            (
                [k, ranked[k - 1] / total],
                "That is the last component's share. Add up all you keep.",
            ),
            ([k + 1, sum(ranked[: k + 1]) / total], "One fewer would reach the target."),
            ([k, 100 * key[1]], "Give the share as a fraction, and not in per cent."),
            ([k, sums[k - 1]], "That is the variance kept. Divide it by the total."),
        ],
        usable=1 < k < len(ranked) and all(abs(100 * s - percent * total) > total for s in sums),
    )


def features_and_a_change(dice: Dice) -> Numbers:
    return {
        "spreads": dice.sample(range(2, 10), 3),
        "changed": dice.whole(1, 3),
        "c": dice.whole(2, 4),
        "case": dice.whole(0, 2),
        "mix": dice.whole(0, 999),
    }


@problem("PCA after a change", numbers=features_and_a_change, topic="units, standardise", minutes=4)
def component_after_a_change(
    spreads: list[int], changed: int, c: int, case: int, mix: int
) -> Worked:
    change, times = [
        (f"multiply every value of feature {changed} by {c}", c**2),
        (f"add {100 * c} to every value of feature {changed}", 1),
        (f"add a fourth column, which is an exact copy of feature {changed}", 2),
    ][case]
    variances = [s**2 * times if i == changed else s**2 for i, s in enumerate(spreads, 1)]
    largest = max(variances)
    return in_parts(
        [
            f"""Features 1, 2 and 3 are uncorrelated, and their standard deviations are
            {written(spreads)}, in that order. You {change}. Then you run PCA, without
            standardising."""
        ],
        ask(
            "What is the variance along the first principal component?",
            largest,
            (
                f"After the change, the variance in the direction of feature {changed} is "
                f"{variances[changed - 1]}. The three uncorrelated directions have the variances "
                f"{written(variances)}."
            ),
            "Find the variance in each of the uncorrelated directions, after the change.",
            [(max(spreads) ** 2, "That is the variance before the change.")],
        ),
        pick(
            "Which of the original features has the largest weight in that component?",
            ["Feature 1", "Feature 2", "Feature 3"],
            variances.index(largest),
            "The first component is the direction with the largest variance.",
            "When features are uncorrelated, PCA simply puts them in order of variance.",
        ),
        reason(
            f"Explain what the change does to the importance of feature {changed} in PCA.",
            [
                (
                    "Its variance grows with the square of the factor, so a change of unit can "
                    "make it count for more."
                ),
                (
                    "PCA subtracts the mean of each feature first, so the change has no effect on "
                    "any variance."
                ),
                (
                    "Two perfectly correlated columns share one direction, which has the sum of "
                    "their variances."
                ),
                (
                    "PCA prefers the features with the largest values, so it counts for more "
                    "whenever its mean grows."
                ),
            ],
            case,
            "Imagine the cloud of points. Is it stretched by the change, or only moved?",
        ),
        mix=mix,
        usable=apart(variances),
    )
