"""Logistic regression.

You will move between odds and probabilities by hand, take one step of training, and then
write the tools that make, check and repair predicted probabilities.
"""

from numbers import Real
from typing import Any

import numpy as np

from lecture_ml import GaussianNB
from lecture_ml.chapters.ch21_logistic import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import load_breast_cancer
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.metrics import log_loss
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.shifted_probability,
    hints=[
        "Turn the probability into odds: p / (1 - p).",
        "Each call multiplies the odds by e to the power of the weight.",
        "Odds of r to 1 are a probability of r / (1 + r).",
    ],
    takeaway="The odds more than tripled, but the probability only about doubled.",
)
def cancelling_chance() -> Numbers:
    """Three more calls."""
    return {"p": 0.2, "weight": 0.4, "rise": 3}


@one_draw(
    kinds.logistic_step,
    hints=[
        "Make a table with the columns x, s, p, p - y and (p - y)x.",
        "The first example has s = -2, so p = 0.119, and its error is 0.119.",
        "Take the mean of each of the last two columns. Subtract 0.6 times each from w and b.",
    ],
    takeaway="The example that was most wrong, at x = 2, did most to set the direction.",
)
def stepped_weights() -> Numbers:
    """Three examples, of which the last is on the wrong side."""
    return {"w": 1, "b": 0, "xs": [-2, 1, 2], "labels": [0, 1, 0], "rate": 0.6}


def score_table(rng: Rng, size: int) -> Arguments:
    return (rng.integers(-3, 4, (size, rng.integers(2, 5))).astype(float),)


@coding(
    "A softmax that cannot overflow",
    r"""
    Write `softmax_rows(S)`. The table `S` has a row for each example and a score for each class.
    Return a table of the same shape, in which each row holds that example's probabilities.

    The chapter's version fails on a score of 1,000, because $e^{1000}$ is too large for the
    computer. Yours must not. Remember what you can do to all of a row's scores without changing
    its probabilities.
    """,
    hints=[
        "Subtract each row's largest score from that row. The largest power is then 1.",
        "`S.max(axis=1, keepdims=True)` is a column, so it can be subtracted from `S`.",
        "Divide the powers by their row totals, again with `axis=1, keepdims=True`.",
    ],
    example=(np.array([[0.0, 0.0, 0.0], [3.0, 1.0, 1.0]]),),
    cases=score_table,
    edge_cases=[
        (np.array([[1000.0, 999.0], [-1000.0, -998.0]]),),
        (np.array([[0.0, 2000.0]]),),
    ],
    takeaway="Only the differences between an example's scores matter.",
)
def softmax_rows(S: Array) -> Array:
    """Return the softmax of each row of S."""
    shifted = S - S.max(axis=1, keepdims=True)  # each row's largest score is now 0
    powers = np.exp(shifted)
    return powers / powers.sum(axis=1, keepdims=True)


@softmax_rows.mistake("Your columns add up to 1. Each row should: use `axis=1`.")
def _(S: Array) -> Array:
    return softmax_rows.reference(S.T).T


@softmax_rows.mistake("Your whole table adds up to 1. Divide each row by its own total.")
def _(S: Array) -> Array:
    return softmax_rows.reference(S.reshape(1, -1)).reshape(S.shape)


@softmax_rows.mistake("That is a sigmoid of each score, so a row need not add up to 1.")
def _(S: Array) -> Array:
    return np.exp(-np.logaddexp(0, -S))


@softmax_rows.mistake("The lowest score gets the most probability. The softmax has no minus sign.")
def _(S: Array) -> Array:
    return softmax_rows.reference(-S)


@softmax_rows.mistake("Extreme scores break this. First subtract each row's own largest score.")
def _(S: Array) -> Array:
    with np.errstate(all="ignore"):
        return np.exp(S) / np.exp(S).sum(axis=1, keepdims=True)


@softmax_rows.mistake("You shifted by the whole table's largest score. Each row needs its own.")
def _(S: Array) -> Array:
    with np.errstate(all="ignore"):
        return np.exp(S - S.max()) / np.exp(S - S.max()).sum(axis=1, keepdims=True)


@softmax_rows.mistake("Your whole table adds up to 1. Give `sum` an `axis=1, keepdims=True` too.")
def _(S: Array) -> Array:
    powers = np.exp(S - S.max(axis=1, keepdims=True))
    return powers / powers.sum()


@softmax_rows.mistake("A row's maximum or total must be a column. Use `keepdims=True` for both.")
def _(S: Array) -> Array:
    with np.errstate(all="ignore"):
        powers = np.exp(S - S.max(axis=1))
        return powers / powers.sum(axis=1)


@softmax_rows.mistake("A score far above the rest still overflows. Subtract the row's largest.")
def _(S: Array) -> Array:
    with np.errstate(all="ignore"):
        powers = np.exp(S - S.mean(axis=1, keepdims=True))
        return powers / powers.sum(axis=1, keepdims=True)


def forecasts(rng: Rng, size: int) -> Arguments:
    p = rng.choice([0.1, 0.2, 0.4, 0.6, 0.7, 0.9], size + 3)
    return rng.integers(0, 2, size + 3), p, int(rng.choice([2, 4]))


@coding(
    "How far from the diagonal?",
    """
    A reliability diagram can be summarised in one number, the **expected calibration error**.
    Cut the range from 0 to 1 into `n_bins` equal bins. In each bin that is not empty, take the
    distance between the mean of `p` and the share of `y` that is 1. Average these distances,
    weighting each bin by its share of the examples.

    Write `calibration_error(y, p, n_bins)`. No probability lies on the edge of a bin.
    """,
    hints=[
        "`(p * n_bins).astype(int)` gives each example the number of its bin.",
        "Loop over `np.unique(bins)`, which skips the empty ones.",
        "If `inside` is a bin's mask, its weight is `inside.mean()`.",
    ],
    example=(np.array([0, 1, 1, 1]), np.array([0.2, 0.6, 0.7, 0.8]), 2),
    cases=forecasts,
    takeaway="The weights keep a bin of three examples from counting as much as one of 300.",
)
def calibration_error(y: Array, p: Array, n_bins: int) -> float:
    """Return the weighted mean distance between each bin's prediction and its outcome."""
    bins = (p * n_bins).astype(int)
    total = 0.0
    for number in np.unique(bins):
        inside = bins == number
        distance = abs(p[inside].mean() - y[inside].mean())
        total += inside.mean() * distance
    return total


@calibration_error.mistake("Every bin counts equally. Weight each by its share of the examples.")
def _(y: Array, p: Array, n_bins: int) -> float:
    bins = (p * n_bins).astype(int)
    return float(np.mean([abs((p - y)[bins == number].mean()) for number in np.unique(bins)]))


@calibration_error.mistake("Bins that are too high cancel bins that are too low. Use `abs`.")
def _(y: Array, p: Array, n_bins: int) -> float:
    return np.mean(p - y)


@calibration_error.mistake(
    "You measured each example's own distance. Take a bin's two means first, and compare those."
)
def _(y: Array, p: Array, n_bins: int) -> float:
    return np.abs(p - y).mean()


@calibration_error.mistake("You weighted by the bins' counts. Divide by the number of examples.")
def _(y: Array, p: Array, n_bins: int) -> float:
    return calibration_error.reference(y, p, n_bins) * len(y)


def two_populations(rng: Rng, size: int) -> Arguments:
    old, new = rng.choice([0.1, 0.2, 0.3, 0.4, 0.6], 2, replace=False)
    return rng.integers(1, 10, size) / 10, float(old), float(new)


@coding(
    "Take the model to another clinic",
    """
    A model was trained where a share `old` of the tumours were malignant. It will be used where
    the share is `new`, though each kind of tumour looks just as before. Write
    `moved_probabilities(p, old, new)`, which corrects its probabilities `p` for the new clinic.
    The chapter's "Where it fails" says what must happen to the odds.
    """,
    hints=[
        "A probability or a share p has the odds p / (1 - p).",
        "Multiply each example's odds by the odds of `new`, and divide by the odds of `old`.",
        "Turn the result back into probabilities with odds / (1 + odds).",
    ],
    example=(np.array([0.5, 0.9]), 0.5, 0.1),
    cases=two_populations,
    takeaway="The order of the tumours is unchanged, and so is the AUC. The decisions are not.",
)
def moved_probabilities(p: Array, old: float, new: float) -> Array:
    """Return the probabilities that hold where the class has the share new."""
    ratio = (new / (1 - new)) / (old / (1 - old))
    odds = p / (1 - p) * ratio
    return odds / (1 + odds)


@moved_probabilities.mistake("You scaled the probabilities, so they can exceed 1. Scale the odds.")
def _(p: Array, old: float, new: float) -> Array:
    return p * new / old


@moved_probabilities.mistake("The correction goes the wrong way. A rarer class needs lower odds.")
def _(p: Array, old: float, new: float) -> Array:
    return moved_probabilities.reference(p, new, old)


@moved_probabilities.mistake("You did not remove the old share. Divide by its odds.")
def _(p: Array, old: float, new: float) -> Array:
    return moved_probabilities.reference(p, 0.5, new)


@moved_probabilities.mistake("You multiplied by `new / old`. Turn both shares into odds first.")
def _(p: Array, old: float, new: float) -> Array:
    return p * new / (p * new + (1 - p) * old)


@moved_probabilities.mistake("Those are the corrected odds. Turn them back into probabilities.")
def _(p: Array, old: float, new: float) -> Array:
    return 1 / (1 / moved_probabilities.reference(p, old, new) - 1)


@moved_probabilities.mistake("Those are the corrected log-odds. Pass them through the sigmoid.")
def _(p: Array, old: float, new: float) -> Array:
    return -np.log(1 / moved_probabilities.reference(p, old, new) - 1)


def naive_scores() -> dict[str, Any]:
    tumours = load_breast_cancer()
    train, validation = tumours.rows(slice(0, None, 2)), tumours.rows(slice(1, None, 2))
    log_p = GaussianNB().fit(train.X, train.y).predict_joint_log_proba(validation.X)
    scores = log_p[:, 1] - log_p[:, 0]  # the log-odds of malignant
    y = (validation.y == "malignant").astype(int)
    return locals()


def judge_temperature(temperature: Any, scores: Array, y: Array) -> str | None:
    def loss(divisor: float) -> float:
        return log_loss(y, np.exp(-np.logaddexp(0, -scores / divisor)))

    if not isinstance(temperature, Real) or not 0 < float(temperature) < np.inf:
        return "Give one number greater than zero."
    own, best = float(temperature), min(range(1, 51), key=loss)
    if loss(own) <= loss(best) + 0.01:
        return None
    fault = "still too sure" if own < best else "now too unsure"
    return f"The log loss is {loss(own):.3f}, and can be lower. The model is {fault}."


@decision(
    "Correct an overconfident model",
    """
    The cell trains naive Bayes on half of the tumours. For the other half, it gives you the
    model's log-odds, `scores`, and the truth, `y`. The scores are far too large. One repair,
    **temperature scaling**, divides them all by a number before they go through the sigmoid.

    Set `bayes_temperature` to the divisor that you would use. Any whose log loss on these
    tumours is within 0.01 of the smallest is accepted.
    """,
    hints=[
        "For a divisor t, the probabilities are `1 / (1 + np.exp(-scores / t))`.",
        "Try each t from 1 to 50, and measure it with `log_loss` from `lecture_ml.metrics`.",
        "Accuracy cannot choose for you. Dividing never changes the sign of a score.",
    ],
    given=naive_scores,
    judge=judge_temperature,
    takeaway="No label changed, and the loss fell by more than half. To report it, use new rows.",
)
def bayes_temperature(scores: Array, y: Array) -> int:
    """Try each divisor on tumours that the model was not trained on."""
    losses = {}
    for t in range(1, 51):
        p = 1 / (1 + np.exp(-scores / t))
        losses[t] = log_loss(y, p)
    return min(losses, key=lambda t: losses[t])


bayes_temperature.rejects(2, "still too sure")
bayes_temperature.rejects(100, "now too unsure")
bayes_temperature.rejects(0, "greater than zero")
bayes_temperature.wrong(1, "Dividing by 1 changes nothing. Compare log losses, not accuracies.")


@explain(
    "The mean prediction",
    """
    A logistic regression with an intercept has been trained until its log loss is as small as
    possible. Show that the mean of its predicted probabilities, over the training examples, equals
    the share of those examples that are positive. Does this prove that the model is calibrated?
    """,
    hints=[
        "At the lowest point of the loss, every derivative is zero.",
        "Write down the derivative with respect to the intercept b.",
    ],
    rubric=[
        "At the minimum, the derivative with respect to $b$ is zero.",
        "That derivative is the mean of $p_i - y_i$, so the two means are equal.",
        "Calibration asks for more: agreement at every level of probability, on new examples.",
    ],
)
def why_means_agree() -> None:
    """At the lowest point of the loss, the derivative with respect to $b$ is zero. This derivative
    is the mean of $p_i - y_i$. So the mean of the $p_i$ equals the mean of the $y_i$. Since each
    label is 0 or 1, the mean of the labels is the share of positives.

    This does not prove that the model is calibrated. The probabilities could be too high for some
    examples and too low for others, so that the errors cancel in the mean. Also, the result is
    about the training examples, and we need calibration on new ones.
    """
