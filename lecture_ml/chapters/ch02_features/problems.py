"""Features."""

from math import sqrt
from statistics import fmean, pstdev, pvariance

from lecture_ml.problems.declare import (
    Dice,
    Numbers,
    Step,
    Table,
    Worked,
    ask,
    find_the_flaw,
    in_parts,
    problem,
    reason,
    written,
)

DEVIATIONS = [
    *((-1, -1, 1, 1), (-2, -2, 2, 2), (-2, 0, 0, 2), (-3, -1, 1, 3)),
    *((-3, 1, 1, 1), (-1, -1, -1, 3), (-3, -3, 3, 3)),
]


def leg_lengths(dice: Dice) -> Numbers:
    low = dice.whole(4, 9)
    high = low + dice.whole(3, 9)
    hoppers, katydids = ([mean + d for d in dice.pick(DEVIATIONS)] for mean in (low, high))
    return {"hoppers": hoppers, "katydids": katydids}


@problem("Score a feature", numbers=leg_lengths, tolerance=0.05, minutes=4)
def score_a_feature(hoppers: list[int], katydids: list[int]) -> Worked:
    gap, v0, v1 = fmean(katydids) - fmean(hoppers), pvariance(hoppers), pvariance(katydids)
    key, deviations = gap**2 / (v0 + v1), sqrt(v0) + sqrt(v1)
    rows = [
        (name, fmean(values), [value - fmean(values) for value in values], pvariance(values))
        for name, values in [("grasshoppers", hoppers), ("katydids", katydids)]
    ]
    return Worked(
        task=[
            f"""Four invented grasshoppers have legs of length {written(hoppers)}. Four katydids
            have legs of length {written(katydids)}. What is Fisher's score for leg length?""",
            """The score is J = (m₁ − m₀)² / (s₀² + s₁²). Here m is a class's mean, and its variance
            s² is the mean of the squared deviations from m.""",
        ],
        key=key,
        steps=[
            Table(["class", "mean", "deviations", "variance"], rows),
            f"So J = {written(gap)}² / ({written(v0)} + {written(v1)}).",
        ],
        wrong=[
            (key / gap, "Square the gap between the means."),
            (gap**2 / deviations, "You added the standard deviations. Add their squares."),
            (gap**2 / deviations**2, "Square each standard deviation first, and then add."),
            (key / 4, "You added up the squared deviations. A variance is their mean."),
            (key * 3 / 4, "You divided the squared deviations by n − 1. Here we divide by n."),
        ],
    )


def three_people(dice: Dice) -> Numbers:
    def feature(mean: int) -> list[int]:
        spread = dice.pick([2, 4, 5, 10])
        return [mean - spread, mean + spread, mean + dice.whole(-2 * spread, 2 * spread)]

    return {"heights": feature(dice.whole(165, 178)), "weights": feature(dice.whole(62, 80))}


@problem(
    "A newcomer in standard units",
    numbers=three_people,
    tolerance=0.01,
    topic="standardising units",
    minutes=3,
)
def standardise_a_newcomer(heights: list[int], weights: list[int]) -> Worked:
    features = {"Height": heights, "Weight": weights}
    parts = [(values[2], fmean(values[:2]), pstdev(values[:2])) for values in features.values()]
    key = [(x - mean) / spread for x, mean, spread in parts]
    leaked = [(values[2] - fmean(values)) / pstdev(values) for values in features.values()]
    people = zip(["training", "training", "newcomer"], heights, weights)
    return Worked(
        task=[
            "The training data has just two people, and a third arrives later.",
            Table(["person", "height (cm)", "weight (kg)"], list(people)),
            """Standardise the newcomer. Give the two numbers as a list, height first. A standard
            deviation is the square root of the mean squared deviation.""",
        ],
        key=key,
        steps=[
            "The means and the standard deviations come from the two training rows alone.",
            *(
                f"{name}: ({x} − {written(mean)}) / {written(spread)} = {written(z)}."
                for name, (x, mean, spread), z in zip(features, parts, key)
            ),
        ],
        wrong=[
            ([x - m for x, m, _ in parts], "Now divide each by its feature's standard deviation."),
            ([(x - m) / s**2 for x, m, s in parts], "You divided by the variances. Take roots."),
            ([z / sqrt(2) for z in key], "Your variances divide by n − 1. Here we divide by n."),
            ([abs(z) for z in key], "Keep the sign: a value below the mean is negative."),
            (
                leaked,
                (
                    "You counted the newcomer in the means and standard deviations. Use the "
                    "training rows."
                ),
            ),
        ],
        usable=0 not in key,
    )


# The examples, their label, and a feature whose categories have no order.
STUDIES = [
    ("penguins", "species", "island"),
    ("loans", "outcome", "purpose"),
    ("wines", "grape", "country"),
    ("insects", "species", "colour"),
    ("patients", "diagnosis", "blood group"),
]
STEPS = {
    "features": Step(
        "Put the {label} in y, and all the other columns in X.",
        "Put the {label} in y, and all the columns of the table in X.",
        "The {label} is then one of the features, but it will not be known for new {things}.",
    ),
    "encoding": Step(
        "Replace the {category} by a column of 0s and 1s for each of its values.",
        "Replace the {category} by the numbers 1, 2, 3 and 4, in alphabetical order.",
        "The numbers suggest an order and distances that the categories do not have.",
    ),
    "split": Step(
        "Shuffle the rows, and keep the last {held} for testing and the others for training.",
        "Shuffle the rows, and copy the last {held} for testing. Keep all {n} for training.",
        (
            "The test rows are then training rows too, so a model that memorised them would score "
            "well."
        ),
    ),
    "scale": Step(
        (
            "Standardise the training rows with the means and standard deviations of the training "
            "rows."
        ),
        "Standardise the training rows with the means and standard deviations of all {n} rows.",
        (
            "The scaling is part of the model, and the {held} test rows must not help to make the "
            "model."
        ),
    ),
    "test scale": Step(
        "Standardise the test rows with the same means and standard deviations.",
        "Standardise the test rows with their own means and standard deviations.",
        "The same measurements would lead to different points in training and in testing.",
    ),
    "choice": Step(
        "Keep the {kept} features with the highest Fisher scores on the training rows.",
        "Keep the {kept} features with the highest Fisher scores on the test rows.",
        "The test rows have helped to make a choice, so they are no longer an independent test.",
    ),
    "report": Step(
        "Fit a classifier to the training rows, and report its accuracy on the test rows.",
        "Fit a classifier to the training rows, and report its accuracy on those rows.",
        "A score on the training rows says little about new {things}.",
    ),
}


def a_study(dice: Dice) -> Numbers:
    things, label, category = dice.pick(STUDIES)
    words = {"things": things, "label": label, "category": category, "kept": dice.whole(3, 6)}
    words |= {"n": 20 * dice.whole(15, 40), "held": 10 * dice.whole(8, 14)}
    return {"words": words, "flaw": dice.pick(list(STEPS))}


@problem("Find the flaw", numbers=a_study, minutes=4)
def flaw_in_preparation(words: Numbers, flaw: str) -> Worked:
    story = """A table describes {n} {things} by ten measurements, the {category}, and the {label},
    which has two classes. Here is a plan for predicting the {label} with a method that measures
    distances."""
    return find_the_flaw(story, list(STEPS.values()), list(STEPS).index(flaw) + 1, **words)


def a_feature_and_a_change(dice: Dice) -> Numbers:
    c = dice.whole(2, 4)
    return {
        "score": c**2 * dice.whole(1, 4),
        "spread": dice.whole(2, 9),
        "c": c,
        "case": dice.whole(0, 3),
        "mix": dice.whole(0, 999),
    }


@problem("A feature is changed", numbers=a_feature_and_a_change, topic="Fisher's score", minutes=4)
def score_after_a_change(score: int, spread: int, c: int, case: int, mix: int) -> Worked:
    change, gap_factor, spread_factor = [
        (f"You change the unit, so that every length is multiplied by {c}.", c, c),
        (f"You find that the ruler was wrongly placed, and add {c} to every length.", 1, 1),
        (
            (
                "You use a poorer instrument. The class means stay the same, but every length is "
                f"now {c} times as far from the mean of its class."
            ),
            1,
            c,
        ),
        (
            (
                "You add the same amount to every length of one class, so that the class means are "
                f"{c} times as far apart."
            ),
            c,
            1,
        ),
    ][case]
    after = score * gap_factor**2 // spread_factor**2
    return in_parts(
        [
            f"""In each of two classes, a length has the standard deviation {spread}. Its Fisher
            score is {score}. That score is the squared gap between the class means, divided by the
            sum of the two variances.""",
            change,
        ],
        ask(
            "What is the standard deviation within a class now?",
            spread * spread_factor,
            (
                f"Each distance from the class mean is multiplied by {spread_factor}, and so is "
                f"the {spread}."
            ),
            "What happens to the distance of each length from the mean of its own class?",
        ),
        ask(
            "What is the Fisher score now?",
            after,
            f"The new score is {score} × {gap_factor}² / {spread_factor}² = {after}.",
            "Work out what happens to the top of the fraction, and then to the bottom.",
            [
                (
                    score * gap_factor / spread_factor,
                    "The score uses the squares of the gap and of the standard deviations.",
                )
            ],
        ),
        reason(
            "Explain what happens to the score.",
            [
                (
                    "The gap and the standard deviations grow by the same factor, so the classes "
                    "overlap as much as before."
                ),
                (
                    "Neither the gap nor the standard deviations change, so the classes overlap as "
                    "much as before."
                ),
                (
                    "The standard deviations grow and the gap does not, so the classes overlap "
                    "more than before."
                ),
                (
                    "The gap grows and the standard deviations do not, so the classes overlap less "
                    "than before."
                ),
            ],
            case,
            "Ask separately whether the gap changes, and whether the spread within a class does.",
        ),
        mix=mix,
    )
