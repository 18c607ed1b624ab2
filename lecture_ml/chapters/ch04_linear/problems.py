"""Linear classifiers."""

from collections.abc import Sequence
from math import hypot

from lecture_ml.problems.declare import (
    Bug,
    Code,
    Dice,
    Numbers,
    Table,
    Worked,
    factor,
    find_the_bug,
    problem,
    written,
)

Point = tuple[float, float]


def dot(u: Sequence[float], v: Sequence[float]) -> float:
    return u[0] * v[0] + u[1] * v[1]


def products(u: Sequence[float], v: Sequence[float]) -> str:
    """Write out a dot product."""
    return f"{factor(u[0])} × {factor(v[0])} + {factor(u[1])} × {factor(v[1])}"


def line_and_point(dice: Dice) -> Numbers:
    sizes = dice.shuffled(dice.pick([(3, 4), (6, 8), (1.5, 2), (5, 12)]))
    w = (sizes[0], dice.pick([-1, 1]) * sizes[1])
    return {"w": w, "b": dice.whole(-20, 20), "x": dice.points(1, 1, 7)[0]}


@problem("Score and distance", numbers=line_and_point, tolerance=0.01, minutes=3)
def score_and_distance(w: Point, b: int, x: Point) -> Worked:
    score, length = dot(w, x) + b, hypot(*w)
    signed = [([score, score / length], "A distance is never negative.")] if score < 0 else []
    return Worked(
        task=[
            f"""A linear classifier has the weights w = {written(w)} and the intercept
            b = {written(b)}. Find the score of the point {written(x)}, and the point's distance
            from the decision boundary. Give the two as a list."""
        ],
        key=[score, abs(score) / length],
        steps=[
            f"The score is w · x + b = {products(w, x)} + {factor(b)} = {written(score)}.",
            f"The length of w is √({factor(w[0])}² + {factor(w[1])}²) = {written(length)}.",
            f"The distance is {written(abs(score))} / {written(length)}.",
        ],
        wrong=[
            ([score, abs(score)], "A score becomes a distance when divided by the length of w."),
            ([score, abs(score) / length**2], "Divide by the length of w, not by its square."),
            ([score - b, abs(score - b) / length], "The score includes the intercept."),
            *signed,
        ],
    )


def means_and_scatter(dice: Dice) -> Numbers | None:
    (p, r), q = dice.wholes(2, 2, 5), dice.pick([-2, -1, 1, 2])
    w = (dice.whole(1, 3), dice.pick([-2, -1, 1, 2]))
    m0 = dice.points(1, 0, 5)[0]
    m1 = (m0[0] + dot((p, q), w), m0[1] + dot((q, r), w))
    small = p * r > q * q and min(m1) >= 0 and max(m1) <= 12
    return {"m0": m0, "m1": m1, "scatter": ((p, q), (q, r))} if small else None


@problem("Fisher's line", numbers=means_and_scatter, tolerance=0.01, minutes=6)
def fishers_line(m0: Point, m1: Point, scatter: tuple[Point, Point]) -> Worked:
    (p, q), (_, r) = scatter
    gap, middle = (m1[0] - m0[0], m1[1] - m0[1]), ((m0[0] + m1[0]) / 2, (m0[1] + m1[1]) / 2)
    det = p * r - q * q
    w = ((r * gap[0] - q * gap[1]) / det, (p * gap[1] - q * gap[0]) / det)

    def line(*weights: float) -> list[float]:
        return [*weights, -dot(weights, middle)]

    first, second = (
        f"{written(u)} w₁ {'+' if v > 0 else '−'} {abs(v)} w₂ = {written(g)}".replace("1 w", "w")
        for (u, v), g in zip(scatter, gap)
    )
    multiplied = line(*(dot(row, gap) for row in scatter))
    return Worked(
        task=[
            f"""Two classes have the means m₀ = {written(m0)} and m₁ = {written(m1)}. This is their
            within-class scatter matrix, S.""",
            Table(["S", "x₁", "x₂"], [("x₁", p, q), ("x₂", q, r)]),
            """Solve S w = m₁ − m₀, and find the intercept b that gives a score of zero halfway
            between the means. Give w₁, w₂ and b as a list.""",
        ],
        key=line(*w),
        steps=[
            f"The means differ by {written(gap)}, so the equations are {first} and {second}.",
            f"""Multiply the first by {written(r)} and the second by {written(-q)}, and add, to get
            {written(det)} w₁ = {written(det * w[0])}. So w₁ = {written(w[0])}, and then
            w₂ = {written(w[1])}.""",
            f"""Halfway is {written(middle)}, where w · x = {products(w, middle)}
            = {written(dot(w, middle))}. The intercept must cancel that.""",
        ],
        wrong=[
            (
                [*w, dot(w, middle)],
                "The weights are right. The intercept must cancel w · x halfway.",
            ),
            ([*w, -2 * dot(w, middle)], "The weights are right. Halve the sum of the means."),
            (
                line(*gap),
                (
                    "That is only the difference of the means. Solve the equations, so that the "
                    "scatter is taken into account."
                ),
            ),
            (line(gap[0] / p, gap[1] / r), "You used only the diagonal. The other entries matter."),
            (multiplied, "You multiplied by the scatter matrix. Solve the equations."),
        ],
    )


def four_rows(dice: Dice) -> Numbers:
    return {"rows": [(*point, dice.pick([-1, 1])) for point in dice.points(4, 1, 5)]}


@problem("One pass of the perceptron", numbers=four_rows, minutes=5)
def perceptron_pass(rows: Sequence[tuple[int, int, int]]) -> Worked:
    states, table = [[0, 0, 0]], []
    for i, (x1, x2, y) in enumerate(rows, 1):
        w1, w2, b = states[-1]
        score = w1 * x1 + w2 * x2 + b
        states.append([w1 + y * x1, w2 + y * x2, b + y] if y * score <= 0 else states[-1])
        action = "leave" if y * score > 0 else "add" if y > 0 else "subtract"
        table.append((i, score, action, tuple(states[-1][:2]), states[-1][2]))
    key = states[-1]
    always = [sum(y * (x1, x2, 1)[j] for x1, x2, y in rows) for j in range(3)]
    slips = [
        ([*key[:2], 0], "The weights are right. Each correction also adds y to b."),
        (states[-2], "Score the last row with the weights as they are after the row before it."),
    ]
    return Worked(
        task=[
            """Train a perceptron. Start from w = (0, 0) and b = 0, and make one pass through these
            rows, in order. Whenever y (w · x + b) ≤ 0, add y x to w and y to b.""",
            Table(["x₁", "x₂", "y"], rows),
            "Give w₁, w₂ and b at the end of the pass, as a list.",
        ],
        key=key,
        steps=[
            "Score each row with the newest w and b. A row on the correct side changes nothing.",
            Table(["row", "score", "so", "new w", "new b"], table),
        ],
        wrong=[
            (always, "You corrected on every row. Leave a correct row alone."),
            ([0, 0, 0], "A score of exactly zero counts as a mistake."),
            *(slip for slip in slips if slip[0] != key),
        ],
        usable=[row[2] for row in table].count("leave") == 1,
    )


PERCEPTRON = Code(
    [
        "for x, y in rows:",
        "    score = w * x + b",
        "    if y * score <= 0:",
        "        w = w + y * x",
        "        b = b + y",
    ]
)
BUGS = [
    Bug(
        2,
        "score = w * x",
        "The intercept is left out of the score, so the boundary can never move away from zero.",
    ),
    Bug(
        3,
        "if score <= 0:",
        "The test for a mistake ignores the label, so it is wrong for the negative class.",
    ),
    Bug(
        4,
        "w = w + x",
        (
            "The change to the weight ignores the label, so it is the wrong way for the negative "
            "class."
        ),
    ),
    Bug(
        5,
        "b = b - y",
        "The intercept moves the wrong way, which works against the correction of the mistake.",
    ),
]


def rows_and_a_bug(dice: Dice) -> Numbers:
    rows = list(zip(dice.sample([-3, -2, -1, 1, 2, 3, 4], 3), dice.shuffled([1, -1, -1])))
    return {
        "rows": rows,
        "w": dice.whole(-2, 2),
        "b": dice.whole(-3, 3),
        "case": dice.whole(0, 3),
        "mix": dice.whole(0, 999),
    }


@problem("A bug in a perceptron", numbers=rows_and_a_bug, topic="perceptron", minutes=6)
def perceptron_bug(rows: list[tuple[int, int]], w: int, b: int, case: int, mix: int) -> Worked:
    story = f"""This code should make one pass of the perceptron, with one feature `x` and a label
    `y` that is 1 or −1. At the start, `w` is {written(w)} and `b` is {written(b)}. The list `rows`
    holds the pairs {written(rows)}."""
    return find_the_bug(story, PERCEPTRON, BUGS, case, "w", mix, rows=rows, w=w, b=b)
