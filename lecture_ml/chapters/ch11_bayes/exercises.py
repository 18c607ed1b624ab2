"""Bayesian classifiers.

You will apply Bayes' rule with a pencil, build naive Bayes in NumPy, and then choose a prior
for a lender.
"""

from numbers import Real
from typing import Any

import numpy as np

from lecture_ml import GaussianNB
from lecture_ml.chapters.ch11_bayes import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import Dataset, load_credit
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.two_clues,
    hints=[
        "For each class, multiply the prior by both likelihoods.",
        "Divide the product for spam by the total of the two products.",
    ],
    takeaway="The words favour spam, but not by enough to overcome the prior.",
)
def spam_posterior() -> Numbers:
    """Two words that point in opposite directions."""
    return {"spam": 20, "prize": (50, 5), "meeting": (10, 40)}


@one_draw(
    kinds.two_mahalanobis_distances,
    hints=["The matrix is already inverted.", "The squared distance is 2 x1² - 2 x1 x2 + 2 x2²."],
    takeaway="The ordinary distances are equal, but the class is wider towards the first point.",
)
def mahalanobis_pair() -> Numbers:
    """One point along the slant, and one across it."""
    return {"inverse": (2, -1, 2), "points": [(2, 2), (2, -2)]}


def query_and_gaussians(rng: Rng, size: int) -> Arguments:
    d = min(size, 5)
    x, mean = rng.integers(0, 5, d) + 0.0, rng.integers(5, 9, d) + 0.0
    return x, mean, rng.choice([2.0, 4.0, 9.0], d)


@coding(
    "The naive likelihood",
    r"""
    Write `naive_log_likelihood(x, mean, var)`. Each argument has one entry for each feature:
    the query $x_j$, and one class's mean $m_j$ and variance $v_j$. Return the single number

    $$-\frac12 \sum_j \left( \frac{(x_j - m_j)^2}{v_j} + \ln (2 \pi v_j) \right).$$
    """,
    hints=["`np.log` is the natural logarithm.", "Work out the bracket for all features, and sum."],
    example=(np.array([1.0, 2.0]), np.array([0.0, 4.0]), np.array([1.0, 4.0])),
    cases=query_and_gaussians,
    takeaway="A product of hundreds of densities would round to 0. A sum of logarithms is safe.",
)
def naive_log_likelihood(x: Array, mean: Array, var: Array) -> float:
    """Return the logarithm of the product of the features' Gaussian densities."""
    return -np.sum((x - mean) ** 2 / var + np.log(2 * np.pi * var)) / 2


@naive_log_likelihood.mistake("The logarithm is missing. It makes a wider Gaussian lower.")
def _(x: Array, mean: Array, var: Array) -> float:
    return -np.sum((x - mean) ** 2 / var) / 2


@naive_log_likelihood.mistake("`var` is already the variance. Do not square it.")
def _(x: Array, mean: Array, var: Array) -> float:
    return naive_log_likelihood.reference(x, mean, var**2)


@naive_log_likelihood.mistake("Divide by `var` itself: it is already a square.")
def _(x: Array, mean: Array, var: Array) -> float:
    return -np.sum((x - mean) ** 2 / var**2 + np.log(2 * np.pi * var)) / 2


@naive_log_likelihood.mistake("The factor of -1/2 multiplies the logarithms too.")
def _(x: Array, mean: Array, var: Array) -> float:
    return -np.sum((x - mean) ** 2 / var) / 2 + np.sum(np.log(2 * np.pi * var))


@naive_log_likelihood.mistake("ln is the natural logarithm, `np.log`, and not `np.log10`.")
def _(x: Array, mean: Array, var: Array) -> float:
    return -np.sum((x - mean) ** 2 / var + np.log10(2 * np.pi * var)) / 2


def priors_and_logs(rng: Rng, size: int) -> Arguments:
    priors = rng.permutation([0.2, 0.8] if size < 5 else [0.1, 0.3, 0.6])
    return priors, -rng.choice([1.0, 2.0, 3.0, 4.0], len(priors), replace=False)


@coding(
    "From logarithms to probabilities",
    """
    Write `posterior_from_logs(priors, logs)`, which applies Bayes' rule to each class's prior
    and the natural logarithm of its likelihood, and returns the posteriors.

    With many features a logarithm may be −1000. Then `np.exp` returns 0, and your answer is
    0 / 0, or NaN. Subtract the largest logarithm from them all first: that divides every
    likelihood by the same number, so the posteriors do not change.
    """,
    hints=["Start with `np.exp(logs - logs.max())`.", "Multiply by the priors; divide by the sum."],
    example=(np.array([0.2, 0.8]), np.array([-1.0, -3.0])),
    cases=priors_and_logs,
    edge_cases=[(np.array([0.2, 0.8]), np.array([-1000.0, -1002.0]))],
    takeaway="With `naive_log_likelihood`, that is the whole of `GaussianNB.predict_proba`.",
)
def posterior_from_logs(priors: Array, logs: Array) -> Array:
    """Return the probability of each class."""
    products = priors * np.exp(logs - logs.max())
    return products / products.sum()


@posterior_from_logs.mistake("The priors are missing. Multiply each likelihood by its prior.")
def _(priors: Array, logs: Array) -> Array:
    return posterior_from_logs.reference(np.ones(len(priors)), logs)


@posterior_from_logs.mistake("These do not add up to 1. Divide them by their total.")
def _(priors: Array, logs: Array) -> Array:
    return priors * np.exp(logs - logs.max())


@posterior_from_logs.mistake("`logs` holds logarithms. Turn them into likelihoods with `np.exp`.")
def _(priors: Array, logs: Array) -> Array:
    return priors * logs / (priors @ logs)


def loan_halves() -> dict[str, Any]:
    credit = load_credit()
    credit = credit.select(*credit.feature_names[:9])  # the amounts, without the categories
    train, validation = credit.rows(slice(0, None, 2)), credit.rows(slice(1, None, 2))
    return locals()


def judge_prior(prior: Any, train: Dataset, validation: Dataset) -> str | None:
    if not isinstance(prior, Real) or not 0 < float(prior) < 1:
        return "Give one number between 0 and 1."
    model = GaussianNB(priors=[float(prior), 1 - float(prior)]).fit(train.X, train.y)
    bad, good = (model.score(validation.only(c).X, validation.only(c).y) for c in ("bad", "good"))
    if min(bad, good) >= 0.6:
        return None
    advice = "Raise the prior." if bad < good else "Lower the prior."
    return f"That recognises {bad:.0%} of bad loans and {good:.0%} of good ones. {advice}"


@decision(
    "A prior for a lender",
    """
    About a quarter of these real loans went bad, and with that prior naive Bayes misses most of
    them. The lender wants to recognise at least 60% of the bad loans *and* 60% of the good ones.

    Set `bad_prior` to a number `p` for which `GaussianNB(priors=[p, 1 - p])`, fitted on `train`,
    does that on `validation`. The classes are `"bad"` and `"good"`, in that order.
    """,
    hints=[
        '`validation.only("bad")` holds the bad loans. Score the model on each class separately.',
        "Try priors from 0.25 upwards, in steps of 0.05.",
    ],
    given=loan_halves,
    judge=judge_prior,
    takeaway="Raising a prior is a way to say that missing that class is costly. The outputs are "
    "then scores for a decision, and no longer the true chances.",
)
def bad_prior(train: Dataset, validation: Dataset) -> float:
    """Keep the prior for which the worse of the two classes does best."""
    worse = {}
    for p in (0.25, 0.3, 0.35, 0.4, 0.45, 0.5):
        guesses = GaussianNB(priors=[p, 1 - p]).fit(train.X, train.y).predict(validation.X)
        worse[p] = min(np.mean(guesses[validation.y == c] == c) for c in ("bad", "good"))
    return max(worse, key=lambda p: worse[p])


bad_prior.rejects(0.25, "Raise the prior.")
bad_prior.rejects(0.7, "Lower the prior.")


@explain(
    "Where is the boundary?",
    r"""
    Two classes have one feature. Both are Gaussian with a standard deviation of 1. Class 0 has
    the mean $-1$, and class 1 has the mean $+1$. Their priors are $P_0$ and $P_1$.

    Show that the Bayes classifier's decision boundary is at $x = \tfrac12 \ln (P_0 / P_1)$. Then
    explain in words what happens to the boundary when class 1 becomes rare, and why.
    """,
    hints=[
        "At the boundary, prior times likelihood is the same for both classes.",
        "Take logarithms of both sides, and multiply out (x + 1)² and (x − 1)².",
    ],
    rubric=[
        "At the boundary, the two products of prior and likelihood are equal.",
        "After taking logarithms, the terms in $x^2$ cancel, and the equation is linear.",
        "When class 1 is rare, the boundary moves to the right, so it is predicted less often.",
        "A rare class needs a larger likelihood to make up for its small prior.",
    ],
)
def why_boundary_moves() -> None:
    r"""At the boundary, the two products of prior and likelihood are equal. The factor
    $1/\sqrt{2\pi}$ is on both sides, so it cancels. Taking logarithms gives

    $$\ln P_0 - \tfrac12 (x + 1)^2 = \ln P_1 - \tfrac12 (x - 1)^2.$$

    Since $(x + 1)^2 - (x - 1)^2 = 4x$, this becomes $\ln P_0 - \ln P_1 = 2x$. Therefore
    $x = \tfrac12 \ln (P_0 / P_1)$.

    With equal priors, the boundary is at 0, halfway between the means. When class 1 becomes rare,
    $P_0 / P_1$ grows, and the boundary moves to the right. Class 0 now has so many more examples
    that most of those just above 0 belong to it. We need a larger $x$, which is stronger evidence,
    before class 1 is the more probable.
    """
