"""Pigeon problems."""

from collections.abc import Sequence

from lecture_ml.problems.declare import Axis, Dice, Numbers, Sketch, Table, Worked, problem, written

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
