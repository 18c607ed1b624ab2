"""Histograms and KDE.

You will work out two densities with a pencil, write a histogram and a kernel estimate in NumPy,
and then choose a bandwidth for real flowers and set an alarm for a real geyser.
"""

from numbers import Real
from typing import Any

import numpy as np

from lecture_ml import KernelDensity, StandardScaler
from lecture_ml.chapters.ch16_kde import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import load_iris, load_old_faithful
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.histogram_bars,
    hints=[
        "The area of a bar is the share of the examples that fall in its bin.",
        "Divide each count by 10, and then by the width of that bin.",
    ],
    takeaway="The second bin holds the most examples, but the first is the most crowded.",
)
def uneven_bars() -> Numbers:
    """The fullest bin is not the highest."""
    return {"values": [0, 1, 1, 2, 3, 4, 5, 5, 7, 9], "edges": [0, 2, 6, 10]}


@one_draw(
    kinds.kernel_estimate,
    hints=[
        "Find u = (3 - example) / 2 for each example. One of them is out of reach.",
        "Add up the values of K, and divide by n times h. All four examples count in n.",
    ],
    takeaway="The distant example adds nothing here, but it keeps its quarter of the area.",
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
    takeaway="Fit one such density to each class, and you have likelihoods for a Bayes classifier.",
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
    value occurs twice, its twin stays in.
    """,
    hints=[
        "Make the (n, n) table of K(u) for every pair. Each value's own bump is on the diagonal.",
        "`np.fill_diagonal(table, 0)` removes those. How many bumps are left in each row?",
    ],
    example=(np.array([0.0, 1.0, 3.0]), 1.0),
    cases=values_and_bandwidth,
    edge_cases=[(np.array([1.0, 1.0, 4.0]), 0.5)],
    takeaway="The lowest of these marks the strangest value. Their mean log can be used to pick h.",
)
def left_out_densities(values: Array, h: float) -> Array:
    """Return the density that the other values give to each value."""
    u = (values[:, None] - values) / h
    kernels = np.exp(-(u**2) / 2) / np.sqrt(2 * np.pi)
    np.fill_diagonal(kernels, 0)  # leave out each value's own bump
    return kernels.sum(axis=1) / ((len(values) - 1) * h)


@left_out_densities.mistake("Each value still stands on its own bump. Leave that one out.")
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


@left_out_densities.mistake("You left out the twins too. Compare positions, not values.")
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
    that any h can do.
    """,
    hints=[
        "`KernelDensity(h).fit(train).score_samples(validation).mean()` scores one bandwidth.",
        "Try values that grow by a constant factor, such as `np.geomspace(0.02, 2, 21)`.",
    ],
    given=petal_lengths,
    judge=judge_bandwidth,
    takeaway="A few validation petals have no twin, and the logarithm punishes spikes that miss.",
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
        return f"That lets through {missed} of the {len(faulty)} faulty records. Raise the level."
    if (false := np.sum(model.score_samples(genuine) < float(level))) > 3:
        return f"That gives {false} false alarms. Lower the level; it is a log, so may be negative."
    return None


@decision(
    "An alarm for the geyser",
    """
    A logger at Old Faithful sometimes garbles a record. `model` is a density fitted to the first
    half of the eruptions, and `genuine` holds the second half. `faulty` holds five simulated
    garbled records. An alarm rings when a record's **log** density is below a certain level. Set
    `alarm_level` so that it rings for all five faulty records, and for at most 3 genuine ones.
    """,
    hints=[
        "`model.score_samples(faulty)` gives the log densities. The level must be above them all.",
        "Sort the log densities of `genuine`, and look at the lowest few.",
    ],
    given=geyser_records,
    judge=judge_alarm,
    takeaway="The density needed no faulty examples, so it can catch faults of a kind never seen.",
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
