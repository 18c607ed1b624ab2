"""What is learning?

You will judge a rule with a pencil, build a small learning algorithm in NumPy, and then use it to
beat the chapter's lending rule. The [primer](../appendices/primer.ipynb) has the NumPy you need.
"""

from typing import Any

import numpy as np

from lecture_ml.chapters.ch01_learning import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import Dataset, load_credit
from lecture_ml.exercises.declare import Arguments, Rng, by_hand, coding, decision, explain, same
from lecture_ml.problems.declare import Numbers, one_draw


@by_hand(
    "Name the kind of learning",
    """
    Each of these is `"classification"`, `"regression"`, `"clustering"` or `"association"`.

    1. From past sales, predict what a flat will sell for.
    2. Divide a music service's listeners into groups with similar habits. Nobody has said what
       the groups should be.
    3. From photographs of house numbers that people have read, read the digit in a new one.
    4. From a library's records, find which books are often borrowed together.

    Give the four words, in order, as a list.
    """,
    hints=[
        "First ask whether the examples come with a right answer to predict.",
        "If they do, is the answer a category or a quantity? Sometimes a number is only the "
        "name of a category.",
    ],
    takeaway="Ask two questions: is there a label, and is it a category or a quantity?",
)
def kinds_of_learning() -> list[str]:
    """A price is a quantity. The listeners have no labels, and we want groups of them. A digit is
    one of ten categories. The library wants items that occur together.
    """
    return ["regression", "clustering", "classification", "association"]


kinds_of_learning.wrong(
    ["regression", "clustering", "regression", "association"],
    "A digit is the name of a shape, so it is a category. A badly written 3 may look like "
    "an 8, but the answer can never be 5.5.",
)
kinds_of_learning.wrong(
    ["regression", "classification", "classification", "association"],
    "Classification needs labelled examples, and nobody has labelled the listeners.",
)
kinds_of_learning.wrong(
    ["regression", "association", "classification", "clustering"],
    "Clustering groups the examples. Association finds items that often occur together.",
)


@one_draw(
    kinds.rule_error,
    hints=[
        "Write the rule's prediction beside each loan. It needs both conditions to say good.",
        "Count the loans whose prediction differs from the outcome, and divide by eight.",
    ],
    takeaway="The rule refuses one good loan and accepts one bad loan. The error counts both "
    "mistakes equally.",
)
def lending_error() -> Numbers:
    """Loan 3 lies exactly on both thresholds."""
    incomes = [150, 80, 100, 200, 60, 130, 90, 170]
    assets = [5000, 6000, 3000, 0, 1000, 4000, 8000, 2000]
    loans = list(zip(incomes, assets, ["good"] * 3 + ["bad"] * 5))
    return {"income": 100, "assets": 3000, "loans": loans}


@one_draw(
    kinds.baseline_accuracy,
    "The accuracy of a baseline",
    hints=[
        "The baseline chooses its answer from the training data. What will it always say?",
        "For how many of the 20 test fruit is that answer right?",
    ],
    takeaway="Even a baseline learns from the training data alone.",
)
def fruit_baseline() -> Numbers:
    """The commonest fruit differs between the two tables."""
    return {"train": [50, 30, 20], "test": [8, 10, 2]}


def two_lists(rng: Rng, size: int) -> Arguments:
    return rng.choice(["good", "bad"], size), rng.choice(["good", "bad"], size)


@coding(
    "Measure the error",
    """
    Write `share_wrong(y, predictions)`. Both arguments are NumPy arrays of labels, of the same
    length. Return the error: the share of places in which they differ, from 0 to 1.
    """,
    hints=[
        "`y != predictions` gives an array with `True` at each mistake.",
        "`True` counts as 1 and `False` as 0, so the mean of that array is the share of mistakes.",
    ],
    example=(np.array(["good", "bad", "bad", "good"]), np.array(["good", "good", "bad", "good"])),
    cases=two_lists,
)
def share_wrong(y: Array, predictions: Array) -> float:
    """Return the share of predictions that differ from the true labels."""
    return np.mean(y != predictions)


@share_wrong.mistake("That is the accuracy. Count the places where they differ, with `!=`.")
def _(y: Array, predictions: Array) -> float:
    return np.mean(y == predictions)


@share_wrong.mistake("That is the number of mistakes. Divide it by the number of examples.")
def _(y: Array, predictions: Array) -> float:
    return np.sum(y != predictions)


@share_wrong.mistake("You have marked each mistake. Now take the mean, to get a single number.")
def _(y: Array, predictions: Array) -> Array:
    return y != predictions


def loans_and_candidates(rng: Rng, size: int) -> Arguments:
    x = rng.integers(1, 10, size + 2) * 10
    y = np.where(x + rng.normal(0, 15, len(x)) >= rng.integers(30, 70), "good", "bad")
    return x, y, np.arange(10, 101, 10)


def as_few_mistakes(got: Any, expected: Any, x: Array, y: Array, candidates: Array) -> bool:
    mine, best = (np.sum((x >= t) != (y == "good")) for t in (got, expected))
    return any(same(got, t) for t in candidates) and mine == best


@coding(
    "A learner of your own",
    r"""
    Write `learn_threshold(x, y, candidates)`. The array `x` holds one feature of each loan, and
    `y` holds the labels, `"good"` or `"bad"`. Each number $t$ in `candidates` is a hypothesis:
    *good if $x \ge t$, otherwise bad*.

    Return the candidate that makes the fewest mistakes. If several tie, any of them will do.
    """,
    hints=[
        'For one threshold `t`, the predictions are `np.where(x >= t, "good", "bad")`.',
        "Make a list with the number of mistakes for each candidate.",
        "`np.argmin` finds the place of the smallest count. Return the candidate in that place.",
    ],
    example=(
        np.array([20, 40, 50, 70, 90]),
        np.array(["bad", "bad", "good", "good", "good"]),
        np.array([30, 50, 70]),
    ),
    cases=loans_and_candidates,
    accept=as_few_mistakes,
    takeaway="Your function has hypotheses, a loss and a search, so it is a learning algorithm.",
)
def learn_threshold(x: Array, y: Array, candidates: Array) -> Any:
    """Return the candidate threshold that makes the fewest mistakes."""
    mistakes = [np.sum(np.where(x >= t, "good", "bad") != y) for t in candidates]
    return candidates[np.argmin(mistakes)]


@learn_threshold.mistake(
    "That is the position of the best threshold in the list. Return the threshold itself."
)
def _(x: Array, y: Array, candidates: Array) -> Any:
    return np.argmin([np.sum((x >= t) != (y == "good")) for t in candidates])


@learn_threshold.mistake("That is the smallest number of mistakes. Which threshold made them?")
def _(x: Array, y: Array, candidates: Array) -> Any:
    return min(np.sum((x >= t) != (y == "good")) for t in candidates)


@learn_threshold.mistake("You found the worst threshold. Look for the fewest mistakes.")
def _(x: Array, y: Array, candidates: Array) -> Any:
    return candidates[np.argmax([np.sum((x >= t) != (y == "good")) for t in candidates])]


@learn_threshold.mistake("A value equal to the threshold should pass it. Use `>=`.")
def _(x: Array, y: Array, candidates: Array) -> Any:
    return candidates[np.argmin([np.sum((x > t) != (y == "good")) for t in candidates])]


def even_loans() -> dict[str, Any]:
    credit = load_credit().select("income", "assets", "expenses", "job seniority", "age")
    rng = np.random.default_rng(0)
    good = rng.permutation(np.flatnonzero(credit.y == "good"))
    bad = rng.permutation(np.flatnonzero(credit.y == "bad"))
    train = credit.rows(np.concatenate([good[:500], bad[:500]]))
    return locals()


def judge_rule(rule: Any, credit: Dataset, good: Array, bad: Array) -> str | None:
    if not isinstance(rule, tuple | list) or [isinstance(r, str) for r in rule] != [True, False]:
        return 'Give a feature\'s name and a threshold, as in `("income", 100)`.'
    test = credit.rows(np.concatenate([good[500:1000], bad[500:1000]]))
    error = np.mean((test.column(rule[0]) >= rule[1]) != (test.y == "good"))
    if error <= 0.37:
        return None
    return f"On the test loans its error is {error:.1%}. Search every feature on `train`."


@decision(
    "Beat the bank",
    """
    The chapter's rule had two thresholds, and an error of about 38% on new loans. Can you do
    better with just one? The cell gives you `train`, 1,000 real loans with five features, half of
    them good. Their names are in `train.feature_names`, and `train.column(name)` gives the values.

    Find a rule of the form *good if this feature is at least this threshold*, and set `loan_rule`
    to the pair, as in `("income", 100)`. The checker holds back the chapter's 1,000 test loans,
    and wants an error of 37% or less on them. Do your searching on `train`.
    """,
    hints=[
        "Loop over the features. For each, `np.unique(x)` gives every threshold worth trying.",
        "Keep the feature and the threshold with the lowest error on `train`.",
    ],
    given=even_loans,
    judge=judge_rule,
    takeaway="The number of years in the job predicts at least as well as income and assets "
    "together.",
)
def loan_rule(train: Dataset) -> Any:
    """Try every threshold on every feature, and keep the pair with the lowest training error."""
    errors = {}
    for name in train.feature_names:
        x = train.column(name)
        for t in np.unique(x):
            errors[name, t] = np.mean(np.where(x >= t, "good", "bad") != train.y)
    return min(errors, key=lambda rule: errors[rule])


loan_rule.rejects(("income", 100), "Search every feature")
loan_rule.rejects(("age", 30), "Search every feature")
loan_rule.rejects((100, "income"), "a feature's name and a threshold")
loan_rule.rejects(100, "a feature's name and a threshold")


@explain(
    "Why more rules can be worse",
    """
    A colleague adds thousands of complicated rules to the bank's list of 48, and runs `learn`
    again on the same 200 loans. The old rules are all still in the list.

    Explain why the training error of the chosen rule cannot be higher than before. Then explain
    why this does not show that the new rule is better, and say how you would find out.
    """,
    hints=[
        "`learn` returns the rule with the lowest training error. Can it still pick the old rule?",
        "Suppose that one of the new rules is the chapter's memoriser.",
    ],
    rubric=[
        "The old best rule is still in the list, so the lowest training error can only stay the "
        "same or fall.",
        "Among many rules, some fit the training loans by chance, and that does not help on new "
        "loans.",
        "Compare the two rules on loans that were not used to choose either of them.",
    ],
)
def more_rules() -> None:
    """`learn` picks the rule with the lowest training error. The rule that it picked before is
    still in the list, so it picks either that rule or one that is at least as good on the training
    loans. The training error therefore cannot rise, even if all the new rules are useless.

    However, the more rules we try, the more likely it is that one of them fits these 200 loans by
    chance. The memoriser is an extreme example. Its training error is very low, but on new loans
    it is hardly better than the baseline.

    To find out which rule is better, I would measure the errors of both on other loans, which
    played no part in choosing either rule.
    """
