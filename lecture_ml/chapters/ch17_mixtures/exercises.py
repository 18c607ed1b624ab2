"""Gaussian mixtures.

You will calculate an E-step, an M-step and a BIC by hand. Then you will write both steps in NumPy,
and fit mixtures to athletes and irises.
"""

from typing import Any

import numpy as np

from lecture_ml import GaussianMixture, KMeans, StandardScaler
from lecture_ml.chapters.ch17_mixtures import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import load_athletes, load_iris
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.share_an_example,
    hints=[
        "The height of a component is its weight multiplied by its density.",
        "Calculate both heights. What share of their sum is the first one?",
    ],
    takeaway="The first density is twice as high here, but the second component is chosen three "
    "times as often.",
)
def first_responsibility() -> Numbers:
    """The higher Gaussian has the smaller weight."""
    return {"weight": 0.25, "densities": [0.16, 0.08]}


@one_draw(
    kinds.refit_a_component,
    hints=[
        "Add up the responsibilities. That is how many members the component has.",
        "For the mean, multiply each example by its responsibility. Add the results, and divide "
        "by the number of members.",
        "For the variance, do the same with the squared distances from the new mean.",
    ],
    takeaway="If every responsibility is 0 or 1, these are the ordinary share, mean and "
    "variance of a group.",
)
def refitted_component() -> Numbers:
    """One whole member and two halves."""
    return {"values": [0, 2, 4, 8, 11], "shares": [1, 0.5, 0.5, 0, 0]}


@one_draw(
    kinds.bic_by_hand,
    hints=[
        "Count the free weights, the entries of the means, and those of the covariances.",
        "A 3 × 3 covariance matrix is symmetric, so it has 6 different entries.",
        "The BIC is -2 times the log-likelihood, plus ln n for each parameter.",
    ],
    takeaway="A third component would add 10 parameters, so it would lower the BIC only if it "
    "raised ln L by more than 23.",
)
def mixture_bic() -> Numbers:
    """Two components on three features."""
    return {"k": 2, "d": 3, "n": 100, "log_likelihood": -400}


def values_and_mixture(rng: Rng, size: int) -> Arguments:
    k = 2 if size < 8 else 3
    weights = rng.permutation([0.25, 0.75] if k == 2 else [0.2, 0.3, 0.5])
    means, sigmas = rng.permutation(10)[:k], rng.permutation([2, 3, 4])[:k]
    return rng.integers(0, 10, size + 2).astype(float), weights, 1.0 * means, 1.0 * sigmas


@coding(
    "The E-step",
    r"""
    Write `expectation_step(x, weights, means, sigmas)` for one feature. `x` holds $n$ values, and
    the other three arrays hold the weight, mean and standard deviation of each of $k$ components.
    Return the responsibilities, with shape $(n, k)$. The Gaussian density is

    $$\frac{1}{\sqrt{2\pi}\,\sigma} \exp\left(-\frac{(x - m)^2}{2\sigma^2}\right).$$
    """,
    hints=[
        "`(x[:, None] - means) / sigmas` has shape (n, k).",
        "Turn that into densities, and multiply by the weights.",
        "Divide each row by its sum, which is `a.sum(axis=1, keepdims=True)` for a table `a`.",
    ],
    example=(
        np.array([0.0, 2.0, 4.0]),
        np.array([0.25, 0.75]),
        np.array([0.0, 4.0]),
        np.array([2.0, 2.0]),
    ),
    cases=values_and_mixture,
    takeaway="Each row's sum was p(x). Add up their logarithms, and you have the log-likelihood.",
)
def expectation_step(x: Array, weights: Array, means: Array, sigmas: Array) -> Array:
    """Return each component's responsibility for each value."""
    z = (x[:, None] - means) / sigmas  # shape (n, k)
    a = weights * np.exp(-(z**2) / 2) / (np.sqrt(2 * np.pi) * sigmas)
    return a / a.sum(axis=1, keepdims=True)


@expectation_step.mistake("You left out the weights. Multiply each density by its weight.")
def _(x: Array, weights: Array, means: Array, sigmas: Array) -> Array:
    return expectation_step.reference(x, np.ones(len(weights)), means, sigmas)


@expectation_step.mistake("A wider Gaussian is also lower. Divide each density by its sigma.")
def _(x: Array, weights: Array, means: Array, sigmas: Array) -> Array:
    return expectation_step.reference(x, weights * sigmas, means, sigmas)


@expectation_step.mistake("These are weights times densities. Divide each row by its sum.")
def _(x: Array, weights: Array, means: Array, sigmas: Array) -> Array:
    z = (x[:, None] - means) / sigmas
    return weights * np.exp(-(z**2) / 2) / (np.sqrt(2 * np.pi) * sigmas)


@expectation_step.mistake(
    "Your columns add up to 1, but each example's row must add up to 1. Sum with `axis=1`."
)
def _(x: Array, weights: Array, means: Array, sigmas: Array) -> Array:
    a = np.exp(-(((x[:, None] - means) / sigmas) ** 2) / 2)
    return a / a.sum(axis=0)


def values_and_shares(rng: Rng, size: int) -> Arguments:
    shares = [0.2, 0.8] if size < 8 else [0.1, 0.2, 0.7]
    r = np.array([shares, shares[::-1], *(rng.permutation(shares) for _ in range(size))])
    return rng.permutation(size + 8)[: len(r)].astype(float), r


@coding(
    "The M-step",
    """
    Write `maximisation_step(x, r)`. `x` holds $n$ values, and `r` their responsibilities, with
    shape $(n, k)$. Return `weights, means, sigmas`: three arrays of length $k$, the last of which
    holds the standard deviations.
    """,
    hints=[
        "`r.sum(axis=0)` is the number of members of each component.",
        "`x @ r` adds up responsibility times value, for every component at once.",
        "Multiply `(x[:, None] - means) ** 2` by `r`, and add up each column. Divide by the "
        "number of members, and take the square root.",
    ],
    example=(np.array([0.0, 3.0, 9.0]), np.array([[1.0, 0.0], [0.5, 0.5], [0.0, 1.0]])),
    cases=values_and_shares,
    takeaway="Call this and `expectation_step` in turn, and you have EM.",
)
def maximisation_step(x: Array, r: Array) -> tuple[Array, Array, Array]:
    """Return the weights, means and standard deviations that these responsibilities give."""
    members = r.sum(axis=0)
    means = x @ r / members
    variances = (r * (x[:, None] - means) ** 2).sum(axis=0) / members
    return members / len(x), means, np.sqrt(variances)


@maximisation_step.mistake("Your third array holds the variances. Take their square roots.")
def _(x: Array, r: Array) -> tuple[Array, Array, Array]:
    weights, means, sigmas = maximisation_step.reference(x, r)
    return weights, means, sigmas**2


@maximisation_step.mistake("Your weights are numbers of members. Divide them by `len(x)`.")
def _(x: Array, r: Array) -> tuple[Array, Array, Array]:
    weights, means, sigmas = maximisation_step.reference(x, r)
    return weights * len(x), means, sigmas


@maximisation_step.mistake("Divide each variance by the component's members, not by `len(x)`.")
def _(x: Array, r: Array) -> tuple[Array, Array, Array]:
    weights, means, sigmas = maximisation_step.reference(x, r)
    return weights, means, sigmas * np.sqrt(weights)


def athlete_bodies() -> dict[str, Any]:
    X = load_athletes().select("weight", "lean body mass").X
    return locals()


def judge_groups(labels: Any, X: Array) -> str | None:
    if np.shape(labels) != (len(X),) or len(np.unique(labels)) != 2:
        return f"Give {len(X)} labels, one for each athlete, with two different values."
    first = np.asarray(labels) == np.asarray(labels)[0]
    share = np.mean(first == (load_athletes("sex").y == "female"))
    if (agreement := max(share, 1 - share)) >= 0.9:
        return None
    return f"Your groups match sex for {agreement:.0%}. Can your components tilt? Try more starts."


@decision(
    "Two slanting clouds",
    """
    `X` holds the weight and lean body mass of 202 athletes. Even after standardising, $k$-means
    divides them into the light and the heavy, rather than into women and men. The two features
    are strongly correlated, as `np.corrcoef(X.T)` will show you. What shape does that give a cloud?

    Set `athlete_components` to 202 labels, of two values, that match sex for at least 90% of
    the athletes. Use `X` alone: the checker knows who is who.
    """,
    hints=[
        "The two clouds are long and thin, and they lie side by side, both tilted in the same "
        "direction.",
        "Which covariance types can tilt? Give `GaussianMixture` one of them, and several starts.",
        "`fit_predict` returns the most responsible component for each row.",
    ],
    given=athlete_bodies,
    judge=judge_groups,
    takeaway="Rescaling the features cannot make a tilted cloud round, but a full covariance "
    "matrix can describe the tilt.",
)
def athlete_components(X: Array) -> Array:
    """At any one weight, men have more lean mass, so the sexes form two thin, slanting bands.
    Full covariances can lie along them.
    """
    return GaussianMixture(2, "full", n_init=10, random_state=0).fit_predict(X)


@athlete_components.mistake("These are the clusters of k-means, which expects round clouds.")
def _(X: Array) -> Array:
    return KMeans(2, n_init=10, random_state=0).fit_predict(StandardScaler().fit_transform(X))


athlete_components.rejects([0, 1] * 101, "Can your components tilt?")
athlete_components.rejects([0, 1], "one for each athlete")


def iris_candidates() -> dict[str, Any]:
    X, types = load_iris().X, ["spherical", "diag", "tied", "full"]
    return locals()


def judge_mixture(answer: Any, X: Array, types: list[str]) -> str | None:
    candidates = [(k, kind) for k in range(1, 5) for kind in types]
    if not isinstance(answer, tuple | list) or tuple(answer) not in candidates:
        return 'Give k, from 1 to 4, and then a covariance type, as in `(1, "diag")`.'
    bics = {c: GaussianMixture(*c, n_init=3, random_state=0).fit(X).bic(X) for c in candidates}
    if (gap := bics[tuple(answer)] - min(bics.values())) <= 10:
        return None
    return f"Another candidate's BIC is lower by {gap:.0f}. Lower is better."


@decision(
    "A mixture for the irises",
    """
    `X` holds the four measurements of the irises. Compare mixtures of 1 to 4 components, of each
    of the four covariance `types`, with three starts each. Set `iris_mixture` to a pair such as
    `(1, "diag")` that BIC supports: none of the others may beat it by more than 10. Is there only
    one such pair?
    """,
    hints=[
        "`GaussianMixture(k, kind, n_init=3, random_state=0).fit(X).bic(X)` scores one candidate.",
        "Print all sixteen. The BIC already includes the penalty for having more parameters.",
    ],
    given=iris_candidates,
    judge=judge_mixture,
    takeaway="Two full components have the lowest BIC, and three are only 7 higher. Two of the "
    "species together look almost like one Gaussian, so BIC cannot clearly separate "
    "them.",
)
def iris_mixture(X: Array, types: list[str]) -> tuple[int, str]:
    """The measurements are strongly correlated, and setosa's cloud has a different shape from
    the rest, so full covariances are worth their extra parameters.
    """
    bics = {}
    for kind in types:
        for k in range(1, 5):
            bics[k, kind] = GaussianMixture(k, kind, n_init=3, random_state=0).fit(X).bic(X)
            print(kind, k, round(bics[k, kind], 1))
    return min(bics, key=lambda pair: bics[pair])


iris_mixture.wrong((1, "spherical"), "That has the highest BIC. You want the lowest.")
iris_mixture.rejects((4, "full"), "Lower is better")
iris_mixture.rejects(3, "and then a covariance type")


@explain(
    "Two identical components",
    r"""
    Someone starts EM on one feature with two components that have the same mean and the same
    variance. Their weights are $\alpha_1$ and $\alpha_2$. Show that the two means are still equal
    after one round, and so are the two variances. What does this tell you about how to start EM?
    """,
    hints=[
        "Write down the responsibility of component 1. What cancels?",
        "Put that responsibility into the M-step's formula for the mean.",
    ],
    rubric=[
        r"The densities cancel, so $r_{ic} = \alpha_c$ for every example.",
        "All examples then count equally, so each component gets the data's mean and variance.",
        "The same happens in every later round, so the components must start differently.",
    ],
)
def identical_components() -> None:
    r"""Both components have the same density $N_i$ at example $i$. The weights add up to 1, so the
    E-step gives $r_{ic} = \alpha_c N_i / (\alpha_1 N_i + \alpha_2 N_i) = \alpha_c$. This is the
    same for every example.

    In the M-step, $n_c = n \alpha_c$, so the new mean is
    $m_c = \sum_i \alpha_c x_i / (n \alpha_c) = \sum_i x_i / n$. This is the mean of all the data,
    for both components. The weight cancels from the variance in the same way, so both components
    get the variance of all the data.

    The components are identical again, so the argument applies to every later round. The mixture
    is never more than a single Gaussian. EM can increase a difference between the components, but
    it cannot create one. We must start them differently, for example at the centres of $k$-means.
    """
