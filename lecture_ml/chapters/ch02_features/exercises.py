"""Features.

You will score and standardise a feature with a pencil, do the same for whole tables in NumPy, and
then choose a pair of measurements for real athletes.
"""

from typing import Any

import numpy as np

from lecture_ml.chapters.ch02_features import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import Dataset, load_athletes
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.score_a_feature,
    hints=[
        "The grasshoppers' mean is 3, so their deviations are -2, -2, 2 and 2.",
        "Their variance is the mean of 4, 4, 4 and 4. Now do the katydids.",
    ],
    takeaway="Legs would rank between the abdomen, at 12.9, and the antenna, at 2.8.",
)
def leg_score() -> Numbers:
    """The variances are whole numbers."""
    return {"hoppers": [1, 1, 5, 5], "katydids": [8, 8, 10, 10]}


@one_draw(
    kinds.standardise_a_newcomer,
    hints=[
        "Take each feature's mean and standard deviation from the two training rows alone.",
        "For height they are 170 and 10. Subtract the first, and divide by the second.",
    ],
    takeaway="Here, 8 kg below the mean is more unusual than 15 cm above it.",
)
def newcomer_standardised() -> Numbers:
    """The larger difference becomes the smaller z-score."""
    return {"heights": [160, 180, 185], "weights": [60, 68, 56]}


def words_and_categories(rng: Rng, size: int) -> Arguments:
    categories = rng.permutation(["green", "brown", "grey", "red", "other"])[: rng.integers(3, 6)]
    return rng.choice(categories, size), categories


@coding(
    "Words into columns",
    """
    Write `one_hot_table(values, categories)`. Both are arrays of words. Return a table with a row
    for each value and a column for each category, in the order given. An entry is 1 where the
    value is that category, and 0 elsewhere. A category keeps its column even if no value has it.
    """,
    hints=[
        "Start from `np.zeros((len(values), len(categories)))`, and fill it in with two loops.",
        "Or use no loop: `values[:, None] == categories` compares each value with each category.",
    ],
    example=(np.array(["grey", "green", "grey", "grey"]), np.array(["green", "brown", "grey"])),
    cases=words_and_categories,
    takeaway="With the categories fixed in advance, training and test tables get the same columns.",
)
def one_hot_table(values: Array, categories: Array) -> Array:
    """Return a 0/1 table of shape (len(values), len(categories))."""
    return (values[:, None] == categories).astype(int)


@one_hot_table.mistake(
    "Your rows and columns are swapped. Each value needs a row, and each category a column."
)
def _(values: Array, categories: Array) -> Array:
    return (categories[:, None] == values).astype(int)


@one_hot_table.mistake("You took the columns from the values. Use `categories`, in its own order.")
def _(values: Array, categories: Array) -> Array:
    return (values[:, None] == np.unique(values)).astype(int)


@one_hot_table.mistake("You numbered the categories, which invents an order. Give each a column.")
def _(values: Array, categories: Array) -> Array:
    return (values[:, None] == categories).argmax(axis=1)


def small_table(rng: Rng, size: int) -> Arguments:
    columns = [rng.permutation(30)[: size + 1] * unit for unit in (1.0, 10.0)]
    return (np.column_stack(columns),)


@coding(
    "Standardise a table",
    """
    Write `standard_units(X)`, which returns the training table `X` with every feature
    standardised: each column should have a mean of 0 and a standard deviation (`np.std`) of 1.
    No column is constant.
    """,
    hints=[
        "`X.mean(axis=0)` gives one mean for each column, and `X.std(axis=0)` works the same way.",
        "NumPy applies a row of means to every row of `X`. Use brackets to subtract first.",
    ],
    example=(np.array([[160.0, 60.0], [180.0, 68.0]]),),
    cases=small_table,
)
def standard_units(X: Array) -> Array:
    """Return X with each column in standard deviations from its mean."""
    return (X - X.mean(axis=0)) / X.std(axis=0)


@standard_units.mistake("You took one mean and one `std` for the whole table. Use `axis=0`.")
def _(X: Array) -> Array:
    return (X - X.mean()) / X.std()


@standard_units.mistake("You divided by the variance. Divide by its square root, `std`.")
def _(X: Array) -> Array:
    return (X - X.mean(axis=0)) / X.var(axis=0)


@standard_units.mistake("Division comes before subtraction. Put brackets around `X - mean`.")
def _(X: Array) -> Array:
    return X - X.mean(axis=0) / X.std(axis=0)


def two_classes(rng: Rng, size: int) -> Arguments:
    y = rng.permutation(np.arange(size + 2) % 2)
    columns = [rng.permutation(30)[: len(y)] + y * shift for shift in (40.0, 0.0)]
    return np.column_stack(columns), y


@coding(
    "Score every feature",
    r"""
    Write `feature_scores(X, y)`. The labels `y` are 0 and 1. Return an array with Fisher's score,
    $(m_1 - m_0)^2 / (s_0^2 + s_1^2)$, for each column of `X`. Use `np.var` for the variances.
    """,
    hints=[
        "`X[y == 0]` is the table of the examples in class 0.",
        "Take each class's `.mean(axis=0)` and `.var(axis=0)`, and put them in the formula.",
    ],
    example=(np.array([[1.0, 2.0], [3.0, 6.0], [7.0, 4.0], [9.0, 8.0]]), np.array([0, 0, 1, 1])),
    cases=two_classes,
    takeaway="Your function can now score any number of features in one call.",
)
def feature_scores(X: Array, y: Array) -> Array:
    """Return Fisher's score for each feature."""
    a, b = X[y == 0], X[y == 1]
    return (a.mean(axis=0) - b.mean(axis=0)) ** 2 / (a.var(axis=0) + b.var(axis=0))


@feature_scores.mistake("You added the standard deviations. Add the variances.")
def _(X: Array, y: Array) -> Array:
    a, b = X[y == 0], X[y == 1]
    return (a.mean(axis=0) - b.mean(axis=0)) ** 2 / (a.std(axis=0) + b.std(axis=0))


@feature_scores.mistake("The gap between the means must be squared.")
def _(X: Array, y: Array) -> Array:
    a, b = X[y == 0], X[y == 1]
    return (a.mean(axis=0) - b.mean(axis=0)) / (a.var(axis=0) + b.var(axis=0))


@feature_scores.mistake(
    "You combined all the columns into one score. Use `axis=0` for each mean and variance."
)
def _(X: Array, y: Array) -> Array:
    a, b = X[y == 0], X[y == 1]
    return (a.mean() - b.mean()) ** 2 / (a.var() + b.var())


@feature_scores.mistake(
    "You divided by the first variance only. Put brackets around the sum of the variances."
)
def _(X: Array, y: Array) -> Array:
    a, b = X[y == 0], X[y == 1]
    return (a.mean(axis=0) - b.mean(axis=0)) ** 2 / a.var(axis=0) + b.var(axis=0)


def training_athletes() -> dict[str, Any]:
    train = load_athletes("sex").rows(slice(0, None, 2))
    women, men = train.only("female").X, train.only("male").X
    return locals()


def judge_pair(pair: Any, train: Dataset) -> str | None:
    if not isinstance(pair, tuple | list) or len(pair) != 2:
        return 'Give two names from `train.feature_names`, as in `["height", "weight"]`.'
    chosen = train.select(*pair)
    scores = feature_scores.reference(chosen.X, chosen.y == "male")
    if scores.min() < 1.5:
        return f"By itself, {pair[scores.argmin()]} scores only {scores.min():.2f}."
    if abs(r := np.corrcoef(chosen.X.T)[0, 1]) > 0.7:
        return f"Both are good, but with a correlation of {r:.2f} they repeat each other."
    return None


@decision(
    "Two measurements worth making",
    """
    A laboratory will make just two measurements on each athlete, to tell women from men. The cell
    gives you `train`, with eleven features of 101 athletes at the Australian Institute of Sport.

    Set `two_measurements` to a list of two names from `train.feature_names`. Each must have a
    Fisher score of at least 1.5, and they must not repeat each other: their correlation over all
    of `train` must lie between $-0.7$ and $0.7$. For two columns `a` and `b`, the correlation is
    `np.corrcoef(a, b)[0, 1]`.
    """,
    hints=[
        "Score all the features first, from `women` and `men`. Five of them qualify.",
        "`train.column(name)` gives one feature. Three of the five are all about red blood cells.",
    ],
    given=training_athletes,
    judge=judge_pair,
    takeaway="A second feature helps most when it gives information that the first does not.",
)
def two_measurements(train: Dataset, women: Array, men: Array) -> list[str]:
    """Take the best feature, and of the other good ones, the least correlated with it."""
    scores = (women.mean(axis=0) - men.mean(axis=0)) ** 2 / (women.var(axis=0) + men.var(axis=0))
    best = scores.argmax()
    likeness = np.abs(np.corrcoef(train.X.T)[best])
    partner = min(np.flatnonzero(scores >= 1.5), key=lambda j: likeness[j])
    return [train.feature_names[best], train.feature_names[partner]]


two_measurements.rejects(["haematocrit", "haemoglobin"], "repeat each other")
two_measurements.rejects(["body fat", "white cell count"], "white cell count scores only")


@explain(
    "Why standardising keeps the score",
    r"""
    We replace every value $x$ of a feature by $a x + c$, where $a$ and $c$ are fixed numbers and
    $a$ is not zero. Show that Fisher's score,

    $$J = \frac{(m_1 - m_0)^2}{s_0^2 + s_1^2},$$

    does not change. Then explain why standardising a feature cannot change its score.
    """,
    hints=[
        "What happens to each class mean? What then happens to the gap between the means?",
        "A deviation is a value minus its class mean. What happens to it, and to its square?",
    ],
    rubric=[
        "Each mean $m$ becomes $a m + c$, so $c$ cancels in the gap, and the squared gap is "
        "multiplied by $a^2$.",
        "Each deviation is multiplied by $a$, so both variances are multiplied by $a^2$, which "
        "cancels in the fraction.",
        r"Standardising is a change of this form, with $a = 1 / \sigma$ and $c = -\mu / \sigma$.",
    ],
)
def score_without_units() -> None:
    r"""The class means become $a m_0 + c$ and $a m_1 + c$. When we subtract one from the other,
    $c$ cancels, and the gap becomes $a (m_1 - m_0)$. So the top of the fraction is multiplied by
    $a^2$.

    A deviation $x - m$ becomes $(a x + c) - (a m + c) = a (x - m)$. A variance is the mean of the
    squared deviations, so each variance is multiplied by $a^2$. The bottom of the fraction is
    therefore multiplied by $a^2$ too, and $J$ stays the same.

    Standardising replaces $x$ by $(x - \mu) / \sigma$, with the same $\mu$ and $\sigma$ for both
    classes. This is $a x + c$ with $a = 1 / \sigma$ and $c = -\mu / \sigma$, so it cannot change
    the score.
    """
