"""Measuring a classifier."""

from collections.abc import Sequence

from lecture_ml.problems.declare import (
    Dice,
    Numbers,
    Table,
    Worked,
    ask,
    in_parts,
    pick,
    problem,
    reason,
    written,
)


def four_counts(dice: Dice) -> Numbers:
    positives, negatives = dice.pick([20, 25, 40, 50]), dice.pick([80, 100, 160, 200])
    tp, fp = 5 * dice.whole(2, positives // 5 - 1), 5 * dice.whole(1, 10)
    return {"tn": negatives - fp, "fp": fp, "fn": positives - tp, "tp": tp}


def confusion(tn: int, fp: int, fn: int, tp: int) -> list[str | Table]:
    rows = [("truly genuine", tn, fp), ("truly spam", fn, tp)]
    return [
        f"A filter sorted {tn + fp + fn + tp} messages. Spam is the positive class.",
        Table(["", "predicted genuine", "predicted spam"], rows),
    ]


@problem("Three rates", numbers=four_counts, tolerance=0.01, minutes=3, topic="six rates")
def three_rates(tn: int, fp: int, fn: int, tp: int) -> Worked:
    recall, specificity, precision = tp / (tp + fn), tn / (tn + fp), tp / (tp + fp)
    npv = tn / (tn + fn)
    return Worked(
        task=[
            *confusion(tn, fp, fn, tp),
            """Give its recall, specificity and precision, in that order, as a list of three
            numbers between 0 and 1.""",
        ],
        key=[recall, specificity, precision],
        steps=[
            f"Recall is the share of the spam that was found: {tp}/{tp + fn}.",
            (
                "Specificity is the share of the genuine messages that was called genuine: "
                f"{tn}/{tn + fp}."
            ),
            (
                "Precision is the share of the messages called spam that really were spam: "
                f"{tp}/{tp + fp}."
            ),
        ],
        wrong=[
            (
                [precision, specificity, recall],
                "Recall and precision are swapped. Recall reads along a row.",
            ),
            ([precision, npv, recall], "You read the columns as the truth. Here the rows are."),
            (
                [recall, 1 - specificity, precision],
                "The second is the false positive rate. Subtract it from 1.",
            ),
            (
                [recall, npv, precision],
                (
                    "Your second number is the negative predictive value. Divide by the number of "
                    "truly genuine messages."
                ),
            ),
        ],
    )


@problem("Two summaries", numbers=four_counts, tolerance=0.005, places=3, minutes=4)
def balance_and_f1(tn: int, fp: int, fn: int, tp: int) -> Worked:
    recall, specificity, precision = tp / (tp + fn), tn / (tn + fp), tp / (tp + fp)
    balanced, f1 = (recall + specificity) / 2, 2 * tp / (2 * tp + fp + fn)
    accuracy = (tp + tn) / (tn + fp + fn + tp)
    return Worked(
        task=[
            *confusion(tn, fp, fn, tp),
            """Give its balanced accuracy and its F1 score, in that order, as a list of two numbers
            between 0 and 1. F1 is 2 × precision × recall / (precision + recall).""",
        ],
        key=[balanced, f1],
        steps=[
            f"""The two classes' recalls are {tp}/{tp + fn} = {written(recall)} and {tn}/{tn + fp} =
            {written(specificity)}. The balanced accuracy is their mean.""",
            f"""The precision is {tp}/{tp + fp} = {written(precision)}. So F1 is 2 ×
            {written(precision)} × {written(recall)} / {written(precision + recall)}.""",
        ],
        wrong=[
            (
                [accuracy, f1],
                "The first is the plain accuracy. Take the mean of the two classes' recalls.",
            ),
            (
                [balanced, (precision + recall) / 2],
                "The second is the plain mean of precision and recall. F1 is their harmonic mean.",
            ),
            ([balanced, f1 / 2], "The factor of 2 is missing from F1."),
        ],
    )


def scored_examples(dice: Dice) -> Numbers:
    n_positives = dice.whole(3, 5)
    positives = [score / 10 for score in dice.sample(range(2, 10), n_positives)]
    negatives = [score / 10 for score in dice.sample(range(1, 9), 9 - n_positives)]
    return {"positives": positives, "negatives": negatives}


@problem("The area under the ROC curve", numbers=scored_examples, tolerance=0.005, minutes=4)
def area_from_scores(positives: Sequence[float], negatives: Sequence[float]) -> Worked:
    rows = [(p, sum(p > n for n in negatives), negatives.count(p)) for p in positives]
    wins, ties = sum(row[1] for row in rows), sum(row[2] for row in rows)
    pairs = len(positives) * len(negatives)
    key = (wins + ties / 2) / pairs
    return Worked(
        task=[
            f"""A classifier gives {len(positives)} positive examples the scores
            {written(positives)}. It gives {len(negatives)} negative ones {written(negatives)}.""",
            (
                "What is the area under its ROC curve? Where a positive and a negative example "
                "have equal scores, the curve takes a diagonal step."
            ),
        ],
        key=key,
        steps=[
            """The area is the share of the pairs in which the positive example has a higher score
            than the negative one. A tie counts as half a pair.""",
            Table(["positive's score", "negatives below it", "ties"], rows),
            f"Of {pairs} pairs, that makes ({wins} + {ties}/2) / {pairs}.",
        ],
        wrong=[
            (1 - key, "That is the area above the curve. Count the pairs that the positive wins."),
            (wins / pairs, "You counted ties as losses. Each is worth half."),
            ((wins + ties) / pairs, "You counted ties as wins. Each is worth half."),
        ],
        usable=ties <= 2 and key > 0.5,
    )


def a_test_and_a_new_clinic(dice: Dice) -> Numbers:
    ill, healthy = dice.pick([20, 50, 100]), dice.pick([100, 200, 300])
    tp, fp = ill * dice.whole(6, 9) // 10, 5 * dice.whole(2, 9)
    return {
        "counts": [healthy - fp, fp, ill - tp, tp],
        "c": dice.whole(2, 9),
        "case": dice.whole(0, 2),
        "mix": dice.whole(0, 999),
    }


@problem(
    "The same test in another clinic",
    numbers=a_test_and_a_new_clinic,
    topic="down a column",
    minutes=4,
)
def rates_in_another_clinic(counts: list[int], c: int, case: int, mix: int) -> Worked:
    tn, fp, fn, tp = counts
    more_ill, more_healthy = [(c, 1), (1, c), (c, c)][case]
    recall, found, false = 100 * tp // (tp + fn), tp * more_ill, fp * more_healthy
    return in_parts(
        [
            "A test for an illness gave these results in one clinic. Ill is the positive class.",
            Table(
                ["", "predicted healthy", "predicted ill"], [("healthy", tn, fp), ("ill", fn, tp)]
            ),
            f"""A second clinic uses the same test, with the same threshold, on
            {(tp + fn) * more_ill} ill people and {(tn + fp) * more_healthy} healthy people. The ill
            people there are like those in the first clinic, and so are the healthy people.""",
        ],
        ask(
            "What recall do you expect in the second clinic, in per cent?",
            recall,
            f"Recall is a share of the ill people alone, so it is still {tp}/{tp + fn}.",
            (
                "Recall looks only at the people who are ill. Does the test treat them differently "
                "now?"
            ),
        ),
        pick(
            "How do you expect the precision to compare with the first clinic's?",
            ["It is higher.", "It is lower.", "It is the same."],
            case,
            f"It was {tp}/({tp} + {fp}), and now we expect {found}/({found} + {false}).",
            "Work out how many true positives and false positives you expect.",
        ),
        reason(
            "Explain your answer about the precision.",
            [
                (
                    "A larger share of the people are ill, so there are more true positives for "
                    "each false positive."
                ),
                (
                    "A smaller share of the people are ill, so there are more false positives for "
                    "each true positive."
                ),
                (
                    "The same share of the people are ill, so true and false positives grow by the "
                    "same factor."
                ),
                (
                    "Precision is a property of the test alone, so it does not depend on who is "
                    "tested."
                ),
            ],
            case,
            "Compare the share of people who are ill in the two clinics.",
        ),
        mix=mix,
    )
