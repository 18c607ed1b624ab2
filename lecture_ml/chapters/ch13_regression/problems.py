"""Regression."""

from collections.abc import Sequence
from math import sqrt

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


def squares_worked(values: Sequence[float]) -> str:
    terms = " + ".join(f"{factor(value)}²" for value in values)
    return f"{terms} = {written(sum(value**2 for value in values))}"


def four_cars(dice: Dice) -> Numbers | None:
    middle, offsets = dice.whole(4, 7), dice.pick([(-2, -1, 1, 2), (-3, -1, 1, 3)])
    prices = sorted(dice.sample(range(5, 25), 4), reverse=True)
    return None if sum(prices) % 4 else {"ages": [middle + d for d in offsets], "prices": prices}


@problem("A line through four cars", numbers=four_cars, tolerance=0.01, minutes=6)
def least_squares_line(ages: Sequence[int], prices: Sequence[int]) -> Worked:
    mean_x, mean_y = sum(ages) / 4, sum(prices) / 4
    dx, dy = [x - mean_x for x in ages], [y - mean_y for y in prices]
    products = [a * b for a, b in zip(dx, dy)]
    spread = sum(a**2 for a in dx)
    w = sum(products) / spread
    ends = (prices[-1] - prices[0]) / (ages[-1] - ages[0])
    return Worked(
        task=[
            "Here are four simulated cars.",
            Table(["age in years, x", "price in thousands, y"], list(zip(ages, prices))),
            "Find the least-squares line ŷ = wx + b, and give w and b as a list.",
        ],
        key=[w, mean_y - w * mean_x],
        steps=[
            f"The means are {written(mean_x)} and {written(mean_y)}.",
            Table(["x − mean", "y − mean", "product"], list(zip(dx, dy, products))),
            f"""The slope is the sum of the products over the sum of the first column's squares: w
            = {written(sum(products))} / {written(spread)} = {written(w)}.""",
            f"""The line passes through the means, so b = {written(mean_y)} − {factor(w)} ×
            {written(mean_x)}.""",
        ],
        wrong=[
            (
                [ends, prices[0] - ends * ages[0]],
                "That joins the first car to the last. Least squares uses all four.",
            ),
            (
                [w, mean_y + w * mean_x],
                "Check the signs in b: you are subtracting a negative number.",
            ),
            ([w, mean_y], "That is the height at the mean age. b is the height at age 0."),
        ],
    )


def four_misses(dice: Dice) -> Numbers:
    prices = dice.sample(range(10, 36), 4)
    misses = dice.sample([-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6], 4)
    return {"prices": prices, "predictions": [y + miss for y, miss in zip(prices, misses)]}


@problem("A root mean squared error", numbers=four_misses, tolerance=0.01, minutes=2)
def typical_miss(prices: Sequence[int], predictions: Sequence[int]) -> Worked:
    residuals = [y - guess for y, guess in zip(prices, predictions)]
    sse = sum(r**2 for r in residuals)
    return Worked(
        task=[
            "A model is tested on four cars. Prices are in thousands of dollars.",
            Table(["true price", "prediction"], list(zip(prices, predictions))),
            "What is its root mean squared error?",
        ],
        key=sqrt(sse / 4),
        steps=[
            f"Square the residuals, and add: {squares_worked(residuals)}.",
            f"Take the mean, and then the root: √({sse} / 4).",
        ],
        wrong=[
            (sse / 4, "That is the mean squared error. Take its root."),
            (
                sum(map(abs, residuals)) / 4,
                "That is the mean absolute error. Square the residuals first.",
            ),
            (sqrt(sse), "Divide the sum of squares by the number of cars before taking the root."),
            (sqrt(sse) / 4, "Take the mean first, and the root last."),
        ],
    )


def points_near_a_line(dice: Dice) -> Numbers | None:
    w, b = dice.pick([(1, 0), (1, 1), (1, 2), (-1, 8), (-1, 9), (-1, 10)])
    xs = sorted(dice.sample(range(1, 8), 5))
    ys = [w * x + b + dice.whole(-2, 2) for x in xs]
    if sum(ys) % 5 or not 0 <= min(ys) < max(ys) <= 10:
        return None
    return {"w": w, "b": b, "points": list(zip(xs, ys))}


@problem(
    "R² from a plot",
    numbers=points_near_a_line,
    tolerance=0.01,
    minutes=5,
    topic="how large are the errors",
)
def r_squared_from_a_plot(w: int, b: int, points: Sequence[tuple[int, int]]) -> Worked:
    mean = sum(y for _, y in points) / 5
    residuals = [y - (w * x + b) for x, y in points]
    deviations = [y - mean for _, y in points]
    sse, baseline = sum(r**2 for r in residuals), sum(d**2 for d in deviations)
    unsquared = sum(map(abs, residuals)) / sum(map(abs, deviations))
    return Worked(
        task=[
            "The plot shows a model's predictions, and five examples on which it is tested.",
            Sketch(
                Axis("x", range(9)),
                Axis("y", range(11)),
                points={"test example": points},
                lines={"model": [(0, b), (8, 8 * w + b)]},
            ),
            """What is its R² on these examples? R² = 1 − A/B, where A is the model's sum of squared
            errors, and B is that of always predicting the mean of the five values of y.""",
        ],
        key=1 - sse / baseline,
        steps=[
            f"Read each residual straight up or down from the line: {squares_worked(residuals)}.",
            f"The mean of y is {written(mean)}. Predicting it gives {squares_worked(deviations)}.",
            f"So R² = 1 − {sse}/{written(baseline)}.",
        ],
        wrong=[
            (sse / baseline, "That is the share of the error that remains. Subtract it from 1."),
            (1 - unsquared, "Square the residuals before you add them."),
            (
                1 - sse / sum(y**2 for _, y in points),
                "Your baseline predicts zero. Subtract the mean of y before squaring.",
            ),
        ],
        usable=sse < baseline,
    )


def a_line_and_a_correction(dice: Dice) -> Numbers:
    middle, step = dice.whole(7, 12), dice.whole(1, 3)
    return {
        "xs": [middle + step * i for i in range(-2, 3)],
        "w": dice.whole(2, 6),
        "b": dice.whole(20, 50),
        "place": dice.pick([0, 1, 2, 2, 3, 4]),
        "change": dice.pick([-1, 1]) * 5 * dice.whole(1, 4),
        "mix": dice.whole(0, 999),
    }


@problem(
    "One label is corrected",
    numbers=a_line_and_a_correction,
    topic="least squares line through the means",
    minutes=4,
)
def line_after_a_correction(
    xs: list[int], w: int, b: int, place: int, change: int, mix: int
) -> Worked:
    middle, offset = xs[2], xs[place] - xs[2]
    before, tilt = w * middle + b, offset * change
    return in_parts(
        [
            f"""Five examples have the values {written(xs)} of the feature x. Their least-squares
            line is ŷ = {w}x + {b}. You find a typing mistake, {"raise" if change > 0 else "lower"}
            the label of the example at x = {xs[place]} by {abs(change)}, and fit the line
            again."""
        ],
        ask(
            f"What does the new line predict at x = {middle}?",
            before + change // 5,
            (
                "That is the mean of x, where the line predicts the mean label. The mean label was "
                f"{before}, and it changes by {written(change)}/5."
            ),
            "There is one point that a least-squares line always passes through.",
            [
                (
                    before + change,
                    "The line does not follow one label all the way. There are five examples.",
                ),
                (before, "That is the old prediction. The mean of the labels has changed."),
            ],
        ),
        pick(
            "What happens to the slope?",
            ["It increases.", "It decreases.", "It stays the same."],
            0 if tilt > 0 else 1 if tilt < 0 else 2,
            (
                "The slope changes in proportion to (x − mean of x) times the change in the label: "
                f"{factor(offset)} × {factor(change)}."
            ),
            "Sketch the line, and imagine how it turns when this one example moves.",
        ),
        reason(
            "Explain your answer about the slope.",
            [
                (
                    "The example is to the left of the mean of x, so the left end of the line "
                    "moves most, in the direction of the change."
                ),
                (
                    "The example is to the right of the mean of x, so the right end of the line "
                    "moves most, in the direction of the change."
                ),
                (
                    "The example is exactly at the mean of x, so both ends of the line move "
                    "equally, in the direction of the change."
                ),
                (
                    "A higher label always makes the slope larger and a lower one makes it "
                    "smaller, wherever the example is."
                ),
            ],
            0 if offset < 0 else 1 if offset > 0 else 2,
            "Compare this example's x with the mean of x.",
        ),
        mix=mix,
    )
