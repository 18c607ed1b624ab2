"""Your own data."""

from collections.abc import Sequence
from math import sqrt
from statistics import mean, median

from lecture_ml.problems.declare import (
    Dice,
    Numbers,
    Step,
    Table,
    Worked,
    ask,
    find_the_flaw,
    in_parts,
    pick,
    problem,
    reason,
    written,
)


def a_file_of_birds(dice: Dice) -> Numbers:
    kinds = ["sparrow", "finch", "wren", "robin", "swift", "thrush"][: dice.whole(3, 6)]
    total = dice.pick([200, 250, 400, 500])
    others = sorted((5 * n for n in dice.wholes(len(kinds) - 1, 1, total // 30)), reverse=True)
    return {"birds": dict(zip(kinds, [total - sum(others), *others]))}


@problem("The score to beat", numbers=a_file_of_birds, tolerance=0.01, topic="baseline", minutes=2)
def baseline_of_a_file(birds: dict[str, int]) -> Worked:
    total, most, K = sum(birds.values()), birds["sparrow"], len(birds)
    accuracy = most / total
    return Worked(
        task=[
            f"A file holds {total} birds.",
            Table(["kind", "birds"], list(birds.items())),
            """The baseline calls every bird a sparrow. Give its accuracy and its balanced accuracy
            as a list of two fractions, in that order.""",
        ],
        key=[accuracy, 1 / K],
        steps=[
            f"It is right on {most} of {total}, so its accuracy is {written(accuracy)}.",
            f"""Its recall is 1 for sparrows and 0 for each other kind. The mean of those {K}
            recalls is 1/{K}.""",
        ],
        wrong=[
            ([accuracy, 0.5], f"One half is the baseline for two classes. Here there are {K}."),
            (
                [accuracy, accuracy],
                "In balanced accuracy each class counts equally, however small.",
            ),
            (
                [accuracy, accuracy / K],
                f"The recall for sparrows is out of the {most} sparrows, not all {total}.",
            ),
            ([1 / K, accuracy], "Those are the right numbers. Put the accuracy first."),
        ],
        usable=most > 2 * sorted(birds.values())[-2],
    )


def two_recalls(dice: Dice) -> Numbers:
    faulty, sound = dice.pick([10, 20, 25, 40, 50]), dice.pick([50, 80, 100, 200])
    found, cleared = dice.whole(10, 17) * faulty, dice.whole(12, 18) * sound
    return {"found": found // 20, "faulty": faulty, "cleared": cleared // 20, "sound": sound}


@problem("A margin of error", numbers=two_recalls, tolerance=0.003, places=5, minutes=4)
def balanced_margin(found: int, faulty: int, cleared: int, sound: int) -> Worked:
    r1, r2 = found / faulty, cleared / sound
    v1, v2 = r1 * (1 - r1) / faulty, r2 * (1 - r2) / sound
    score, margin = (r1 + r2) / 2, sqrt(v1 + v2)
    pooled = 2 * sqrt(score * (1 - score) / (faulty + sound))
    return Worked(
        task=[
            f"""On a test set, a model correctly finds {found} of {faulty} faulty parts and
            correctly passes {cleared} of {sound} good ones. A recall r measured on n examples has
            variance v = r(1 − r)/n, and the balanced accuracy of two classes has standard error ½
            √(v₁ + v₂).""",
            f"""The balanced accuracy is {written(score)}. What is its margin of error, which is two
            standard errors?""",
        ],
        key=margin,
        steps=[
            f"The recalls are {written(r1)} and {written(r2)}.",
            f"""The variances are {written(r1)} × {written(1 - r1)} / {faulty} = {written(v1, 5)}
            and {written(r2)} × {written(1 - r2)} / {sound} = {written(v2, 5)}.""",
            f"""The standard error is √{written(v1 + v2, 5)} / 2, and twice that is
            {written(margin, 4)}.""",
        ],
        wrong=[
            (margin / 2, "That is one standard error. The margin of error is two."),
            (2 * margin, "Divide by the number of classes, K = 2."),
            (sqrt(v1) + sqrt(v2), "Add the variances first, and then take one root."),
            (
                pooled,
                (
                    f"That treats all {faulty + sound} parts as one sample. Each recall has its "
                    "own variance."
                ),
            ),
        ],
    )


def incomes_with_gaps(dice: Dice) -> Numbers:
    known = [*dice.sample(range(10, 60, 2), dice.whole(4, 5)), 10 * dice.whole(9, 20)]
    new = [*dice.sample(range(30, 90, 2), 3), None]
    return {"train": dice.shuffled([*known, None, None]), "new": dice.shuffled(new)}


@problem("Filling in a missing value", numbers=incomes_with_gaps, tolerance=0.01, minutes=2)
def median_for_a_gap(train: Sequence[int | None], new: Sequence[int | None]) -> Worked:
    known, later = (sorted(x for x in rows if x is not None) for rows in (train, new))

    def row(values: Sequence[int | None]) -> str:
        return ", ".join("?" if x is None else str(x) for x in values)

    middle = "middle one" if len(known) % 2 else "mean of the middle two"
    return Worked(
        task=[
            "Here are some incomes, with ? for a missing value.",
            Table(["rows", "incomes"], [("training", row(train)), ("new", row(new))]),
            """A pipeline that fills in missing values with the median is fitted to the training
            rows, and then used on the new rows. Which value does it put in place of their missing
            one?""",
        ],
        key=median(known),
        steps=[
            f"It learns from the known training values alone. In order they are {written(known)}.",
            f"Their median is the {middle}, {written(median(known))}.",
        ],
        wrong=[
            (
                median(later),
                "That is the new rows' median. The median is learned from the training rows.",
            ),
            (median(known + later), "That includes the new rows. Use the training rows alone."),
            (
                mean(known),
                "That is the mean, which one large income can raise a long way. Take the median.",
            ),
            (median([0, 0, *known]), "A missing value is not a zero. Leave it out of the median."),
        ],
    )


STEPS = [
    Step(
        "Leave out the column of {cases}' reference numbers.",
        "Keep the reference numbers as a feature, as the file is sorted by outcome and they help.",
        (
            "A reference number says nothing about a new case. It reveals the outcome only because "
            "this file is sorted."
        ),
    ),
    Step(
        "Leave out {later}, which is recorded after the outcome.",
        "Keep {later}, which is recorded after the outcome, as the strongest feature.",
        "That column will not exist when a prediction is needed: it is target leakage.",
    ),
    Step(
        "Set aside {share}% of the {cases} at random, with all their rows, for the test.",
        "Set aside {share}% of the rows at random, class by class, for the test.",
        "Most of the test's {cases} then have rows in training too, so they are not new.",
    ),
    Step(
        "Fill in the missing values of both sets with medians worked out from the training rows.",
        "Fill in the missing values of both sets with the median of each row's own class.",
        "That uses the test rows' labels, which a new row will not have.",
    ),
    Step(
        "Standardise both sets by the means and standard deviations of the training rows.",
        "Standardise each of the two sets by its own means and standard deviations.",
        "The same value then means different things in training and in the test.",
    ),
    Step(
        "Of {n} models, keep the best in cross-validation, with the training {cases} in folds.",
        "Of {n} models, keep the one with the best score on the {cases} set aside.",
        "The test set has then chosen the model, so the test score will be too good.",
    ),
    Step(
        "Report that model's score on the test set, beside the baseline's.",
        "Refit that model on all the rows, and report its score on the test set.",
        "The model has then been trained on the rows that test it.",
    ),
]
SETTINGS = [
    ("patients", "will need surgery", "the number of the operating theatre"),
    ("borrowers", "will default", "the number of final demands sent"),
    ("machines", "will break down", "the cost of the repair"),
    ("customers", "will leave", "the reason given for leaving"),
]


def a_project(dice: Dice) -> Numbers:
    return {
        "setting": dice.whole(0, len(SETTINGS) - 1),
        "flaw": dice.whole(0, len(STEPS) - 1),
        "share": dice.pick([15, 20, 25, 30, 35]),
        "n": dice.whole(3, 12),
    }


@problem("The flaw in a project", numbers=a_project, topic="set a test set aside", minutes=4)
def flaw_in_a_project(setting: int, flaw: int, share: int, n: int) -> Worked:
    cases, event, later = SETTINGS[setting]
    story = f"""A file has several rows for each of many {cases}. A student wants to predict which
    new {cases} {event}, and works as follows."""
    return find_the_flaw(story, STEPS, flaw + 1, cases=cases, later=later, share=share, n=n)


def a_first_report(dice: Dice) -> Numbers:
    case, baseline = dice.whole(0, 3), dice.pick([55, 60, 65, 70, 75, 80])
    n = dice.pick([20, 40]) if case == 1 else 500 * dice.whole(2, 6)
    accuracy = [99, baseline + 5, baseline + dice.whole(0, 1), baseline + dice.whole(9, 14)][case]
    alone = [99, baseline, baseline, baseline + dice.whole(2, 5)][case]
    return {
        "n": n,
        "stay": n * baseline // 100,
        "accuracy": accuracy,
        "alone": alone,
        "case": case,
        "mix": dice.whole(0, 999),
    }


@problem(
    "Read a first report",
    numbers=a_first_report,
    topic="baseline, margin of error, leak",
    minutes=4,
)
def step_after_a_report(
    n: int, stay: int, accuracy: int, alone: int, case: int, mix: int
) -> Worked:
    baseline, margin = 100 * stay // n, written(2 * sqrt(accuracy * (100 - accuracy) / n), 1)
    rows = [
        ("test customers who stayed", stay),
        ("test customers who left", n - stay),
        ("test accuracy of the model", f"{accuracy}%"),
        ("its margin of error", f"±{margin} points"),
        ("accuracy from the best column alone", f"{alone}%"),
    ]
    return in_parts(
        [
            (
                "A model uses 20 columns to predict which customers will leave. Most of the "
                "training customers stayed. Here is its first report."
            ),
            Table(["measure", "value"], rows),
        ],
        ask(
            "What test accuracy, in per cent, does a baseline reach without using any column?",
            baseline,
            f"It predicts that everyone stays, and is right for {stay} of {n}.",
            "The baseline always predicts the most common class.",
            [(50, "The classes are not equally common, so a baseline does better than a coin.")],
        ),
        pick(
            "What should you do first?",
            [
                "Find out when the best column is filled in.",
                "Test the model on more customers.",
                "Look for better features or a better model.",
                "Report that the model beats the baseline.",
            ],
            case,
            (
                f"The model has {accuracy}% ± {margin}, the baseline {baseline}%, and one column "
                f"alone {alone}%."
            ),
            (
                "Is the result too good to believe, too uncertain to use, clearly poor, or clearly "
                "good?"
            ),
        ),
        reason(
            "Explain why.",
            [
                (
                    "One column predicts almost perfectly, which often means that it was recorded "
                    "after the outcome."
                ),
                (
                    "The margin of error is so wide that the model could be much better than the "
                    "baseline, or worse."
                ),
                (
                    "The margin of error is narrow, and it shows that the model is at most "
                    "slightly better than the baseline."
                ),
                (
                    "The model is ahead of the baseline by far more than the margin of error, and "
                    "no column suggests a leak."
                ),
            ],
            case,
            (
                "Compare the model's lead over the baseline with its margin of error, and look at "
                "the last row."
            ),
        ),
        mix=mix,
    )
