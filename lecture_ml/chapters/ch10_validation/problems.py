"""Validation."""

from collections.abc import Sequence
from math import ceil, sqrt

from lecture_ml.problems.declare import (
    Bug,
    Code,
    Dice,
    Numbers,
    Step,
    Table,
    Worked,
    find_the_bug,
    find_the_flaw,
    problem,
    written,
)


def examples_on_a_line(dice: Dice) -> Numbers:
    n = dice.whole(5, 7)
    values = sorted(dice.sample(range(1, 20), n))
    return {"values": values, "classes": [dice.pick("AB") for _ in range(n)]}


@problem("Leave one out", numbers=examples_on_a_line, tolerance=0.01, minutes=3)
def leave_one_out(values: Sequence[int], classes: Sequence[str]) -> Worked:
    n, class_of = len(values), dict(zip(values, classes))
    rows, tied = [], False
    for x in values:
        first, second = sorted((v for v in values if v != x), key=lambda v: abs(v - x))[:2]
        tied |= abs(first - x) == abs(second - x)
        rows.append((x, first, "right" if class_of[first] == class_of[x] else "wrong"))
    missed = sum(verdict == "wrong" for _, _, verdict in rows)
    return Worked(
        task=[
            f"These {n} examples have one feature each.",
            Table(["feature", "class"], list(class_of.items())),
            "What is the leave-one-out error of the 1-nearest-neighbour classifier, as a fraction?",
        ],
        key=missed / n,
        steps=[
            "Leave out each example in turn, and give it the class of the nearest of the others.",
            Table(["left out", "nearest", "verdict"], rows),
            f"The error is {missed}/{n}.",
        ],
        wrong=[
            (0, "That is the training error. An example may not be its own neighbour."),
            (1 - missed / n, "That is the accuracy. The error is the share that it gets wrong."),
            (missed, "That is the number of mistakes. Divide it by the number of tests."),
            (missed / (n - 1), f"Each round trains on {n - 1}, but there are {n} tests in all."),
        ],
        usable=not tied and missed < n - 1 and min(map(classes.count, "AB")) >= 2,
    )


def error_and_margin(dice: Dice) -> Numbers:
    margin = dice.pick([0.004, 0.005, 0.008, 0.01, 0.02, 0.025, 0.03, 0.04, 0.05, 0.06])
    return {"error": dice.whole(4, 48) / 100, "margin": margin}


@problem("How large a test set?", numbers=error_and_margin, tolerance=1, minutes=3)
def size_of_a_test_set(error: float, margin: float) -> Worked:
    se, variance = margin / 2, error * (1 - error)
    n = round(variance / se**2, 6)
    return Worked(
        task=[
            f"""You expect a classifier to have an error rate of about e = {written(error)}, and
            want its margin of error to be ±{written(margin)}. The margin of error is two standard
            errors. The standard error on n test examples is √(e(1 − e)/n). How many test examples
            do you need? Round only at the end."""
        ],
        key=ceil(n),
        steps=[
            f"One standard error must be {written(se, 4)}. Square the formula, and solve for n.",
            f"""n = {written(error)} × {written(1 - error)} / {written(se, 4)}² = {written(n, 1)},
            and we round up to a whole number.""",
        ],
        wrong=[
            (n / 4, "You took the margin of error to be one standard error. It is two."),
            (variance / se, "The standard error must be squared to undo the root."),
            (sqrt(n), "That is the square root of n. Square it."),
            (error / se**2, "The factor 1 − e is missing."),
        ],
    )


# Who is studied, what a row is, the label, and a feature known in time and one known too late.
STUDIES = (
    ("customers", "loans", "a loan will go bad", "the customer's age", "the loan's late payments"),
    (
        "patients",
        "scans",
        "a scan shows a tumour",
        "the patient's age",
        "the surgery that followed",
    ),
    ("engines", "checks", "a breakdown will follow", "the engine's age", "the next repair bill"),
)


STEPS = (  # the wording, its sound and its flawed ending, and why that is a flaw
    (
        "She adds one more feature: ….",
        "{in_time}",
        "{too_late}",
        "That feature is not known until after the moment when the prediction is needed.",
    ),
    (
        "She makes training, validation and test sets, by sharing out … at random.",
        "the {groups} {who}",
        "single {rows}",
        (
            "Each of the {groups} {who} has {each} rows, so the same {who} will be in the training "
            "set and in the test set. The test is then not a test on new {who}."
        ),
    ),
    (
        "She fills in every set's missing values with the medians of ….",
        "the training set",
        "the whole table",
        "The medians are part of the model, and they are learned partly from the test rows.",
    ),
    (
        "She keeps the ten features that best match the labels in ….",
        "the training set",
        "the whole table",
        (
            "The labels of the test rows help to choose the features, so the test score will be "
            "too good."
        ),
    ),
    (
        "She fits trees to the training set, and keeps the depth that does best on ….",
        "the validation set",
        "the test set",
        "The test set helps to choose the model, so it can no longer give a fair score for it.",
    ),
    (
        "She picks the threshold that makes the mistakes cheapest on ….",
        "the validation set",
        "the test set",
        (
            "A threshold is a hyperparameter. If the test set chooses it, the test score will be "
            "too good."
        ),
    ),
    (
        "She reports the final model's recall and precision on ….",
        "the test set",
        "the validation set",
        "Those rows were used to choose the depth and the threshold, so their score is too good.",
    ),
)


def a_study(dice: Dice) -> Numbers:
    sizes = {"groups": 100 * dice.whole(2, 9), "each": dice.whole(3, 8)}
    return {"study": dice.whole(0, 2), "flaw": dice.whole(1, 7), **sizes}


@problem("Find the flaw", numbers=a_study, minutes=4)
def flaw_in_a_study(study: int, flaw: int, groups: int, each: int) -> Worked:
    who, rows, label, in_time, too_late = STUDIES[study]
    steps = [
        Step(text.replace("…", sound), text.replace("…", flawed), why)
        for text, sound, flawed, why in STEPS
    ]
    story = f"""An analyst has a table with {each} {rows} for each of {groups} {who}, so that there
    are {each * groups} rows. She wants to predict, for new {who}, whether {label}."""
    words = {"who": who, "rows": rows, "in_time": in_time, "too_late": too_late, "each": each}
    return find_the_flaw(story, steps, flaw, groups=groups, **words)


LEAVE_ONE_OUT = Code(
    [
        "for i in range(len(y)):",
        "    train = y[:i] + y[i + 1 :]",
        "    guess = sum(train) / len(train)",
        "    error = abs(y[i] - guess)",
        "    total = total + error",
    ]
)
BUGS = [
    Bug(
        1,
        "for i in range(1, len(y)):",
        "One example is never left out, so it is never used as a test.",
    ),
    Bug(
        2,
        "train = y[:i] + y[i:]",
        "The test example stays in the training set, so the error looks smaller than it is.",
    ),
    Bug(
        3,
        "guess = sum(train) / len(y)",
        (
            "The prediction is not the mean of the training set, because it divides by the wrong "
            "count."
        ),
    ),
    Bug(
        5,
        "total = error",
        "Each test replaces the result of the earlier ones, so only the last test counts.",
    ),
]


def labels_and_a_bug(dice: Dice) -> Numbers:
    return {
        "y": dice.sample(range(6, 66, 6), 3),
        "case": dice.whole(0, 3),
        "mix": dice.whole(0, 999),
    }


@problem("A bug in cross-validation", numbers=labels_and_a_bug, topic="leave-one-out", minutes=6)
def validation_bug(y: list[int], case: int, mix: int) -> Worked:
    story = f"""A very simple model predicts the mean of its training labels. This code should test
    it by leave-one-out cross-validation, and add up the sizes of its errors. At the start, `total`
    is 0 and `y` is the list `{y}`."""
    return find_the_bug(story, LEAVE_ONE_OUT, BUGS, case, "total", mix, y=y, total=0)
