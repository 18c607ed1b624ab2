"""Bias, variance and regularisation."""

from collections.abc import Sequence
from math import copysign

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


def four_predictions(dice: Dice) -> Numbers:
    truth = dice.whole(10, 30)
    average, gaps = truth + dice.whole(-4, 4), dice.wholes(3, -4, 4)
    predictions = [average + gap for gap in [*gaps, -sum(gaps)]]
    return {"truth": truth, "predictions": predictions, "noise": dice.whole(2, 4)}


@problem("The parts of an error", numbers=four_predictions, tolerance=0.01, minutes=4)
def error_parts(truth: int, predictions: Sequence[int], noise: int) -> Worked:
    n = len(predictions)
    average = sum(predictions) / n
    bias, gaps = average - truth, [p - average for p in predictions]
    variance = sum(gap**2 for gap in gaps) / n
    total = bias**2 + variance + noise**2
    about_truth, unbiased = bias**2 + variance, variance * n / (n - 1)
    squares = " + ".join(f"{factor(gap)}²" for gap in gaps)
    return Worked(
        task=[
            f"""For one input, the true value is {truth}. Fitted to {n} different training sets, a
            method predicts {written(list(predictions))}. Take these as its only outcomes, all
            equally likely. A new label is the true value plus noise, whose standard deviation is
            {noise}.""",
            """Give a list of three numbers: the squared bias, the variance of the predictions, and
            the expected squared error on a new label.""",
        ],
        key=[bias**2, variance, total],
        steps=[
            f"""The average prediction is {written(average)}, so the squared bias is
            ({written(average)} − {truth})² = {written(bias**2)}.""",
            f"About that average, the variance is ({squares})/{n} = {written(variance)}.",
            f"""The noise adds {noise}², so the expected squared error is {written(bias**2)} +
            {written(variance)} + {noise**2} = {written(total)}.""",
        ],
        wrong=[
            ([bias**2, variance, about_truth], "You left out the noise, which every label has."),
            (
                [bias**2, variance, about_truth + noise],
                "The noise adds its variance. Square its standard deviation.",
            ),
            (
                [bias**2, about_truth, total + bias**2],
                "Measure the variance about the average prediction, not about the truth.",
            ),
            (
                [bias**2, unbiased, total - variance + unbiased],
                f"These are all the outcomes, so divide by {n}, not by {n - 1}.",
            ),
            ([bias, variance, total - bias**2 + bias], "Square the bias."),
        ],
        usable=abs(bias) > 1 and 1 <= variance <= 16,
    )


def centred_table(dice: Dice) -> Numbers:
    x = dice.pick([[-2, -1, 0, 1, 2], [-3, -1, 0, 1, 3], [-3, -1, 1, 3], [-4, -1, 2, 3]])
    slope = dice.pick([-2, -1, 1, 2])
    y = [slope * value + dice.whole(-2, 2) for value in x[1:]]
    return {"x": x, "y": [-sum(y), *y], "alpha": dice.pick([2, 4, 5, 6, 10, 12, 15, 20])}


@problem("A ridge weight", numbers=centred_table, tolerance=0.01, minutes=4)
def ridge_slope(x: Sequence[int], y: Sequence[int], alpha: int) -> Worked:
    products = [a * b for a, b in zip(x, y)]
    top, bottom = sum(products), sum(a**2 for a in x)
    key = top / (bottom + alpha)
    return Worked(
        task=[
            "Both rows of this table are centred, so the model is ŷ = wx, with no intercept.",
            Table(["example", *range(1, len(x) + 1)], [["x", *x], ["y", *y]]),
            f"Ridge regression minimises SSE + αw². What is w when α = {alpha}?",
        ],
        key=key,
        steps=[
            f"The products xy are {written(products)}, which add up to {written(top)}.",
            f"The squares x² add up to {bottom}.",
            f"""The loss is lowest where its derivative is zero, at w = Σxy / (Σx² + α) =
            {written(top)}/({bottom} + {alpha}) = {written(key)}.""",
        ],
        wrong=[
            (top / bottom, "That is the least-squares weight. The penalty must shrink it."),
            (top / (bottom + len(x) * alpha), "Add α once, to the sum of the squares."),
            (top / (bottom + alpha**2), "The weight is squared in the penalty, but α is not."),
            (
                top / (bottom + 2 * alpha),
                "The derivatives of both terms have a factor of 2, so the 2s cancel.",
            ),
            (top / bottom / (1 + alpha), "Add α to the sum of the squares, and then divide."),
        ],
        usable=abs(top) >= 8,
    )


def four_weights(dice: Dice) -> Numbers:
    sizes = dice.sample(range(1, 20), 4)
    weights = [dice.pick([-1, 1]) * size / 2 for size in sizes]
    return {"weights": weights, "alpha": dice.whole(2, 6)}


@problem("What the lasso keeps", numbers=four_weights, tolerance=0.01, minutes=2)
def lasso_survivors(weights: Sequence[float], alpha: int) -> Worked:
    key = [copysign(abs(w) - alpha, w) if abs(w) > alpha else 0 for w in weights]
    return Worked(
        task=[
            """Four features are standardised and uncorrelated, so the lasso can find each weight
            separately. The table gives their least-squares weights, with no penalty.""",
            Table(["feature", 1, 2, 3, 4], [["least squares", *weights]]),
            f"""The lasso minimises SSE/(2n) + α(|w₁| + … + |w₄|). Give its four weights as a list,
            for α = {alpha}.""",
        ],
        key=key,
        steps=[
            f"""For such features, the lasso moves each least-squares weight towards zero by α =
            {alpha}. A weight that reaches zero stays there.""",
            Table(["least squares", "lasso"], list(zip(weights, key))),
        ],
        wrong=[
            (
                [w if abs(w) > alpha else 0 for w in weights],
                "You dropped the small weights. The lasso also shrinks those that it keeps.",
            ),
            ([w - copysign(alpha, w) for w in weights], "A weight that reaches zero stops there."),
            (
                [max(w - alpha, 0) for w in weights],
                "A negative weight can be kept too. It moves up, towards zero.",
            ),
            ([w - alpha for w in weights], "Move each weight towards zero, and stop there."),
            ([abs(w) for w in key], "A weight keeps its sign as it shrinks."),
            ([w / (1 + alpha) for w in weights], "Ridge shrinks by a factor. The lasso subtracts."),
        ],
        usable=1 <= key.count(0) <= 2,
    )


def a_learning_curve(dice: Dice) -> Numbers:
    """``ends`` holds the training error and the validation error with the most examples."""
    noise, case, excess = dice.pick([5, 7, 9]), dice.whole(0, 2), dice.pick([7, 9, 11, 13])
    ends = [
        (noise - 3, noise + excess),
        (noise + excess - 2, noise + excess),
        (noise - 1, noise + 1),
    ][case]
    return {
        "noise": noise,
        "ends": ends,
        "fall": dice.whole(5, 8),
        "step": dice.pick([20, 50, 100]),
        "case": case,
        "mix": dice.whole(0, 999),
    }


@problem(
    "Read a learning curve",
    numbers=a_learning_curve,
    topic="diagnosis",
    minutes=4,
)
def advice_from_a_learning_curve(
    noise: int, ends: tuple[int, int], fall: int, step: int, case: int, mix: int
) -> Worked:
    sizes, (training, validation) = range(step, 8 * step, step), ends
    still_falling, level = (1, 0.75, 0.55, 0.38, 0.24, 0.11, 0), (1, 0.5, 0.22, 0.1, 0.04, 0.01, 0)
    shape = list(zip(sizes, still_falling if case == 0 else level))
    lines = {
        "validation": [(n, validation + fall * left) for n, left in shape],
        "training": [(n, training * (1 - left / 2)) for n, left in shape],
    }
    return in_parts(
        [
            f"""The plot shows simulated learning curves for a ridge regression. The noise in the
            labels has a variance of {noise}, and no feature can predict it.""",
            Sketch(
                Axis("training examples", sizes),
                Axis("mean squared error", range(0, 32, 2)),
                lines=lines,
            ),
        ],
        ask(
            (
                f"The model is trained on {sizes[-1]} examples. By how much, at most, could any "
                "method lower its error on new examples?"
            ),
            validation - noise,
            (
                f"The validation error is {validation}, and no method can expect less than the "
                f"noise, {noise}."
            ),
            "Read the error on new examples from the plot. Which part of it can never be removed?",
            [
                (validation, "No method can remove the noise."),
                (
                    validation - training,
                    "That is the gap between the curves. The limit is set by the noise.",
                ),
            ],
        ),
        pick(
            "Which change is most likely to lower that error a lot?",
            [
                "More examples, or a stronger penalty",
                "A more flexible model, or a weaker penalty",
                "Neither of these",
            ],
            case,
            (
                f"The training error is {training}, the validation error is {validation}, and the "
                f"noise is {noise}."
            ),
            "Compare the two errors with each other, and then with the noise.",
        ),
        reason(
            "Explain why, in terms of bias, variance and noise.",
            [
                (
                    "The model fits its own examples far better than new ones, so most of the "
                    "avoidable error is variance."
                ),
                (
                    "The two errors are close together and both are far above the noise, so most "
                    "of the avoidable error is bias."
                ),
                (
                    "The two errors are close together and both are near the noise, so little "
                    "bias or variance is left."
                ),
                (
                    "The training error rises as examples are added, so the new examples must be "
                    "adding bias to the model."
                ),
            ],
            case,
            "A wide gap shows variance. If the gap is narrow, compare both errors with the noise.",
        ),
        mix=mix,
    )
