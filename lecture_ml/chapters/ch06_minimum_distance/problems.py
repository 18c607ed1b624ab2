"""Minimum distance."""

from collections.abc import Sequence
from statistics import fmean

from lecture_ml.chapters.ch04_linear.problems import Point, dot, products
from lecture_ml.chapters.ch05_neighbours.problems import squared_distance
from lecture_ml.problems.declare import (
    Axis,
    Dice,
    Numbers,
    Sketch,
    Table,
    Worked,
    ask,
    in_parts,
    problem,
    reason,
    written,
)


def mean_of(points: Sequence[Point]) -> Point:
    return fmean(x for x, _ in points), fmean(y for _, y in points)


def with_whole_mean(dice: Dice, n: int, low: int, high: int) -> list[tuple[int, int]]:
    while True:
        points = dice.points(n, low, high)
        if all(sum(values) % n == 0 for values in zip(*points)):
            return points


def two_clumps(dice: Dice) -> Numbers:
    a, b = with_whole_mean(dice, 3, 0, 5), with_whole_mean(dice, 4, 3, 8)
    return {"a": a, "b": b, "query": dice.points(1, 1, 7)[0]}


@problem("Means from a plot", numbers=two_clumps, tolerance=0.01, minutes=4)
def means_from_a_plot(a: list[Point], b: list[Point], query: Point) -> Worked:
    means = [mean_of(a), mean_of(b)]
    key = [squared_distance(mean, query) for mean in means]
    nearest = [min(squared_distance(point, query) for point in points) for points in (a, b)]
    gaps = [(query[0] - x, query[1] - y) for x, y in means]
    return Worked(
        task=[
            "The plot shows the training examples of two classes, and a query.",
            Sketch(
                Axis("feature 1", range(9)),
                Axis("feature 2", range(9)),
                points={"class A": a, "class B": b, "query": [query]},
            ),
            """Find the two squared distances that a minimum-distance classifier compares. Give
            them as a list, class A's first.""",
        ],
        key=key,
        steps=[
            f"Average each class, and subtract its mean from the query, {written(query)}.",
            Table(
                ["class", "mean", "difference", "squared distance"], [*zip("AB", means, gaps, key)]
            ),
            f"The nearer mean decides, so the query is given class {'AB'[key[1] < key[0]]}.",
        ],
        wrong=[
            (nearest, "You measured to each class's nearest example. Measure to its mean."),
            ([value**0.5 for value in key], "Those are the distances. Give their squares."),
            ([abs(x) + abs(y) for x, y in gaps], "Square each difference before you add."),
        ],
        usable=len({*a, *b, query}) == 8 and key[0] != key[1] and min(key) > 0,
    )


def three_means(dice: Dice) -> Numbers:
    query, *means = dice.points(4, 0, 6)
    return {"means": means, "query": query}


@problem("Three discriminants", numbers=three_means, minutes=4)
def class_discriminants(means: list[Point], query: Point) -> Worked:
    parts = [(dot(m, query), dot(m, m)) for m in means]
    key = [product - square / 2 for product, square in parts]
    rows = [(m, f"{products(m, query)} = {p}", s, g) for m, (p, s), g in zip(means, parts, key)]
    squared = [squared_distance(m, query) for m in means]
    return Worked(
        task=[
            f"""A minimum-distance classifier has three classes, with the means {written(means)}.
            For the query x = {written(query)}, work out each discriminant, g = m · x − ½ ‖m‖², and
            give the three as a list, in that order."""
        ],
        key=key,
        steps=[
            Table(["m", "m · x", "‖m‖²", "g"], rows),
            (
                "The largest discriminant belongs to the nearest mean, which is "
                f"{written(means[key.index(max(key))])}."
            ),
        ],
        wrong=[
            ([p for p, _ in parts], "Subtract half of each mean's squared length."),
            ([p - s for p, s in parts], "You subtracted the whole squared length. Halve it."),
            ([p + s / 2 for p, s in parts], "You added half the squared length. Subtract it."),
            (squared, "Those are the squared distances, not the discriminants."),
        ],
        usable=len(set(key)) == 3 and (0, 0) not in [query, *means],
    )


def five_examples(dice: Dice) -> Numbers:
    return {"zeros": with_whole_mean(dice, 2, 0, 5), "ones": with_whole_mean(dice, 3, 2, 8)}


@problem("A boundary", numbers=five_examples, tolerance=0.01, minutes=4)
def bisector_of_means(zeros: list[Point], ones: list[Point]) -> Worked:
    m0, m1 = mean_of(zeros), mean_of(ones)
    w, middle = (m1[0] - m0[0], m1[1] - m0[1]), mean_of([m0, m1])
    b = -dot(w, middle)
    return Worked(
        task=[
            f"""Class 0 has the examples {written(zeros)}. Class 1 has {written(ones)}. Write the
            minimum-distance boundary as w₁x₁ + w₂x₂ + b = 0, where w = m₁ − m₀ is the difference
            of the class means. Give w₁, w₂ and b as a list."""
        ],
        key=[*w, b],
        steps=[
            f"The means are {written(m0)} and {written(m1)}, so w = {written(w)}.",
            f"""Halfway between them is {written(middle)}, where w · x = {products(w, middle)}
            = {written(-b)}. That point must score zero.""",
        ],
        wrong=[
            (
                [*w, -b],
                "The score must be zero halfway between the means, so b is minus w · x there.",
            ),
            ([*w, 2 * b], "Halve the difference of the squared lengths."),
            ([*w, -dot(w, w) / 2], "Square each mean's length first, and then subtract."),
            ([w[0] / 2, w[1] / 2, b / 2], "That is the right line. Scale it so that w is m₁ − m₀."),
            (
                [*w, -dot(w, mean_of(zeros + ones))],
                "Go halfway between the two means, whatever the class sizes.",
            ),
        ],
        usable=0 not in w and not set(zeros) & set(ones),
    )


def classes_on_a_line(dice: Dice) -> Numbers:
    low, middle = dice.whole(1, 9), dice.whole(26, 36)
    near, far = dice.whole(2, 4), dice.whole(5, 7)
    a, b = (
        [low, low + 2 * dice.whole(1, 3)],
        [middle - far, middle + far - near - 2, middle + near + 2],
    )
    return {
        "a": a,
        "b": sorted(b),
        "shift": dice.pick([3, 6]),
        "case": dice.whole(0, 3),
        "mix": dice.whole(0, 999),
    }


@problem(
    "Two boundaries after a change",
    numbers=classes_on_a_line,
    tolerance=0.01,
    topic="the boundary halfway between the means",
    minutes=4,
)
def boundaries_after_a_change(
    a: list[int], b: list[int], shift: int, case: int, mix: int
) -> Worked:
    first, second, last = b
    down, up = f"{first} is corrected to {first - shift}", f"{last} is corrected to {last + shift}"
    change, new_b = [
        (f"Each example of class B is now listed {shift} times.", b * shift),
        (f"Then the example {up}.", [first, second, last + shift]),
        (f"Then the example {down}.", [first - shift, second, last]),
        (f"Then the example {down}, and the example {up}.", [first - shift, second, last + shift]),
    ][case]
    by_means, by_nearest = (fmean(a) + fmean(new_b)) / 2, (max(a) + min(new_b)) / 2
    return in_parts(
        [
            f"""With one feature, class A has the examples {written(a)}, and class B has
            {written(b)}. A minimum-distance classifier has its boundary at
            {written((fmean(a) + fmean(b)) / 2)}, and a 1-nearest-neighbour classifier has its
            boundary at {written((max(a) + first) / 2)}.""",
            f"{change} Both classifiers are trained again.",
        ],
        ask(
            "Where is the minimum-distance boundary now?",
            by_means,
            (
                f"It is halfway between the class means, {written(fmean(a))} and "
                f"{written(fmean(new_b))}."
            ),
            "This classifier keeps only the mean of each class.",
        ),
        ask(
            "Where is the 1-nearest-neighbour boundary now?",
            by_nearest,
            (
                f"It is halfway between the closest examples of the two classes, {max(a)} and "
                f"{min(new_b)}."
            ),
            "Which two examples are nearest to a query that lies between the classes?",
        ),
        reason(
            "Explain why each boundary moved, or did not move.",
            [
                "Neither the mean of class B nor its closest example to class A has changed.",
                "The mean of class B has changed, but its closest example to class A has not.",
                "Both the mean of class B and its closest example to class A have changed.",
                "The mean of class B has not changed, but its closest example to class A has.",
            ],
            case,
            "Work out the mean of class B, and find its smallest example, before and after.",
        ),
        mix=mix,
        usable=first - shift > max(a) + 1,
    )
