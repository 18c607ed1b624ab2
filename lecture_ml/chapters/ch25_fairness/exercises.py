"""Fairness.

You will compare two groups by hand, find the margin of error of a gap, and write two tools for
an audit. The people are invented, except in the exercise on the Boston mortgages.
"""

from typing import Any

import numpy as np

from lecture_ml.chapters.ch25_fairness import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import load_mortgages
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.metrics import roc_auc_score
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.gaps_between_groups,
    hints=[
        "The flagged are TP + FP. The negatives are FP + TN.",
        "Work out each rate within one group, and only then subtract.",
    ],
    takeaway="The precisions are equal, yet honest claims in A are flagged four times as often.",
)
def fraud_gaps() -> Numbers:
    """Equal precision, with unequal base rates."""
    return {"a": (60, 20, 20, 100), "b": (30, 10, 10, 230)}


@one_draw(
    kinds.margin_of_a_gap,
    hints=[
        "Find each group's rate, and then its variance, with that group's own n.",
        "Add the two variances, take the square root, and double it.",
    ],
    takeaway="The gap is within its margin of error. The true gap could be 0, or 25 points.",
)
def small_audit() -> Numbers:
    """One of the groups is small."""
    return {"a": (12, 40), "b": (60, 300)}


@one_draw(
    kinds.forced_precisions,
    hints=[
        "Imagine 1,000 people in a group. How many are positive, and how many negative?",
        "Apply the TPR to the positives, and the FPR to the negatives.",
        "Of all those flagged, what share are positive?",
    ],
    takeaway="The test makes the same errors in both groups, but its alarm means much less in B.",
)
def screening_precisions() -> Numbers:
    """The same test, where the illness is common and where it is rare."""
    return {"tpr": 0.9, "fpr": 0.15, "base_rates": [0.4, 0.1]}


def audited_people(rng: Rng, size: int) -> Arguments:
    names = ["a", "b", "c"][: 2 if size < 6 else 3]
    group = np.concatenate([np.repeat(names, 2), rng.choice(names, size)])
    y = np.concatenate([[0, 1] * len(names), rng.integers(0, 2, size)])
    order = rng.permutation(len(y))
    return y[order], rng.integers(0, 2, len(y)), group[order]


@coding(
    "False alarms, group by group",
    """
    Write `false_alarm_rates(y, flagged, group)`. The arrays `y` and `flagged` hold 0s and 1s, and
    `group` holds each person's group. Return a list of the groups' false positive rates, in the
    order of `np.unique(group)`. There may be more than two groups, and each has a negative.
    """,
    hints=[
        "Loop over `np.unique(group)`.",
        "`(group == name) & (y == 0)` picks out one group's negatives.",
        "The mean of `flagged` over those people is their false positive rate.",
    ],
    example=(
        np.array([0, 0, 1, 0, 1]),
        np.array([1, 0, 1, 0, 0]),
        np.array(["a", "a", "a", "b", "b"]),
    ),
    cases=audited_people,
    takeaway="Every rate in an audit is a mean over some rows. Choose those rows carefully.",
)
def false_alarm_rates(y: Array, flagged: Array, group: Array) -> list[float]:
    """Return each group's false positive rate."""
    rates = []
    for name in np.unique(group):
        negatives = (group == name) & (y == 0)
        rates.append(flagged[negatives].mean())
    return rates


@false_alarm_rates.mistake("Those are the selection rates. Look only at each group's negatives.")
def _(y: Array, flagged: Array, group: Array) -> list[float]:
    return [flagged[group == name].mean() for name in np.unique(group)]


@false_alarm_rates.mistake("You divided by the whole group. Divide by its negatives.")
def _(y: Array, flagged: Array, group: Array) -> list[float]:
    return [(flagged * (1 - y))[group == name].mean() for name in np.unique(group)]


@false_alarm_rates.mistake("You divided by everybody's negatives. Each group has its own.")
def _(y: Array, flagged: Array, group: Array) -> list[float]:
    return [(flagged * (group == name))[y == 0].mean() for name in np.unique(group)]


@false_alarm_rates.mistake("Those are counts. Divide each by the group's number of negatives.")
def _(y: Array, flagged: Array, group: Array) -> list[float]:
    return [flagged[(group == name) & (y == 0)].sum() for name in np.unique(group)]


@false_alarm_rates.mistake("Every group gets the overall rate. Put `group == name` in the mask.")
def _(y: Array, flagged: Array, group: Array) -> list[float]:
    return [flagged[y == 0].mean()] * len(np.unique(group))


@false_alarm_rates.mistake("Those are the true positive rates. A false alarm has `y == 0`.")
def _(y: Array, flagged: Array, group: Array) -> list[float]:
    return false_alarm_rates.reference(1 - y, flagged, group)


def scored_people(rng: Rng, size: int) -> Arguments:
    y = rng.permutation(np.repeat([0, 1], [size + 3, size // 2 + 2]))
    p = (rng.permutation(99)[: len(y)] + 1) / 100
    return y, p, float(rng.choice([0.213, 0.337, 0.471]))  # no rate falls exactly on these


@coding(
    "A limit on false alarms",
    """
    One way to bring groups' false positive rates together is to give them all the same upper
    limit, which we call the ceiling.

    Write `capped_threshold(y, p, ceiling)` for one group. A person is flagged when their
    `p` is at least the threshold. Of the values in `p`, return the lowest that, used as the
    threshold, gives a false positive rate of at most `ceiling`. There is always one.
    """,
    hints=[
        "Try the values of `np.sort(p)` in turn, and return the first that is allowed.",
        "For a threshold t, the false positive rate is `np.mean(p[y == 0] >= t)`.",
    ],
    example=(np.array([0, 0, 1, 0, 0, 1]), np.array([0.1, 0.3, 0.4, 0.2, 0.7, 0.9]), 0.3),
    cases=scored_people,
    edge_cases=[(np.array([0, 0, 0, 0, 1]), np.array([0.1, 0.2, 0.3, 0.6, 0.9]), 0.25)],
    takeaway="Each group would get its own threshold, so equal scores could get unequal answers.",
)
def capped_threshold(y: Array, p: Array, ceiling: float) -> float:
    """Return the lowest value of p that keeps the false positive rate within the ceiling."""
    allowed = []
    for threshold in p:
        false_positive_rate = np.mean(p[y == 0] >= threshold)
        if false_positive_rate <= ceiling:
            allowed.append(threshold)
    return min(allowed)


@capped_threshold.mistake("You limited the share flagged. Count only the negatives.")
def _(y: Array, p: Array, ceiling: float) -> float:
    return capped_threshold.reference(0 * y, p, ceiling)


@capped_threshold.mistake("A person exactly at the threshold is flagged too. Compare with `>=`.")
def _(y: Array, p: Array, ceiling: float) -> float:
    return min(t for t in p if np.mean(p[y == 0] > t) <= ceiling)


@capped_threshold.mistake("A rate exactly at the ceiling is allowed. Compare with `<=`.")
def _(y: Array, p: Array, ceiling: float) -> float:
    return min(t for t in p if np.mean(p[y == 0] >= t) < ceiling)


@capped_threshold.mistake("That is the first allowed value, and `p` is not in order. Sort it.")
def _(y: Array, p: Array, ceiling: float) -> float:
    return next(t for t in p if np.mean(p[y == 0] >= t) <= ceiling)


@capped_threshold.mistake("That is the highest allowed threshold. Return the lowest.")
def _(y: Array, p: Array, ceiling: float) -> float:
    return p.max()


@capped_threshold.mistake("You divided the false alarms by everyone. Divide by the negatives.")
def _(y: Array, p: Array, ceiling: float) -> float:
    return capped_threshold.reference(y, p, ceiling / np.mean(y == 0))


def mortgage_columns() -> dict[str, Any]:
    mortgages = load_mortgages()
    X, names = mortgages.X[:, :-1], mortgages.feature_names[:-1]
    black = mortgages.column("Black") == 1
    return locals()


def judge_feature(name: Any, X: Array, names: tuple[str, ...], black: Array) -> str | None:
    areas = {feature: roc_auc_score(black, column) for feature, column in zip(names, X.T)}
    if not isinstance(name, str) or (name := name.strip().lower()) not in areas:
        return "Give one of the twelve names in `names`, in quotation marks."
    if abs(areas[name] - 0.5) >= max(abs(area - 0.5) for area in areas.values()) - 0.02:
        return None
    return f"That has an AUC of {areas[name]:.2f}. Another feature is further from 0.5."


@decision(
    "Which column says most about race?",
    """
    Together, the twelve features of the Boston mortgages predict which applicants are Black with
    an AUC of 0.75. Which says most by itself? Treat each column of `X` as a score for `black`, and
    measure its AUC. Set `telling_feature` to the name of the one furthest from 0.5, in either
    direction. Any within 0.02 of the furthest is accepted.
    """,
    hints=[
        "A column needs no model to be a score: `roc_auc_score` only ranks the people by it.",
        "`roc_auc_score(black, X[:, j])` is the AUC of the feature `names[j]`.",
    ],
    given=mortgage_columns,
    judge=judge_feature,
    takeaway="A lender has an ordinary reason to ask for it. Dropping every column that says "
    "something about race would leave little to decide on.",
)
def telling_feature(X: Array, names: tuple[str, ...], black: Array) -> str:
    """An AUC far below 0.5 reveals as much as one far above, so measure the distance."""
    distances = {}
    for j, name in enumerate(names):
        area = roc_auc_score(black, X[:, j])
        distances[name] = abs(area - 0.5)
        print(f"{name}: {area:.2f}")
    return max(distances, key=lambda name: distances[name])


telling_feature.rejects("single", "Another feature is further")
telling_feature.rejects("Black", "one of the twelve names")
telling_feature.wrong(
    "denied mortgage insurance", "That says much about the decision. Use `black` as the label."
)


@explain(
    "Can a perfect model be unfair?",
    """
    A model predicts its label perfectly for two groups, whose base rates are 0.3 and 0.1. Work out
    which of the three criteria it meets: equal selection, equal errors and calibration by group.
    Then explain why it could still be unfair, if the label is a lender's past decision.
    """,
    hints=[
        "A perfect model flags every positive person, and nobody else.",
        "Which of the criteria are measured against the label?",
    ],
    rubric=[
        "In both groups the TPR is 1 and the FPR is 0, so the errors are equal.",
        "Every answer is right in both groups, so it is calibrated by group.",
        "The selection rates equal the base rates, so they differ.",
        "Both criteria that it meets trust the label, so they cannot detect an unjust label.",
    ],
)
def why_perfect_unfair() -> None:
    """A perfect model flags every positive person and nobody else. So in both groups the TPR is 1
    and the FPR is 0, and the model has equal errors. Every "yes" and every "no" is right, so it is
    also calibrated by group. This is one of the extreme cases in which two criteria hold together.
    Its selection rates are the base rates, 0.3 and 0.1, so it does not have equal selection.

    If the label is a lender's decision, then "perfect" means only that the model always agrees
    with the lender. If the lender denied some people because of their group, the model denies them
    too. Equal errors and calibration cannot reveal this, because both treat the label as the truth.
    """
