"""Histograms and KDE.

You will calculate two densities by hand, and write a histogram and a kernel estimate in NumPy.
Then you will choose a bandwidth for real flowers, and set an alarm for a real geyser.
"""

from numbers import Real
from typing import Any

import numpy as np

from lecture_ml import KernelDensity, StandardScaler
from lecture_ml.chapters.ch16_kde import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import load_iris, load_old_faithful
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.histogram_bars,
    hints=[
        "The area of a bar is the share of the examples that fall in its bin.",
        "Divide each count by 10, and then by the width of that bin.",
    ],
    takeaway="The second bin holds the most examples, but the first has the most for its width, "
    "so its bar is the highest.",
)
def uneven_bars() -> Numbers:
    """The fullest bin is not the highest."""
    return {"values": [0, 1, 1, 2, 3, 4, 5, 5, 7, 9], "edges": [0, 2, 6, 10]}


@one_draw(
    kinds.kernel_estimate,
    hints=[
        "Find u = (3 - example) / 2 for each example. For one of them, K(u) is zero.",
        "Add up the values of K, and divide by n times h. All four examples count in n.",
    ],
    takeaway="The distant example adds nothing at this point, but its bump still has a quarter "
    "of the total area.",
)
def epanechnikov_density() -> Numbers:
    """One example is out of reach."""
    return {"values": [2, 3, 4, 8], "x": 3, "h": 2}


def values_and_edges(rng: Rng, size: int) -> Arguments:
    edges = np.cumsum(np.append(0, rng.integers(2, 5, 2 + size // 8)))
    return rng.integers(0, edges[-1], size + 2).astype(float), edges.astype(float)


@coding(
    "A histogram",
    """
    Write `histogram_heights(values, edges)`, which returns the height of each bar, as a density.
    The bins may differ in width. A bin holds its left edge but not its right one, and every
    value is in some bin. Do the counting yourself, without `np.histogram`.
    """,
    hints=[
        "`edges[:-1]` holds the left edges, `edges[1:]` the right, `np.diff(edges)` the widths.",
        "Compare `values[:, None]` with both, join the two tables with `&`, and sum the columns.",
    ],
    example=(np.array([0.0, 1.0, 2.0, 5.0]), np.array([0.0, 2.0, 6.0])),
    cases=values_and_edges,
)
def histogram_heights(values: Array, edges: Array) -> Array:
    """Return the density in each bin."""
    inside = (edges[:-1] <= values[:, None]) & (values[:, None] < edges[1:])  # a column a bin
    return inside.sum(axis=0) / (len(values) * np.diff(edges))


@histogram_heights.mistake("Those are the bins' probabilities. Divide each by its width.")
def _(values: Array, edges: Array) -> Array:
    return np.histogram(values, edges)[0] / len(values)


@histogram_heights.mistake("Your areas add up to n. Divide by the number of values too.")
def _(values: Array, edges: Array) -> Array:
    return np.histogram(values, edges)[0] / np.diff(edges)


@histogram_heights.mistake("You used the first bin's width for all of them. Each has its own.")
def _(values: Array, edges: Array) -> Array:
    return np.histogram(values, edges)[0] / (len(values) * (edges[1] - edges[0]))


@histogram_heights.mistake("A value on an edge is counted in two bins. Use `<` for the right edge.")
def _(values: Array, edges: Array) -> Array:
    inside = (edges[:-1] <= values[:, None]) & (values[:, None] <= edges[1:])
    return inside.sum(axis=0) / (len(values) * np.diff(edges))


def query_and_examples(rng: Rng, size: int) -> Arguments:
    X = rng.integers(0, 3, (size, 2 + size // 12)) / 2
    return rng.integers(0, 3, X.shape[1]) / 2, X, float(rng.choice([0.4, 0.5, 0.8]))


@coding(
    "Bumps in any dimension",
    r"""
    Write `density_at(x, X, h)`, the Gaussian kernel estimate at the point `x`. The table `X` has
    $n$ rows and $d$ features. Return the density itself, not its logarithm:

    $$
    \hat{p}(\mathbf{x}) = \frac{1}{n h^d} \sum_{i=1}^{n} \frac{e^{-r_i^2 / 2}}{(2\pi)^{d/2}} ,
    $$

    where $r_i$ is the Euclidean distance from `x` to row $i$, divided by $h$.
    """,
    hints=[
        "`n, d = X.shape`, and `np.linalg.norm(X - x, axis=1)` gives the n distances.",
        "Both h and the square root of 2π are raised to the power d.",
    ],
    example=(np.array([0.0, 0.0]), np.array([[0.0, 0.0], [0.5, 0.0]]), 0.5),
    cases=query_and_examples,
    takeaway="If you fit one such density to each class, you can use them as the likelihoods in "
    "a Bayesian classifier.",
)
def density_at(x: Array, X: Array, h: float) -> float:
    """Return the Gaussian kernel density of the rows of X, at the point x."""
    n, d = X.shape
    r = np.linalg.norm(X - x, axis=1) / h
    kernels = np.exp(-(r**2) / 2) / (2 * np.pi) ** (d / 2)
    return kernels.sum() / (n * h**d)


@density_at.mistake("You divided by h once. A bump is stretched in d directions: use `h**d`.")
def _(x: Array, X: Array, h: float) -> float:
    return density_at.reference(x, X, h) * h ** (len(x) - 1)


@density_at.mistake("√(2π) is the factor for one feature. With d features, raise it to the d.")
def _(x: Array, X: Array, h: float) -> float:
    return density_at.reference(x, X, h) * (2 * np.pi) ** ((len(x) - 1) / 2)


@density_at.mistake("Your bumps have a total volume of n. Divide by the number of examples.")
def _(x: Array, X: Array, h: float) -> float:
    return density_at.reference(x, X, h) * len(X)


def values_and_bandwidth(rng: Rng, size: int) -> Arguments:
    return rng.integers(0, 6, size + 1).astype(float), float(rng.choice([0.5, 1.5, 2]))


@coding(
    "Leave yourself out",
    """
    Write `left_out_densities(values, h)`, for one feature. For each of the values, return the
    density at that value of a Gaussian kernel estimate built from all the *other* values. If a
    value occurs twice, leave out only one copy at a time.
    """,
    hints=[
        "Make the (n, n) table of K(u) for every pair. Each value's own bump is on the diagonal.",
        "`np.fill_diagonal(table, 0)` removes those. How many bumps are left in each row?",
    ],
    example=(np.array([0.0, 1.0, 3.0]), 1.0),
    cases=values_and_bandwidth,
    edge_cases=[(np.array([1.0, 1.0, 4.0]), 0.5)],
    takeaway="The value with the lowest density is the most unusual. The mean of the logarithms "
    "of these densities is another score for choosing h.",
)
def left_out_densities(values: Array, h: float) -> Array:
    """Return the density that the other values give to each value."""
    u = (values[:, None] - values) / h
    kernels = np.exp(-(u**2) / 2) / np.sqrt(2 * np.pi)
    np.fill_diagonal(kernels, 0)  # leave out each value's own bump
    return kernels.sum(axis=1) / ((len(values) - 1) * h)


@left_out_densities.mistake("Each density still includes the value's own bump. Leave it out.")
def _(values: Array, h: float) -> Array:
    return np.exp(KernelDensity(h).fit(values[:, None]).score_samples(values[:, None]))


@left_out_densities.mistake("You divided by n, but each estimate is made of n - 1 bumps.")
def _(values: Array, h: float) -> Array:
    return left_out_densities.reference(values, h) * (len(values) - 1) / len(values)


@left_out_densities.mistake("A bump stretched by h has an area of h. Divide by h as well.")
def _(values: Array, h: float) -> Array:
    return left_out_densities.reference(values, h) * h


@left_out_densities.mistake("You divide by n - 1, but still add all n bumps. Drop the value's own.")
def _(values: Array, h: float) -> Array:
    own = 1 / (np.sqrt(2 * np.pi) * h)
    return left_out_densities.reference(values, h) + own / (len(values) - 1)


@left_out_densities.mistake("You left out equal values too. Compare positions, not values.")
def _(values: Array, h: float) -> Array:
    twins = (values[:, None] == values).sum(axis=1) - 1
    own = 1 / (np.sqrt(2 * np.pi) * h)
    return left_out_densities.reference(values, h) - twins * own / (len(values) - 1)


def petal_lengths() -> dict[str, Any]:
    petals = load_iris().select("petal length").X
    train, validation = petals[::2], petals[1::2]
    return locals()


def judge_bandwidth(h: Any, train: Array, validation: Array) -> str | None:
    if not isinstance(h, Real) or not 0 < float(h) < np.inf:
        return "Give the bandwidth as a positive number."
    tried = [float(h), *np.geomspace(0.02, 2, 41)]
    scores = [KernelDensity(w).fit(train).score_samples(validation).mean() for w in tried]
    if scores[0] >= max(scores) - 0.03:
        return None
    advice = "wider" if tried[0] < tried[np.argmax(scores)] else "narrower"
    return f"The validation flowers get a mean log density of {scores[0]:.2f}. Try {advice} bumps."


@decision(
    "A bandwidth for the petals",
    """
    The petal lengths of the irises have a narrow peak far from the rest, which misleads the rule
    of thumb. They were measured to a tenth of a centimetre, and the ties make `bandwidth="cv"`
    give a warning. Choose for yourself. Fit Gaussian kernel estimates to `train`, and set
    `petal_bandwidth` to an h whose mean log-likelihood on `validation` is within 0.03 of the best
    possible score.
    """,
    hints=[
        "`KernelDensity(h).fit(train).score_samples(validation).mean()` scores one bandwidth.",
        "Try values that grow by a constant factor, such as `np.geomspace(0.02, 2, 21)`.",
    ],
    given=petal_lengths,
    judge=judge_bandwidth,
    takeaway="A few validation lengths are not in the training set. Very narrow bumps give them "
    "a density near zero, and so a very low logarithm. This is why the ties do not "
    "mislead the score here.",
)
def petal_bandwidth(train: Array, validation: Array) -> float:
    """Narrow bumps leave some validation flowers in the gaps, and wide ones flatten the peak of
    short petals. Take the best score between the two.
    """
    tried = np.geomspace(0.02, 2, 21)
    scores = [KernelDensity(h).fit(train).score_samples(validation).mean() for h in tried]
    return float(tried[np.argmax(scores)])


petal_bandwidth.rejects(0.02, "Try wider bumps.")
petal_bandwidth.rejects(0.8, "Try narrower bumps.")
petal_bandwidth.rejects("silverman", "positive number")


def geyser_records() -> dict[str, Any]:
    records = load_old_faithful().X
    scaler = StandardScaler().fit(records[:136])
    model = KernelDensity(0.25).fit(scaler.transform(records[:136]))
    genuine = scaler.transform(records[136:])
    faulty = scaler.transform([[1.8, 80], [4.6, 55], [2.3, 85], [4.0, 56], [5.6, 70]])
    return locals()


def judge_alarm(level: Any, model: KernelDensity, genuine: Array, faulty: Array) -> str | None:
    if not isinstance(level, Real) or np.isnan(float(level)):
        return "Give the level as one number."
    if missed := np.sum(model.score_samples(faulty) >= float(level)):
        return f"The alarm misses {missed} of the {len(faulty)} faulty records. Raise the level."
    if (false := np.sum(model.score_samples(genuine) < float(level))) > 3:
        return f"That gives {false} false alarms. Lower the level; it is a log, so may be negative."
    return None


@decision(
    "An alarm for the geyser",
    """
    An instrument at Old Faithful sometimes records wrongly. `model` is a density that was fitted
    to the first half of the eruptions, and `genuine` holds the second half. `faulty` holds five
    simulated faulty records.

    An alarm rings when a record's **log** density is below a certain level. Set
    `alarm_level` so that it rings for all five faulty records, and for at most 3 genuine ones.
    """,
    hints=[
        "`model.score_samples(faulty)` gives the log densities. The level must be above them all.",
        "Sort the log densities of `genuine`, and look at the lowest few.",
    ],
    given=geyser_records,
    judge=judge_alarm,
    takeaway="The density was fitted without any faulty examples, so it can also detect kinds "
    "of fault that nobody has seen before.",
)
def alarm_level(model: KernelDensity, genuine: Array, faulty: Array) -> float:
    """Any level above the most plausible faulty record, and no higher than the fourth-lowest
    genuine one, will do. Halfway leaves some room on both sides.
    """
    highest_faulty = model.score_samples(faulty).max()
    fourth_genuine = np.sort(model.score_samples(genuine))[3]
    return float(highest_faulty + fourth_genuine) / 2


alarm_level.rejects(-50, "Raise the level.")
alarm_level.rejects(0.01, "Lower the level")


@explain(
    "Why leave one out?",
    r"""
    A friend chooses the bandwidth by the mean of $\ln \hat{p}(x_i)$ over the same $n$ examples that
    the estimate was built from. There is one feature, and the kernel is Gaussian. Show that this
    score grows without limit as $h$ shrinks. Why does leaving each example out solve the problem,
    and when does it not?
    """,
    hints=[
        "In the sum for the density at an example, look at the term for that same example.",
        "No other term is negative. What happens to this one term as h shrinks?",
    ],
    rubric=[
        r"An example's own bump gives $\hat{p}(x_i) \ge K(0) / (n h)$.",
        "This grows without limit as $h$ shrinks, so the score prefers ever narrower spikes.",
        "Without its own bump, the density at an example goes to zero as $h$ shrinks.",
        "That fails if each example has an equal copy, whose bump stays in the same place.",
    ],
)
def why_leave_out() -> None:
    r"""The sum for $\hat{p}(x_i)$ includes a term for $x_i$ itself, in which $u = 0$. No term is
    negative, so $\hat{p}(x_i) \ge K(0) / (n h)$. This is true for every example, so the score is
    at least $\ln K(0) - \ln n - \ln h$. As $h$ goes to zero, $-\ln h$ grows without limit. The
    friend will choose the smallest $h$ that they try, and get a spike on each example.

    If we leave $x_i$ out, only the bumps of the other examples remain. As they become very narrow,
    they no longer reach $x_i$. Its density goes to zero, and the logarithm becomes very negative.
    So the score now rejects a bandwidth that is too small.

    This does not work if every value occurs at least twice, as can happen after rounding. The
    bump of an equal copy then takes the place of the bump that we left out.
    """
