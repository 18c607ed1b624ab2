"""Measuring a classifier.

You will read rates from a confusion matrix, compute the matrix, the balanced accuracy and the
area under a ROC curve in NumPy, and then set a lender's threshold by what its mistakes cost.
"""

from numbers import Real
from typing import Any

import numpy as np

from lecture_ml import RandomForestClassifier
from lecture_ml.chapters.ch09_measuring import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import load_credit
from lecture_ml.exercises.declare import Arguments, Rng, by_hand, coding, decision, explain
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.three_rates,
    hints=[
        "Name the cells first. The 30 are true positives, and the 20 are false positives.",
        "Recall and specificity divide by a row's total. Precision divides by a column's.",
    ],
    takeaway="Its accuracy is 85%, yet two in five of the messages that it discards are genuine.",
)
def spam_rates() -> Numbers:
    """One message in five is spam."""
    return {"tn": 140, "fp": 20, "fn": 10, "tp": 30}


@by_hand(
    "Check a report",
    """
    Of 15 circles, a classifier recognises 13. It also recognises the only triangle. A report
    gives its balanced accuracy as 91%, which is wrong. What should it be, as a fraction?
    """,
    hints=[
        "Find the recall of each class, dividing by the size of that class.",
        "The balanced accuracy is the plain mean of the two recalls.",
    ],
    tolerance=0.005,
    takeaway="The report divided the 13 circles by all 16 objects.",
)
def corrected_balance() -> float:
    """The recalls are 13/15 and 1/1. Their mean is 14/15 = 0.933."""
    return (13 / 15 + 1 / 1) / 2


corrected_balance.wrong((13 / 16 + 1) / 2, "The report did that. There are 15 circles, not 16.")
corrected_balance.wrong(14 / 16, "That is the plain accuracy. Give each class the same weight.")
corrected_balance.wrong(13 / 15, "That is the circles' recall. Average it with the triangle's.")


def truth_and_guesses(rng: Rng, size: int) -> Arguments:
    """Three classes of unequal size, each of which occurs and is predicted."""
    truth = np.append([0, 0, 1, 2], rng.choice(3, size, p=[0.7, 0.2, 0.1]))
    return truth, np.append([0, 1, 1, 2], rng.integers(3, size=size))


@coding(
    "The confusion matrix",
    """
    Write `count_confusions(y_true, y_pred, K)`. The classes are the whole numbers from 0 to
    `K - 1`. Return the `K` by `K` confusion matrix, with a row for each true class and a column
    for each predicted class.
    """,
    hints=[
        "Start with `np.zeros((K, K), dtype=int)`.",
        "Loop over `zip(y_true, y_pred)`, and add 1 to one cell for each example.",
    ],
    example=(np.array([0, 0, 0, 1, 1]), np.array([0, 1, 1, 1, 1]), 2),
    cases=lambda rng, size: (*truth_and_guesses(rng, size), 3),
    edge_cases=[(np.array([0, 2]), np.array([2, 2]), 4)],
)
def count_confusions(y_true: Array, y_pred: Array, K: int) -> Array:
    """Return the K by K confusion matrix, with the truth in its rows."""
    counts = np.zeros((K, K), dtype=int)
    for truth, guess in zip(y_true, y_pred):
        counts[truth, guess] += 1
    return counts


@count_confusions.mistake("The matrix is transposed. The true class chooses the row.")
def _(y_true: Array, y_pred: Array, K: int) -> Array:
    return count_confusions.reference(y_pred, y_true, K)


@count_confusions.mistake(
    "No cell goes above 1. With whole arrays as indices, `+= 1` counts a repeated pair only "
    "once. Use a loop, or `np.add.at`."
)
def _(y_true: Array, y_pred: Array, K: int) -> Array:
    return np.minimum(count_confusions.reference(y_true, y_pred, K), 1)


@count_confusions.mistake(
    "Every row is the same. `[[0] * K] * K` holds one list K times over, so a change to one row "
    "shows in all. Start from `np.zeros((K, K), dtype=int)`."
)
def _(y_true: Array, y_pred: Array, K: int) -> Array:
    return np.tile(np.bincount(y_pred, minlength=K), (K, 1))


@coding(
    "Balanced accuracy",
    """
    Write `mean_recall(y_true, y_pred)`, which returns the balanced accuracy: the recall of each
    class that occurs in `y_true`, averaged over those classes. There may be more than two.
    """,
    hints=[
        "`y_pred[y_true == c]` holds the predictions for the examples that are truly of class c.",
        "The recall of c is the share of those that equal c. Loop over `np.unique(y_true)`.",
    ],
    example=(np.array([0, 0, 0, 0, 1]), np.array([0, 0, 0, 1, 1])),
    cases=truth_and_guesses,
)
def mean_recall(y_true: Array, y_pred: Array) -> float:
    """Return the balanced accuracy."""
    recalls = [np.mean(y_pred[y_true == c] == c) for c in np.unique(y_true)]
    return float(np.mean(recalls))


@mean_recall.mistake("That is the plain accuracy, in which a large class counts for more.")
def _(y_true: Array, y_pred: Array) -> float:
    return np.mean(y_true == y_pred)


@mean_recall.mistake("That is the mean precision. Group the examples by their true class.")
def _(y_true: Array, y_pred: Array) -> float:
    return mean_recall.reference(y_pred, y_true)


@mean_recall.mistake("You added the recalls. Divide by the number of classes.")
def _(y_true: Array, y_pred: Array) -> float:
    return mean_recall.reference(y_true, y_pred) * len(np.unique(y_true))


@mean_recall.mistake("You averaged over classes 0 and 1 alone. Loop over `np.unique(y_true)`.")
def _(y_true: Array, y_pred: Array) -> float:
    return mean_recall.reference(y_true[y_true < 2], y_pred[y_true < 2])


def labels_and_scores(rng: Rng, size: int) -> Arguments:
    y = rng.permutation(np.arange(size + 2) % 2)
    return y, (rng.integers(0, 4, len(y)) + y) / 4


@coding(
    "The area, without the curve",
    """
    Write `area_by_pairs(y, scores)`, where `y` is 1 for a positive and 0 for a negative, and both
    occur. Consider every pair of one positive and one negative. Return the share of the pairs in
    which the positive has the higher score, counting a tie as half. This is the area under the
    ROC curve.
    """,
    hints=[
        "Separate the scores: `scores[y == 1]` and `scores[y == 0]`.",
        "`a[:, None] > b` compares every entry of a with every entry of b.",
        "Add the share of wins to half the share of ties.",
    ],
    example=(np.array([1, 1, 0, 0]), np.array([0.9, 0.4, 0.4, 0.1])),
    cases=labels_and_scores,
    edge_cases=[(np.array([1, 0, 0]), np.array([0.5, 0.5, 0.5]))],
    takeaway="Ties count half so that giving everyone the same score earns 0.5, like guessing.",
)
def area_by_pairs(y: Array, scores: Array) -> float:
    """Return the chance that a positive scores higher than a negative. A tie counts half."""
    positives, negatives = scores[y == 1][:, None], scores[y == 0]  # a column against a row
    return np.mean(positives > negatives) + np.mean(positives == negatives) / 2


@area_by_pairs.mistake("Ties are counting as losses. Each is worth half.")
def _(y: Array, scores: Array) -> float:
    return np.mean(scores[y == 1][:, None] > scores[y == 0])


@area_by_pairs.mistake("Ties are counting as wins. Each is worth half.")
def _(y: Array, scores: Array) -> float:
    return np.mean(scores[y == 1][:, None] >= scores[y == 0])


@area_by_pairs.mistake("That is the area above the curve. Count the pairs that the positive wins.")
def _(y: Array, scores: Array) -> float:
    return area_by_pairs.reference(1 - y, scores)


@area_by_pairs.mistake(
    "`y` holds numbers, so `scores[y]` picks by position. Use the mask `y == 1`."
)
def _(y: Array, scores: Array) -> float:
    positives, negatives = scores[y][:, None], scores[~y]
    return np.mean(positives > negatives) + np.mean(positives == negatives) / 2


def scored_loans() -> dict[str, Any]:
    credit = load_credit()
    train, validation = credit.rows(slice(0, None, 2)), credit.rows(slice(1, None, 2))
    forest = RandomForestClassifier(30, min_samples_leaf=5, random_state=0).fit(train.X, train.y)
    scores = forest.predict_proba(validation.X)[:, 0]  # the vote for "bad", the first class
    is_bad = validation.y == "bad"
    return locals()


def judge_threshold(threshold: Any, scores: Array, is_bad: Array) -> str | None:
    if not isinstance(threshold, Real) or not 0 <= float(threshold) <= 1:
        return "Give one number between 0 and 1."
    tried = np.append(float(threshold), np.arange(101) / 100)
    refused = scores >= tried[:, None]
    costs = 5 * np.sum(is_bad & ~refused, axis=1) + np.sum(~is_bad & refused, axis=1)
    if costs[0] <= 1.1 * costs.min():
        return None
    fault = "approves too many bad" if tried[0] > tried[costs.argmin()] else "refuses too many good"
    return f"That costs {costs[0]}. It {fault} loans."


@decision(
    "Set a lender's threshold",
    """
    The cell gives a forest's `scores` for 2,019 real loans that it has not seen, and `is_bad` says
    which went bad. The lender will refuse a loan whose score is at least a threshold. Approving a
    bad loan costs 5, and refusing a good one costs 1.

    Set `refusal_threshold` to a number that brings the total cost within 10% of the least
    possible.
    """,
    hints=[
        "For a threshold t, `refused = scores >= t`. The misses are `is_bad & ~refused`.",
        "Add up the cost for t = 0.05, 0.10, ..., 0.95, and keep the cheapest.",
    ],
    given=scored_loans,
    judge=judge_threshold,
    takeaway="The formula 1 / (1 + 5) comes close. A threshold of 0.5 costs far more.",
)
def refusal_threshold(scores: Array, is_bad: Array) -> float:
    """Add up the cost of both kinds of mistake at each threshold."""
    thresholds, costs = np.arange(1, 20) / 20, []
    for t in thresholds:
        refused = scores >= t
        costs.append(5 * np.sum(is_bad & ~refused) + np.sum(~is_bad & refused))
    return thresholds[np.argmin(costs)]


refusal_threshold.wrong(0.5, "That suits equal costs. Here a miss costs much more.")
refusal_threshold.rejects(5 / 6, "approves too many bad loans")
refusal_threshold.rejects(0.02, "refuses too many good loans")


@explain(
    "The same test in another town",
    r"""
    A test for a disease has a TPR of 0.9 and an FPR of 0.1. Let $\pi$ be the prevalence. Show that

    $$\text{precision} = \frac{0.9\,\pi}{0.9\,\pi + 0.1\,(1 - \pi)}.$$

    The test was developed in a hospital where half of the patients had the disease. Explain why
    its precision will be much lower in a town where one person in a hundred has it.
    """,
    hints=[
        "Imagine testing n people. How many are ill, and how many of those get a positive result?",
        "Count the false positives in the same way. Precision is TP / (TP + FP).",
    ],
    rubric=[
        r"Among $n$ people, $\text{TP} = 0.9\,n\pi$ and $\text{FP} = 0.1\,n(1 - \pi)$.",
        "The precision is 0.9 in the hospital, and about 0.08 in the town.",
        "The rates are the same, but the town has far more healthy people to give false alarms.",
    ],
)
def why_precision_falls() -> None:
    r"""Among $n$ people, $n\pi$ are ill, and the test finds $0.9\,n\pi$ of them. The other
    $n(1 - \pi)$ are healthy, and $0.1\,n(1 - \pi)$ of those get a false alarm. Put these counts
    into $\text{TP}/(\text{TP} + \text{FP})$ and cancel $n$, and you have the formula.

    In the hospital, the precision is $0.45/(0.45 + 0.05) = 0.9$. In the town, it is
    $0.009/(0.009 + 0.099) = 0.08$.

    The test has not changed. But the town has 99 healthy people for each ill person, so a tenth of
    the healthy people is a much larger number than nine tenths of the ill people.
    """
