"""Regression trees and boosting.

You will add up three stumps and take a step of boosting by hand, write the parts of the
algorithm in NumPy, and decide when a real model should stop.
"""

from numbers import Integral
from typing import Any

import numpy as np

from lecture_ml import GradientBoostingRegressor
from lecture_ml.chapters.ch23_boosting import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import load_penguins
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.boosted_strength,
    hints=[
        "Answer each stump's question for this sample, and note the value of that leaf.",
        "Add the three values, multiply by the learning rate, and add the starting value.",
    ],
    takeaway="No tree predicts a strength. Each predicts a correction to those before it.",
)
def three_stump_strength() -> Numbers:
    """An old sample, with little cement and little water."""
    stumps = [("age", 21, -12, 6), ("cement", 350, -4, 13), ("water", 175, 9, -5)]
    sample = {"age": 28, "cement": 300, "water": 170}
    return {"start": 36, "rate": 0.4, "stumps": stumps, "sample": sample}


@one_draw(
    kinds.boosting_round,
    hints=[
        "First find the four residuals: label minus prediction.",
        "A leaf holds the mean of its residuals. Multiply it by the learning rate, then add it.",
    ],
    takeaway="Both examples in a leaf move by the same amount, whatever their own residuals.",
)
def after_one_round() -> Numbers:
    """Two predictions that are too high, and two that are too low."""
    return {"labels": [11, 19, 33, 45], "fitted": [18, 22, 30, 36], "rate": 0.2}


def shuffled_examples(rng: Rng, size: int) -> Arguments:
    return rng.permutation(40)[: size + 3].astype(float), rng.integers(0, 30, size + 3) * 1.0


def as_good(got: Any, expected: float, x: Array, y: Array) -> bool:
    def sse(t: float) -> float:
        return sum(side.var() * len(side) for side in (y[x <= t], y[x > t]))

    ordered = np.sort(x)
    return got in (ordered[:-1] + ordered[1:]) / 2 and sse(got) <= sse(expected) + 1e-9


@coding(
    "Find the stump",
    """
    Write `stump_threshold(x, y)` for one feature `x`, whose values are all different but in no
    order. Try the middle of each gap between neighbouring values, let each side predict its mean,
    and return the threshold that leaves the smallest sum of squared errors. If several tie, return
    any of them.
    """,
    hints=[
        "Sort a copy of `x` to find the gaps. `y[x <= t]` still works on the unsorted arrays.",
        "A side's SSE is `np.sum((side - side.mean()) ** 2)`. Add the two sides.",
        "`np.argmin` gives the place of the smallest total. Return the threshold in that place.",
    ],
    example=(np.array([8.0, 1.0, 6.0, 2.0]), np.array([20.0, 3.0, 22.0, 5.0])),
    cases=shuffled_examples,
    accept=as_good,
    takeaway="Do that for every feature, then again on each side, and you have a regression tree.",
)
def stump_threshold(x: Array, y: Array) -> float:
    """Return the best threshold."""
    ordered = np.sort(x)
    thresholds = (ordered[:-1] + ordered[1:]) / 2
    totals = []
    for t in thresholds:
        yes, no = y[x <= t], y[x > t]
        totals.append(np.sum((yes - yes.mean()) ** 2) + np.sum((no - no.mean()) ** 2))
    return thresholds[np.argmin(totals)]


@stump_threshold.mistake("You sorted `x` but not `y`, so the labels no longer match the values.")
def _(x: Array, y: Array) -> float:
    return stump_threshold.reference(np.sort(x), y)


@stump_threshold.mistake("That is the value just below the best gap. Return the gap's middle.")
def _(x: Array, y: Array) -> float:
    return x[x < stump_threshold.reference(x, y)].max()


@stump_threshold.mistake(
    "You added the two sides' variances, so a side of one example counts as much as a side of "
    "twenty. Add their sums of squares."
)
def _(x: Array, y: Array) -> float:
    ordered = np.sort(x)
    return min((ordered[:-1] + ordered[1:]) / 2, key=lambda t: y[x <= t].var() + y[x > t].var())


@stump_threshold.mistake("That is the best split's SSE. Return its threshold.")
def _(x: Array, y: Array) -> float:
    yes = x <= stump_threshold.reference(x, y)
    return sum(side.var() * len(side) for side in (y[yes], y[~yes]))


@stump_threshold.mistake("That is the best gap's place in the list. Return the threshold there.")
def _(x: Array, y: Array) -> int:
    return int(np.sum(x <= stump_threshold.reference(x, y))) - 1


@stump_threshold.mistake(
    "Values that are next to each other in `x` are not neighbours. Sort first."
)
def _(x: Array, y: Array) -> float:
    return min(
        (x[:-1] + x[1:]) / 2, key=lambda t: sum(s.var() * len(s) for s in (y[x <= t], y[x > t]))
    )


def scores_and_labels(rng: Rng, size: int) -> Arguments:
    return rng.choice([-2.0, -1.0, 0.5, 1.0, 3.0], size + 1), rng.integers(0, 2, size + 1)


@coding(
    "A classifier's leaf",
    r"""
    A boosted classifier has given the scores `F`, in log-odds, to the examples in one leaf. Their
    labels `y` are 0 or 1. Write `leaf_step(F, y)`, which returns the value to store in that leaf,

    $$v = \frac{\sum_i (y_i - p_i)}{\sum_i p_i (1 - p_i)},$$

    where $p_i$ is the probability of class 1 that the score $F_i$ stands for.
    """,
    hints=[
        "The sigmoid turns a score into a probability: `1 / (1 + np.exp(-F))`.",
        "Add up the numerator and the denominator separately, and divide once.",
    ],
    example=(np.array([0.0, 0.0, 0.0, 0.0]), np.array([1, 1, 1, 0])),
    cases=scores_and_labels,
    takeaway="In the example, one step takes the probability from 0.5 to 0.73. The target is 0.75.",
)
def leaf_step(F: Array, y: Array) -> float:
    """Return the leaf's step, in log-odds."""
    p = 1 / (1 + np.exp(-F))
    return np.sum(y - p) / np.sum(p * (1 - p))


@leaf_step.mistake("That is the mean residual, a step in probability. The leaf needs log-odds.")
def _(F: Array, y: Array) -> float:
    return np.mean(y - 1 / (1 + np.exp(-F)))


@leaf_step.mistake("Your sigmoid is reversed. A high score means a high probability: use `-F`.")
def _(F: Array, y: Array) -> float:
    return leaf_step.reference(-F, y)


@leaf_step.mistake("You divided example by example. Add up first, and then divide once.")
def _(F: Array, y: Array) -> float:
    p = 1 / (1 + np.exp(-F))
    return np.sum((y - p) / (p * (1 - p)))


@leaf_step.mistake("You used `y - F`. A residual is the label minus the probability.")
def _(F: Array, y: Array) -> float:
    p = 1 / (1 + np.exp(-F))
    return np.sum(y - F) / np.sum(p * (1 - p))


def a_bumpy_curve(rng: Rng, size: int) -> Arguments:
    return 80.0 + np.cumsum(rng.choice([-3, -2, -1, 0, 1, 2], size + 6)), int(rng.integers(2, 4))


@coding(
    "Stop with patience",
    """
    To save time, early stopping usually does not fit every round. It stops as soon as
    `patience` rounds in a row have failed to beat the lowest validation error so far. A tie does
    not beat it.

    Write `round_to_keep(errors, patience)`. `errors[0]` is the validation error after round 1.
    Return the number of the best round seen before stopping, or before the list ends.
    """,
    hints=[
        "Walk through the errors, remembering the place of the lowest so far.",
        "Leave the loop with `break` once you are `patience` places beyond that place.",
        "Places count from 0, and rounds from 1.",
    ],
    example=(np.array([9.0, 7.0, 8.0, 6.0, 7.0, 8.0, 5.0]), 2),
    cases=a_bumpy_curve,
    edge_cases=[
        (np.array([9.0, 7.0, 7.0, 7.0, 5.0]), 2),
        (np.array([9.0, 7.0, 8.0, 8.0, 5.0]), 2),
        (np.array([7.0, 8.0, 6.0, 7.0, 5.0]), 2),
    ],
    takeaway="In the example, round 7 was better still. More patience is safer, but slower.",
)
def round_to_keep(errors: Array, patience: int) -> int:
    """Return the number of the round to keep."""
    best = 0
    for place, error in enumerate(errors):
        if error < errors[best]:
            best = place
        if place - best >= patience:
            break
    return best + 1


@round_to_keep.mistake("That is the best round of all. You would have stopped before seeing it.")
def _(errors: Array, patience: int) -> int:
    return int(np.argmin(errors)) + 1


@round_to_keep.mistake("That is the place in the list. Rounds are numbered from 1.")
def _(errors: Array, patience: int) -> int:
    return round_to_keep.reference(errors, patience) - 1


@round_to_keep.mistake("You stopped at the first failure. Allow `patience` of them in a row.")
def _(errors: Array, patience: int) -> int:
    return round_to_keep.reference(errors, 1)


@round_to_keep.mistake("You waited one round too long. Stop at exactly `patience` failures.")
def _(errors: Array, patience: int) -> int:
    return round_to_keep.reference(errors, patience + 1)


@round_to_keep.mistake("That is the lowest error. Return the number of its round.")
def _(errors: Array, patience: int) -> float:
    return errors[round_to_keep.reference(errors, patience) - 1]


@round_to_keep.mistake("That is the round at which you stopped. Return the best one before it.")
def _(errors: Array, patience: int) -> int:
    return min(round_to_keep.reference(errors, patience) + patience, len(errors))


@round_to_keep.mistake("You let a tie beat the lowest error. Compare with `<`, not `<=`.")
def _(errors: Array, patience: int) -> int:
    return round_to_keep.reference(errors - 1e-6 * np.arange(len(errors)), patience)


@round_to_keep.mistake("The failures must come in a row. Start counting again at each new best.")
def _(errors: Array, patience: int) -> int:
    failures = np.cumsum(errors[1:] >= np.minimum.accumulate(errors)[:-1])
    return int(np.argmin(errors[: 1 + np.sum(failures < patience)])) + 1


def penguin_booster() -> dict[str, Any]:
    penguins = load_penguins()
    X, y = penguins.X[:, :3], penguins.column("body mass")
    held_out = np.arange(len(y)) % 3 == 0
    X_valid, y_valid = X[held_out], y[held_out]
    booster = GradientBoostingRegressor(n_estimators=60, learning_rate=0.3, max_depth=5)
    booster.fit(X[~held_out], y[~held_out])
    return locals()


def judge_rounds(rounds: Any, booster: Any, X_valid: Array, y_valid: Array) -> str | None:
    if not isinstance(rounds, Integral) or not 1 <= int(rounds) <= 60:
        return "Give a whole number of rounds, from 1 to 60."
    errors = np.sqrt([np.mean((y_valid - F) ** 2) for F in booster.staged_predict(X_valid)])
    own = errors[int(rounds) - 1]
    if own <= 1.02 * errors.min():
        return None
    early = int(rounds) <= errors.argmin()
    why = "The model is still too simple." if early else "The later trees are fitting noise."
    return f"The validation RMSE is then {own:.0f} g, but {errors.min():.0f} g is possible. {why}"


@decision(
    "When should it stop?",
    """
    The cell boosts 60 rather deep trees to predict a penguin's mass from its bill and flipper.
    Without fitting anything again, set `penguin_rounds` to the number of rounds that you would
    keep. Any choice whose RMSE on the validation penguins is within 2% of the best is accepted.
    """,
    hints=[
        "`booster.staged_predict(X_valid)` gives the predictions after each round in turn.",
        "Work out the RMSE of each against `y_valid`, and find the lowest.",
    ],
    given=penguin_booster,
    judge=judge_rounds,
    takeaway="With few, noisy examples and deep trees, most of the rounds did harm.",
)
def penguin_rounds(booster: Any, X_valid: Array, y_valid: Array) -> int:
    """Score every stage on penguins that the trees have not seen."""
    errors = []
    for predicted in booster.staged_predict(X_valid):
        errors.append(np.sqrt(np.mean((y_valid - predicted) ** 2)))
    print(np.round(errors))
    return int(np.argmin(errors)) + 1


penguin_rounds.rejects(2, "still too simple")
penguin_rounds.rejects(40, "fitting noise")
penguin_rounds.wrong(60, "The last round has the least training error. Use the validation set.")


@explain(
    "Why the training error cannot rise",
    r"""
    A leaf contains $m$ examples, whose residuals $r_1, \dots, r_m$ have the mean $\bar{r}$. One
    round of boosting adds $\eta \bar{r}$ to each of their predictions. Show that their SSE falls
    by $m \bar{r}^2 \eta (2 - \eta)$. For which learning rates can the training error never rise?
    Why does this mean that the training error cannot tell us when to stop?
    """,
    hints=[
        "After the round, each residual is smaller by η times the mean residual.",
        "Expand the square. The sum of the residuals is m times their mean.",
    ],
    rubric=[
        r"The new SSE is $\sum_i (r_i - \eta \bar{r})^2$.",
        r"Expanding it, with $\sum_i r_i = m \bar{r}$, gives the stated fall.",
        r"The fall is never negative when $\eta$ is between 0 and 2.",
        "So the training error prefers more rounds, even when they only fit noise.",
    ],
)
def why_error_falls() -> None:
    r"""After the round, the residual of example $i$ is $r_i - \eta \bar{r}$. So the new SSE is
    $\sum_i r_i^2 - 2 \eta \bar{r} \sum_i r_i + m \eta^2 \bar{r}^2$.

    The first term is the old SSE. Since $\sum_i r_i = m \bar{r}$, the other two terms add up to
    $-m \bar{r}^2 \eta (2 - \eta)$. So the SSE falls by $m \bar{r}^2 \eta (2 - \eta)$.

    This is never negative when $\eta$ is between 0 and 2, and the same argument applies to every
    leaf. The training error therefore never rises, even when the new trees fit only noise. To see
    when the model starts to overfit, we need a validation set.
    """
