"""Minimum distance.

You will find discriminants and a boundary with a pencil, build the classifier in NumPy, and
then find measurements of real athletes that suit it.
"""

from typing import Any

import numpy as np

from lecture_ml import MinimumDistanceClassifier
from lecture_ml.chapters.ch06_minimum_distance import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import Dataset, load_athletes
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.class_discriminants,
    hints=["For the first class, m · x is 0 × 3 + 2 × 3.", "Its squared length is 0² + 2²."],
    takeaway="The second class wins, though the third has by far the largest m · x.",
)
def three_discriminants() -> Numbers:
    """The longest mean is not the nearest."""
    return {"means": [(0, 2), (4, 2), (6, 6)], "query": (3, 3)}


@one_draw(
    kinds.bisector_of_means,
    hints=["Average each class first.", "The point halfway between the means must score zero."],
    takeaway="The line depends only on the two means, so it does not matter that one class has "
    "more examples.",
)
def bisector_by_hand() -> Numbers:
    """The classes differ in size."""
    return {"zeros": [(0, 1), (2, 3)], "ones": [(4, 4), (5, 2), (6, 6)]}


def labelled_rows(rng: Rng, size: int) -> Arguments:
    y = rng.permutation(np.arange(size + 3) % (2 if size < 5 else 3))
    return rng.integers(0, 10, (len(y), 2 if size < 8 else 4)).astype(float), y


@coding(
    "The prototypes",
    """
    Write `mean_of_each_class(X, y)`. The labels in `y` are 0, 1, 2 and so on, and each occurs at
    least once. Return an array with one row for each class, in that order, holding its mean.
    """,
    hints=["`X[y == c]` holds the rows of class c.", "`.mean(axis=0)` averages each column."],
    example=(np.array([[4.0, 4.0], [0.0, 1.0], [6.0, 2.0], [2.0, 3.0]]), np.array([1, 0, 1, 0])),
    cases=labelled_rows,
    takeaway="Computing these means is the whole of the training.",
)
def mean_of_each_class(X: Array, y: Array) -> Array:
    """Return the class means, of shape (K, d)."""
    return np.array([X[y == c].mean(axis=0) for c in np.unique(y)])


@mean_of_each_class.mistake("You got one number for each class. Average with `axis=0`.")
def _(X: Array, y: Array) -> Array:
    return np.array([X[y == c].mean() for c in np.unique(y)])


@mean_of_each_class.mistake("You divided by the number of all rows. Use the size of the class.")
def _(X: Array, y: Array) -> Array:
    return np.array([X[y == c].sum(axis=0) / len(X) for c in np.unique(y)])


@mean_of_each_class.mistake("You made a row for each example. Loop over `np.unique(y)`, not `y`.")
def _(X: Array, y: Array) -> Array:
    return np.array([X[y == c].mean(axis=0) for c in y])


def means_and_queries(rng: Rng, size: int) -> Arguments:
    means = np.column_stack([rng.permutation(10)[:3], rng.integers(0, 10, 3)]).astype(float)
    return means, rng.integers(0, 10, (size + 3, 2)).astype(float)


def any_nearest(got: Any, expected: Array, M: Array, X: Array) -> bool:
    reach = [((X - M[np.asarray(rows)]) ** 2).sum(axis=1) for rows in (got, expected)]
    return np.shape(got) == expected.shape and min(got) >= 0 and np.allclose(*reach)


@coding(
    "The nearest mean",
    """
    Write `nearest_prototype(M, X)`. Row `c` of `M` is the mean of class `c`. For each row of `X`,
    return the number of the class whose mean is nearest. Use distances or discriminants, and
    if two means are equally near, return either.
    """,
    hints=[
        "`X @ M.T` holds m · x for every query (row) and class (column).",
        "Subtract `(M**2).sum(axis=1) / 2`, then take `argmax` along each row.",
    ],
    example=(np.array([[0.0, 2.0], [4.0, 2.0], [6.0, 6.0]]), np.array([[3.0, 3.0], [1.0, 1.0]])),
    cases=means_and_queries,
    accept=any_nearest,
    takeaway="A query needs only one distance for each class, however many training examples there "
    "were.",
)
def nearest_prototype(M: Array, X: Array) -> Array:
    """Return the number of the nearest mean for each row of X."""
    return (X @ M.T - (M**2).sum(axis=1) / 2).argmax(axis=1)


@nearest_prototype.mistake(
    "The intercept is missing, so classes whose means have large values win too often."
)
def _(M: Array, X: Array) -> Array:
    return (X @ M.T).argmax(axis=1)


@nearest_prototype.mistake("That is the farthest. Take the least distance or largest discriminant.")
def _(M: Array, X: Array) -> Array:
    return (X @ M.T - (M**2).sum(axis=1) / 2).argmin(axis=1)


@nearest_prototype.mistake("You subtracted each mean's whole squared length. Halve it.")
def _(M: Array, X: Array) -> Array:
    return (X @ M.T - (M**2).sum(axis=1)).argmax(axis=1)


@nearest_prototype.mistake("You returned the means themselves. Return their row numbers.")
def _(M: Array, X: Array) -> Array:
    return M[nearest_prototype.reference(M, X)]


@nearest_prototype.mistake("You added the sizes of the differences. Add their squares.")
def _(M: Array, X: Array) -> Array:
    return np.abs(X[:, None] - M).sum(axis=2).argmin(axis=1)


def device_halves() -> dict[str, Any]:
    athletes = load_athletes("sex").select("weight", "body fat", "ferritin", "skin folds")
    train, validation = athletes.rows(slice(0, None, 2)), athletes.rows(slice(1, None, 2))
    return locals()


def judge_features(names: Any, train: Dataset, validation: Dataset) -> str | None:
    known = [*train.feature_names, *(name.split(" (")[0] for name in train.feature_names)]
    if not isinstance(names, list | tuple) or not names or not all(n in known for n in names):
        return "Give a list of names from weight, body fat, ferritin and skin folds."
    model = MinimumDistanceClassifier().fit(train.select(*names).X, train.y)
    accuracy = model.score(validation.select(*names).X, validation.y)
    if accuracy >= 0.9:
        return None
    if len(set(names)) == 1:
        return f"That gets {accuracy:.0%}. No feature is good enough alone, so try a pair."
    return f"Those get {accuracy:.0%}. Does a feature with a large spread dominate the distance?"


@decision(
    "Fewer features, better means",
    """
    A simple device will tell female athletes from male ones by minimum distance, with no
    standardising. It can measure weight, body fat, ferritin (a blood test for iron) and skin folds.

    Set `device_features` to a list of the names that it should use. Fitted on `train`, it must
    get at least 90% of `validation` right. `train.select("weight", "ferritin").X` is the table
    for two of them.
    """,
    hints=[
        "Print `train.X.std(axis=0)`. Which features stretch the classes most?",
        "Leave out the most widely spread feature, score the rest, and repeat.",
    ],
    given=device_halves,
    judge=judge_features,
    takeaway="Minimum distance cannot give less weight to a widely spread feature, so it helps to "
    "leave that feature out.",
)
def device_features() -> list[str]:
    """Ferritin and skin folds vary by tens within each class, and outweigh body fat, which
    separates the classes well but varies only by a few units. Leave both out.
    """
    return ["weight", "body fat"]


device_features.rejects(["weight", "skin folds"], "a large spread")
device_features.rejects(["body fat"], "good enough alone")
device_features.rejects(["shoe size"], "Give a list of names")


@explain(
    "Why the boundary is halfway",
    r"""
    With two classes, the minimum-distance classifier uses the score
    $\mathbf{w} \cdot \mathbf{x} + b$, where

    $$\mathbf{w} = \mathbf{m}_1 - \mathbf{m}_0, \qquad
    b = -\tfrac12 (\mathbf{m}_1 \cdot \mathbf{m}_1 - \mathbf{m}_0 \cdot \mathbf{m}_0).$$

    Show that the point halfway between the two means has a score of zero. Then show that the
    score stays zero if we move from that point at right angles to $\mathbf{w}$.
    """,
    hints=[
        "The halfway point is (m₁ + m₀) / 2. Expand the dot product as you would (a − b)(a + b).",
        "Two vectors are at right angles when their dot product is zero.",
    ],
    rubric=[
        r"At the halfway point, $\mathbf{w} \cdot \mathbf{x}$ expands to $-b$, because the two "
        "mixed terms cancel.",
        r"A move $\mathbf{v}$ at right angles has $\mathbf{w} \cdot \mathbf{v} = 0$, so it adds "
        "nothing to the score.",
    ],
)
def halfway_boundary() -> None:
    r"""The halfway point is $\mathbf{p} = \tfrac12 (\mathbf{m}_1 + \mathbf{m}_0)$, so

    $$\mathbf{w} \cdot \mathbf{p}
    = \tfrac12 (\mathbf{m}_1 - \mathbf{m}_0) \cdot (\mathbf{m}_1 + \mathbf{m}_0).$$

    When we expand this, the terms $\mathbf{m}_1 \cdot \mathbf{m}_0$ and
    $-\mathbf{m}_0 \cdot \mathbf{m}_1$ cancel. What remains is
    $\tfrac12 (\mathbf{m}_1 \cdot \mathbf{m}_1 - \mathbf{m}_0 \cdot \mathbf{m}_0)$, which is $-b$.
    So the score of $\mathbf{p}$ is $-b + b = 0$.

    Now move from $\mathbf{p}$ by a vector $\mathbf{v}$. This adds $\mathbf{w} \cdot \mathbf{v}$ to
    the score. If $\mathbf{v}$ is at right angles to $\mathbf{w}$, that dot product is zero, and so
    the score is still zero. The boundary is therefore the perpendicular bisector of the means.
    """
