"""Histograms and KDE."""

from itertools import accumulate, pairwise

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


def values_and_edges(dice: Dice) -> Numbers:
    edges = [0, *accumulate(dice.shuffled([2, 4, dice.pick([2, 4, 5])]))]
    return {"values": sorted(dice.wholes(10, 0, edges[-1] - 1)), "edges": edges}


@problem("Bins of different widths", numbers=values_and_edges, tolerance=0.005, minutes=3)
def histogram_bars(values: list[int], edges: list[int]) -> Worked:
    n, bins = len(values), list(pairwise(edges))
    widths = [high - low for low, high in bins]
    counts = [sum(low <= x < high for x in values) for low, high in bins]
    leftwards = [sum(low < max(x, 0.5) <= high for x in values) for low, high in bins]

    def heights(tallies: list[int], spans: list[int]) -> list[float]:
        return [count / (n * width) for count, width in zip(tallies, spans)]

    key = heights(counts, widths)
    rows = [(f"{a} to {b}", c, f"{c} / ({n} × {b - a})") for (a, b), c in zip(bins, counts)]
    return Worked(
        task=[
            f"""The examples are {written(values)}. The bins of a histogram have the edges
            {written(edges)}, and a number on an edge goes into the bin on its right. Give the
            heights of the three bars, as a list, so that the histogram is a density."""
        ],
        key=key,
        steps=[
            "A bar's area is its share of the examples, so divide that share by its width.",
            Table(["bin", "count", "height"], rows),
        ],
        wrong=[
            (counts, "Those are the counts. The bars' areas must add up to 1."),
            ([c / n for c in counts], "Those are the areas. Divide each by the width of its bin."),
            ([n * h for h in key], "Those areas add up to n. Divide by the number of examples."),
            (heights(counts, widths[:1] * 3), "The bins differ in width. Use each bin's own."),
            (heights(leftwards, widths), "A number on an edge goes into the bin on its right."),
        ],
        usable=all(counts),
    )


def bars_and_range(dice: Dice) -> Numbers | None:
    heights = dice.wholes(5, 1, 8)
    if sum(heights) != 25:
        return None
    return {"heights": [h / 50 for h in heights], "low": dice.whole(0, 4), "high": dice.whole(6, 9)}


@problem("A probability from a histogram", numbers=bars_and_range, tolerance=0.005, minutes=3)
def area_of_bars(heights: list[float], low: int, high: int) -> Worked:
    covered = [max(0, min(high, 2 * b + 2) - max(low, 2 * b)) for b in range(len(heights))]
    parts = [(width, height) for width, height in zip(covered, heights) if width]
    bars = [[(2 * b, 0), (2 * b, h), (2 * b + 2, h), (2 * b + 2, 0)] for b, h in enumerate(heights)]
    touched = sum(height for _, height in parts)
    return Worked(
        task=[
            Sketch(
                Axis("x", range(11)), Axis("density", [i / 50 for i in range(9)]), outlines=bars
            ),
            (
                f"According to this histogram, what is the probability that x lies between {low} "
                f"and {high}?"
            ),
        ],
        key=sum(width * height for width, height in parts),
        steps=[
            f"A probability is an area. Take the part of each bar that lies from {low} to {high}.",
            f"Width times height: {' + '.join(f'{w} × {written(h)}' for w, h in parts)}.",
        ],
        wrong=[
            (touched, "You added the heights. Multiply each by a width, to get an area."),
            (2 * touched, "You took whole bars. The range covers only part of a bar at its end."),
        ],
    )


def values_and_place(dice: Dice) -> Numbers:
    n, h = dice.pick([(4, 2), (5, 2), (5, 4)])
    return {"values": sorted(dice.wholes(n, 0, 3 * h)), "x": dice.whole(1, 3 * h - 1), "h": h}


@problem(
    "A kernel density estimate", numbers=values_and_place, tolerance=0.005, places=3, minutes=5
)
def kernel_estimate(values: list[int], x: int, h: int) -> Worked:
    n, us = len(values), [(x - value) / h for value in values]
    parabola = [0.75 * (1 - u**2) for u in us]
    kernels = [max(0, height) for height in parabola]
    total, in_reach = sum(kernels), sum(height > 0 for height in kernels)
    unscaled = sum(max(0, 0.75 * (1 - (x - value) ** 2)) for value in values)
    return Worked(
        task=[
            f"""The examples are {written(values)}. Estimate the density at x = {x}, with a
            bandwidth of h = {h} and the Epanechnikov kernel: K(u) = ¾ (1 − u²) if |u| < 1, and 0
            otherwise."""
        ],
        key=total / (n * h),
        steps=[
            Table(
                ["example", f"u = ({x} − example) / {h}", "K(u)"], list(zip(values, us, kernels))
            ),
            f"Add up K, and divide by n times h: {written(total)} / ({n} × {h}).",
        ],
        wrong=[
            (total, "That is the sum of the kernels. Divide by n times h."),
            (
                total / n,
                "You divided by n. Divide by h too, so that each kernel keeps an area of 1.",
            ),
            (total / h, "You divided by h. Divide by the number of examples too."),
            (unscaled / (n * h), "Divide each distance by h before you put it into K."),
            (
                total / (max(in_reach, 1) * h),
                "n counts all the examples, even those that are far from x.",
            ),
            (
                sum(parabola) / (n * h),
                "A kernel is never negative. Where |u| is 1 or more, it is 0.",
            ),
        ],
        usable=in_reach >= 2,
    )


def an_estimate_and_a_change(dice: Dice) -> Numbers:
    c = dice.pick([2, 3, 4, 5])
    return {
        "x": dice.whole(3, 9),
        "height": c * dice.whole(2, 8) / 100,
        "percent": c * dice.whole(6, 16),
        "c": c,
        "case": dice.whole(0, 2),
        "mix": dice.whole(0, 999),
    }


@problem(
    "A density after a change",
    numbers=an_estimate_and_a_change,
    tolerance=0.002,
    topic="density, area, units",
    minutes=4,
)
def density_after_a_change(
    x: int, height: float, percent: int, c: int, case: int, mix: int
) -> Worked:
    change, place, lower, smaller = [
        (
            f"You change the unit, which multiplies every value and the bandwidth by {c}.",
            c * x,
            c,
            1,
        ),
        (f"You list every value {c} times, and keep the same bandwidth.", x, 1, 1),
        (
            (
                f"You add {100 * (c - 1)} values that are all far above {x}, and keep the same "
                f"bandwidth. Their kernels are zero at {x} and below."
            ),
            x,
            c,
            c,
        ),
    ][case]
    divisor = [
        f"The sum of the kernels is the same, but it is divided by a bandwidth {c} times as large.",
        f"The sum of the kernels is {c} times as large, and so is the number of values.",
        f"The sum of the kernels is the same, but it is divided by {c} times as many values.",
    ][case]
    return in_parts(
        [
            f"""A kernel density estimate is made from 100 values. At x = {x} its height is
            {written(height)}, and it gives a probability of {percent}% to the values below {x}.""",
            change,
        ],
        ask(
            f"What is the height of the new estimate at x = {place}?",
            height / lower,
            f"{divisor} So the height is {written(height / lower)}.",
            (
                "The estimate is a sum of kernels, divided by the number of values and by the "
                "bandwidth."
            ),
            [
                (
                    height * c,
                    "The total area must still be 1, so the estimate cannot grow like this.",
                )
            ],
        ),
        ask(
            f"What probability, in per cent, does it give to the values below {place}?",
            percent // smaller,
            f"The kernels' area below {place} is now {percent // smaller}% of their total area.",
            (
                "Each kernel has an equal share of the total area. How much of that area is below "
                "this point?"
            ),
        ),
        reason(
            "Explain both answers.",
            [
                (
                    "The same area is spread over a wider range, so the curve is lower but each "
                    "part keeps its probability."
                ),
                (
                    "There are more kernels in the same places, and each has a smaller share of "
                    "the area, so the curve is the same."
                ),
                (
                    "The total area is still 1, and the new kernels take part of it away from this "
                    "region, so both numbers fall."
                ),
                (
                    "The height of a density is itself a probability, so the two numbers must "
                    "always change in the same way."
                ),
            ],
            case,
            "Sketch the curve before and after the change. Its total area is always 1.",
        ),
        mix=mix,
    )
