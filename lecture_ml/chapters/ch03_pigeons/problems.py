"""Pigeon problems."""

from collections.abc import Callable, Sequence
from itertools import combinations

from lecture_ml.problems.declare import (
    Axis,
    Dice,
    Numbers,
    Sketch,
    Table,
    Worked,
    ask,
    in_parts,
    pick,
    problem,
    reason,
    written,
)

Point = tuple[int, int]
PRODUCTS = {0.5: "0.5x₁", 1: "x₁", 2: "2x₁"}


def pairs_and_a_line(dice: Dice) -> Numbers:
    slope = dice.pick([-2, -1, -0.5, 0.5, 1, 2])
    points, n_a = dice.points(11, 0, 8), dice.whole(4, 7)
    height = 4 - 4 * slope + dice.whole(-1, 1)
    return {"slope": slope, "height": height, "a": points[:n_a], "b": points[n_a:]}


@problem("A line's mistakes", numbers=pairs_and_a_line, minutes=4)
def mistakes_of_a_line(
    slope: float, height: float, a: Sequence[Point], b: Sequence[Point]
) -> Worked:
    def lead(point: Point) -> float:
        return point[1] - (slope * point[0] + height)

    missed = [sorted(p for p in a if lead(p) < 0), sorted(p for p in b if lead(p) > 0)]
    key = [len(points) for points in missed]
    swapped = [sum(lead(p[::-1]) < 0 for p in a), sum(lead(p[::-1]) > 0 for p in b)]
    formula = f"{written(height)} {'+' if slope > 0 else '−'} {PRODUCTS[abs(slope)]}"
    marks = [(x, slope * x + height) for x in (3, 5)]
    return Worked(
        task=[
            "Each point is a pair of bars, plotted by their two heights.",
            Sketch(
                Axis("left bar, x₁", range(9)),
                Axis("right bar, x₂", range(9)),
                points={"class A": a, "class B": b},
            ),
            f"""A rule predicts class A if x₂ > {formula}, and B otherwise. How many examples of
            class A does it get wrong, and how many of class B? Give the two counts as a list.""",
        ],
        key=key,
        steps=[
            f"Draw the line through {written(marks[0])} and {written(marks[1])}. A is above it.",
            f"Class A, but below the line: {written(missed[0])}.",
            f"Class B, but above the line: {written(missed[1])}.",
        ],
        wrong=[
            ([len(a) - key[0], len(b) - key[1]], "Those are the ones that it gets right."),
            (swapped, "You swapped the bars. The left bar, x₁, runs across the plot."),
        ],
        usable=min(key) > 0 and all(abs(lead(p)) >= 1 for p in [*a, *b]),
    )


def nearly_equal_bars(dice: Dice) -> Numbers:
    reach, pairs = dice.whole(1, 4), []
    beyond = reach + dice.whole(1, 3)
    steps = [dice.whole(0, reach), reach, dice.whole(0, reach)]
    steps += [beyond, beyond + dice.whole(0, 2), beyond + dice.whole(1, 3)]
    for step, label in zip(steps, "AAABBB"):
        low = dice.whole(1, 9)
        pairs.append((*dice.shuffled([low, low + step]), label))
    return {"pairs": dice.shuffled(pairs)}


@problem("A threshold on a new feature", numbers=nearly_equal_bars, tolerance=0.01, minutes=3)
def folded_threshold(pairs: Sequence[tuple[int, int, str]]) -> Worked:
    a, b = ([right - left for left, right, c in pairs if c == label] for label in "AB")
    top, bottom = max(map(abs, a)), min(map(abs, b))
    between_means = sum(map(abs, a + b)) / len(pairs)
    return Worked(
        task=[
            (
                "Each row gives the heights of a pair of bars. No straight line separates the two "
                "classes, but a threshold on the new feature z = |right − left| does."
            ),
            Table(["left", "right", "class"], pairs),
            """The rule will be "A if z < t". Which t lies halfway between the largest z of class A
            and the smallest z of class B?""",
        ],
        key=(top + bottom) / 2,
        steps=[
            f"For class A, z is {written([abs(z) for z in a])}.",
            f"For class B, z is {written([abs(z) for z in b])}.",
            (
                f"The largest for A is {top} and the smallest for B is {bottom}. The threshold is "
                "halfway between them."
            ),
        ],
        wrong=[
            ((max(a) + min(b)) / 2, "Drop the minus signs before you compare."),
            (between_means, "That is halfway between the means. Use the nearest values."),
            ((bottom - top) / 2, "That is half the gap. Add it to class A's largest z."),
        ],
        usable=len(set(pairs)) == len(pairs) and _surrounded(pairs),
    )


def _surrounded(pairs: Sequence[tuple[int, int, str]]) -> bool:
    """Whether an A lies within the triangle of the Bs, so that no line separates the classes."""
    b = [(x, y) for x, y, label in pairs if label == "B"]
    for x, y, label in pairs:
        turns = [(p - x) * (s - y) - (q - y) * (r - x) for (p, q), (r, s) in zip(b, b[1:] + b[:1])]
        if label == "A" and (min(turns) > 0 or max(turns) < 0):
            return True
    return False


NEW_FEATURES: dict[str, Callable[[int, int], int]] = {
    "left + right": lambda left, right: left + right,
    "right − left": lambda left, right: right - left,
    "|right − left|": lambda left, right: abs(right - left),
    "the larger of left and right": max,
}


def classes_by_a_feature(dice: Dice) -> Numbers:
    """Only one feature may work. If it is not linear, an A must lie halfway between two Bs."""
    case = dice.whole(0, 3)
    feature = list(NEW_FEATURES.values())[case]
    while True:
        top, points = [7, 0, 2, 5][case] + dice.whole(-1, 1), dice.points(10, 0, 8)
        a, b = [p for p in points if feature(*p) <= top], [p for p in points if feature(*p) > top]
        middles = {((p + r) / 2, (q + s) / 2) for (p, q), (r, s) in combinations(b, 2)}
        clear = min(len(a), len(b)) >= 4 and (case < 2 or middles.intersection(a))
        if clear and sum(_separates(f, a, b) for f in NEW_FEATURES.values()) == 1:
            return {"a": a, "b": b, "case": case, "mix": dice.whole(0, 999)}


def _separates(feature: Callable[[int, int], int], a: list[Point], b: list[Point]) -> bool:
    of_a, of_b = [feature(*p) for p in a], [feature(*p) for p in b]
    return max(of_a) < min(of_b) or max(of_b) < min(of_a)


@problem("Find the new feature", numbers=classes_by_a_feature, topic="a new feature", minutes=5)
def feature_from_a_plot(a: list[Point], b: list[Point], case: int, mix: int) -> Worked:
    feature = list(NEW_FEATURES.values())[case]
    of_a, of_b = (sorted(feature(*point) for point in points) for points in (a, b))
    return in_parts(
        [
            (
                "Each point is a pair of bars, plotted by the heights of the left bar and the "
                "right bar."
            ),
            Sketch(
                Axis("left", range(9)), Axis("right", range(9)), points={"class A": a, "class B": b}
            ),
        ],
        pick(
            "One threshold on a new feature z can separate the classes. Which z is it?",
            list(NEW_FEATURES),
            case,
            f"Its values are {written(of_a)} for class A, and {written(of_b)} for class B.",
            "Imagine the places where z has one fixed value. Could they be the decision boundary?",
        ),
        ask(
            "What is the largest value of that z in class A?",
            of_a[-1],
            f"It is {written(of_a[-1])}, and every example of class B has a larger value.",
            "Work out z for the examples of class A that are nearest to class B.",
            [(of_b[0], "That is the smallest value in class B.")],
        ),
        reason(
            "Can one straight line in this plot separate the classes? Explain.",
            [
                (
                    "Yes. This z is a weighted sum of the heights, so a threshold on it is a "
                    "straight line in the plot."
                ),
                (
                    "No. An example of class A lies halfway between two of class B, so no line can "
                    "separate it from both."
                ),
                (
                    "Yes. Whatever the new feature is, one threshold on it is always a straight "
                    "line in the plot."
                ),
                (
                    "No. Whatever the new feature is, a rule that uses it always has a bent "
                    "boundary in the plot."
                ),
            ],
            0 if case < 2 else 1,
            "Draw the places where z equals the threshold. What shape do they make?",
        ),
        mix=mix,
    )
