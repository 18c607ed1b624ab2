"""Nearest neighbours.

You will find neighbours with a pencil, build the classifier in NumPy one step at a time, and
then use it on athletes and on handwriting.
"""

from typing import Any

import numpy as np

from lecture_ml import FisherDiscriminant, KNeighborsClassifier, StandardScaler, make_pipeline
from lecture_ml.chapters.ch05_neighbours import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import Dataset, load_athletes, load_digits
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain, same
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.nearest_three,
    "The neighbours of insect 11",
    hints=[
        "For each insect, take the two differences from (5.1, 7.0), square them and add.",
        "You need no square roots: the smallest square belongs to the smallest distance.",
        "Insect 1 is at a squared distance of 2.4² + 1.5² = 8.01. Now do the other four.",
    ],
    takeaway="Two of the three neighbours are katydids, so 3-NN calls insect 11 a katydid.",
)
def insect_neighbours() -> Numbers:
    """Insect 11, and five of the chapter's ten."""
    insects = {1: (2.7, 5.5), 2: (8.0, 9.1), 5: (5.4, 8.5), 7: (6.1, 6.6), 9: (8.3, 6.6)}
    return {"query": (5.1, 7.0), "insects": insects}


@one_draw(
    kinds.vote_error,
    hints=[
        "Take the vote in each row, and compare the winner with the true class.",
        "Divide the number of rows that it gets wrong by the number of rows that it was tested on.",
    ],
    takeaway="With six test rows, one row changes the error by 17 percentage points, so this is "
    "only a rough estimate.",
)
def twelve_row_error() -> Numbers:
    """The chapter's twelve rows, with k = 3."""
    voters = [[1, 1, 0], [1, 1, 1], [1, 0, 0], [0, 0, 0], [0, 0, 1], [0, 0, 1]]
    return {"n_stored": 6, "rows": list(zip(voters, [1, 1, 1, 0, 0, 0]))}


def table_and_query(rng: Rng, size: int) -> Arguments:
    d = 2 if size < 5 else rng.integers(1, 6)
    return rng.integers(0, 10, (size, d)).astype(float), rng.integers(0, 10, d).astype(float)


@coding(
    "The distance to every example",
    r"""
    Write `distances_to(X, q)`. The table `X` has $n$ rows and $d$ columns, and the query `q` is
    one new example with $d$ features. Return the $n$ Euclidean distances

    $$\sqrt{\sum_{j=1}^{d} (x_{ij} - q_j)^2}, \qquad i = 1, \dots, n.$$

    Your function should work for any number of features. You may use loops, but you need not.
    """,
    hints=[
        "`X - q` subtracts the query from every row at once.",
        "Square the differences, then add along each row with `.sum(axis=1)`.",
        "Finish with `np.sqrt`.",
    ],
    example=(np.array([[4.0, 5.0], [1.0, 2.0], [1.0, 1.0]]), np.array([1.0, 1.0])),
    cases=table_and_query,
)
def distances_to(X: Array, q: Array) -> Array:
    """Return the distance from q to each row of X."""
    differences = X - q  # shape (n, d): q is taken from every row
    return np.sqrt((differences**2).sum(axis=1))


@distances_to.mistake("These are the squared distances. The square root is missing.")
def _(X: Array, q: Array) -> Array:
    return ((X - q) ** 2).sum(axis=1)


@distances_to.mistake("You added down the columns. One distance for each row needs `axis=1`.")
def _(X: Array, q: Array) -> Array:
    return np.sqrt(((X - q) ** 2).sum(axis=0))


@distances_to.mistake("You added up the whole table. Add along each row, with `axis=1`.")
def _(X: Array, q: Array) -> Array:
    return np.sqrt(((X - q) ** 2).sum())


@distances_to.mistake("This is the city-block distance. Add the squares, and only then take roots.")
def _(X: Array, q: Array) -> Array:
    return np.abs(X - q).sum(axis=1)


@distances_to.mistake("You squared the sum, in which differences can cancel. Square, then add.")
def _(X: Array, q: Array) -> Array:
    return np.abs((X - q).sum(axis=1))


@distances_to.mistake("You assumed two features. `X` may have any number of columns.")
def _(X: Array, q: Array) -> Array:
    return np.hypot(X[:, 0] - q[0], X[:, 1] - q[1])


def voters(rng: Rng, size: int) -> Arguments:
    n = size + 2
    k = int(rng.integers(n // 3 + 1, n // 2 + 2))
    return rng.permutation(n) + 1.0, rng.choice(["ant", "bee", "fly"], n), k


def most_voted(got: Any, expected: Any, distances: Array, y: Array, k: int) -> bool:
    labels, votes = np.unique(y[np.argsort(distances)[:k]], return_counts=True)
    return any(same(got, label) for label in labels[votes == votes.max()])


@coding(
    "The vote",
    """
    Write `neighbours_vote(distances, y, k)`. Training example `i` has the label `y[i]` and lies
    at `distances[i]` from the query. Return the commonest label among the `k` nearest. If
    several labels share the most votes, return whichever of them you like.
    """,
    hints=[
        "`np.argsort(distances)` gives the row numbers, nearest first. Keep the first k.",
        "`np.unique(labels, return_counts=True)` gives each label and how often it occurs.",
        "`argmax` finds where the largest count is. Return the label in that place.",
    ],
    example=(np.array([2.5, 0.5, 9.0, 1.5, 7.0]), np.array(["bee", "ant", "ant", "bee", "ant"]), 3),
    cases=voters,
    accept=most_voted,
    takeaway="With `distances_to`, that is the whole of k-nearest neighbours.",
)
def neighbours_vote(distances: Array, y: Array, k: int) -> Any:
    """Return the commonest label among the k nearest examples."""
    nearest = np.argsort(distances)[:k]
    labels, votes = np.unique(y[nearest], return_counts=True)
    return labels[votes.argmax()]


@neighbours_vote.mistake("You used only the nearest example. Let the k nearest vote.")
def _(distances: Array, y: Array, k: int) -> Any:
    return y[distances.argmin()]


@neighbours_vote.mistake("The farthest examples are voting. `np.argsort` puts the nearest first.")
def _(distances: Array, y: Array, k: int) -> Any:
    return neighbours_vote.reference(-distances, y, k)


@neighbours_vote.mistake("Every example is voting. Keep only the k nearest.")
def _(distances: Array, y: Array, k: int) -> Any:
    return neighbours_vote.reference(distances, y, len(y))


@neighbours_vote.mistake("That is the winner's place in the list of labels. Return the label.")
def _(distances: Array, y: Array, k: int) -> Any:
    return np.unique(y[np.argsort(distances)[:k]], return_counts=True)[1].argmax()


@neighbours_vote.mistake("The first k rows are voting. Put them in order of distance first.")
def _(distances: Array, y: Array, k: int) -> Any:
    return neighbours_vote.reference(np.arange(len(y)), y, k)


@neighbours_vote.mistake("That is the last label in the alphabet. Count each label's votes.")
def _(distances: Array, y: Array, k: int) -> Any:
    return max(y[np.argsort(distances)[:k]])


@neighbours_vote.mistake("One example too many is voting. `[:k]` already keeps k of them.")
def _(distances: Array, y: Array, k: int) -> Any:
    labels = list(y[np.argsort(distances)[: k + 1]])
    return max(labels, key=labels.count)


def two_tables(rng: Rng, size: int) -> Arguments:
    train = np.column_stack([rng.permutation(60)[:size] + 150.0, rng.permutation(30)[:size]])
    return train, rng.integers([150, 0], [210, 30], (size // 2 + 1, 2)).astype(float)


@coding(
    "Put the features on one scale",
    """
    The feature with the largest spread dominates a distance. The solution is to standardise:
    from each feature subtract its mean, then divide by its standard deviation (`np.std`).

    Write `scale_new_rows(X_train, X_new)`, which returns `X_new` standardised, ready to be
    compared with the standardised training rows. Think about where the means and standard
    deviations should come from. No training feature is constant.
    """,
    hints=[
        "The same measurements must always give the same result, whatever the other new rows are.",
        "Both the means and the standard deviations come from `X_train` alone.",
        "`X_train.mean(axis=0)` gives one mean for each column, and `std` works the same way.",
    ],
    example=(np.array([[160.0, 4.0], [180.0, 6.0]]), np.array([[190.0, 4.5], [170.0, 8.0]])),
    cases=two_tables,
    takeaway="The scale is part of the model, so it is learned from the training rows alone.",
)
def scale_new_rows(X_train: Array, X_new: Array) -> Array:
    """Return X_new in standard units."""
    mean, spread = X_train.mean(axis=0), X_train.std(axis=0)  # one of each for every feature
    return (X_new - mean) / spread


@scale_new_rows.mistake(
    "You scaled the new rows by their own means and spreads, so they and the training rows are "
    "in different units. Use those of `X_train`."
)
def _(X_train: Array, X_new: Array) -> Array:
    return (X_new - X_new.mean(axis=0)) / X_new.std(axis=0)


@scale_new_rows.mistake(
    "You took the means and spreads from both tables together, so the new rows affect the "
    "model. Use `X_train` alone."
)
def _(X_train: Array, X_new: Array) -> Array:
    return scale_new_rows.reference(np.vstack([X_train, X_new]), X_new)


@scale_new_rows.mistake("You took one mean and one spread for the whole table. Use `axis=0`.")
def _(X_train: Array, X_new: Array) -> Array:
    return (X_new - X_train.mean()) / X_train.std()


@scale_new_rows.mistake("You divided by the variance. Divide by its square root, `std`.")
def _(X_train: Array, X_new: Array) -> Array:
    return (X_new - X_train.mean(axis=0)) / X_train.var(axis=0)


@scale_new_rows.mistake("Only the mean was divided. Put brackets around the subtraction.")
def _(X_train: Array, X_new: Array) -> Array:
    return X_new - X_train.mean(axis=0) / X_train.std(axis=0)


@scale_new_rows.mistake("You returned the training rows. Apply their scale to `X_new`.")
def _(X_train: Array, X_new: Array) -> Array:
    return scale_new_rows.reference(X_train, X_train)


@scale_new_rows.mistake("Your variance divides by n - 1. Use `np.std`, which divides by n.")
def _(X_train: Array, X_new: Array) -> Array:
    return (X_new - X_train.mean(axis=0)) / X_train.std(axis=0, ddof=1)


def athletes_split() -> dict[str, Any]:
    athletes = load_athletes("sex").select("height", "red cell count", "haemoglobin", "ferritin")
    train, validation = athletes.rows(slice(0, None, 2)), athletes.rows(slice(1, None, 2))
    return locals()


def judge_athletes(model: Any, train: Dataset, validation: Dataset) -> str | None:
    if isinstance(model, type) or not hasattr(model, "fit"):
        return "Give a model, such as `KNeighborsClassifier(3)`, with its brackets."
    accuracy = model.fit(train.X, train.y).score(validation.X, validation.y)
    if "KNeighborsClassifier" not in repr(model):
        return f"That gets {accuracy:.0%}, but the task is to rescue a `KNeighborsClassifier`."
    if accuracy >= 0.9:
        return None
    advice = "Try another k." if hasattr(model, "steps") else "Which feature varies the most?"
    return f"Your model gets {accuracy:.0%} of the validation athletes right. {advice}"


@decision(
    "Rescue a classifier",
    """
    Can height and a blood test tell female athletes from male ones? The cell splits 202 real
    athletes in two: `train` and `validation`. Fitted on the first,
    `KNeighborsClassifier(5)` gets only 76% of the second right.

    Find out why, and set `athlete_model` to a nearest-neighbour model that gets at least 90%.
    The checker fits your model on `train` and scores it on `validation`.
    """,
    hints=[
        "Print `train.feature_names` and `train.X.std(axis=0)`. Which feature varies the most?",
        "`make_pipeline(step, model)` makes one model that applies the step first.",
        "Put a `StandardScaler()` in front of the classifier.",
    ],
    given=athletes_split,
    judge=judge_athletes,
    takeaway="The features were useful from the start, but one of them dominated the distance.",
)
def athlete_model() -> Any:
    """Ferritin varies about a hundred times as much as the red cell count, so it outweighs the
    other features. After standardising, they all have the same spread.
    """
    return make_pipeline(StandardScaler(), KNeighborsClassifier(5))


athlete_model.rejects(FisherDiscriminant(), "the task is to rescue")
athlete_model.rejects(KNeighborsClassifier(1), "Which feature varies the most?")
athlete_model.rejects(make_pipeline(StandardScaler(), KNeighborsClassifier(1)), "Try another k.")


def digits_split() -> dict[str, Any]:
    digits = load_digits()
    train, validation = digits.rows(slice(0, None, 5)), digits.rows(slice(1, None, 10))
    return locals()


def judge_k(k: Any, train: Dataset, validation: Dataset) -> str | None:
    def accuracy(k: int) -> float:
        return KNeighborsClassifier(k).fit(train.X, train.y).score(validation.X, validation.y)

    if not any(same(k, option) for option in (1, 3, 5, 9, 25, 51, 101)):
        return "Choose one of 1, 3, 5, 9, 25, 51 and 101."
    own, best = accuracy(int(k)), max(map(accuracy, (1, 3, 5, 9)))
    if own >= best - 0.015:
        return None
    return (
        f"With k = {k} the validation accuracy is {own:.1%}, but another k gets {best:.1%}. "
        "With so many neighbours, other digits join the vote."
    )


@decision(
    "Choose k for handwriting",
    """
    The cell takes 1,000 handwritten digits for training and 500 others for validation. Every
    pixel runs from 0 to 255, so there is nothing to scale.

    Try k = 1, 3, 5, 9, 25, 51 and 101, and set `digits_k` to the one that you would use. Any
    choice whose accuracy is within 1.5 percentage points of the best will do.
    """,
    hints=[
        "`KNeighborsClassifier(k).fit(train.X, train.y)` gives a fitted model.",
        "Score it on `validation`. On `train`, every digit would be its own nearest neighbour.",
    ],
    given=digits_split,
    judge=judge_k,
    takeaway="The small values of k differ by five digits in 500 at most, which could be luck.",
)
def digits_k(train: Dataset, validation: Dataset) -> int:
    """Judge each k on digits that the model has not stored."""
    accuracy = {}
    for k in (1, 3, 5, 9, 25, 51, 101):
        model = KNeighborsClassifier(k).fit(train.X, train.y)
        accuracy[k] = model.score(validation.X, validation.y)
    print(accuracy)
    return max(accuracy, key=lambda k: accuracy[k])


digits_k.rejects(25, "With so many neighbours, other digits join the vote.")
digits_k.wrong(101, "There are only 100 of each digit, so other digits must join every vote.")


@explain(
    "Why a perfect score tells you nothing",
    """
    A friend fits a nearest-neighbour classifier with k = 1, and tests it on the same rows that it
    was trained on. No two rows have the same features. The classifier gets every row right, so
    your friend says that k = 1 must be the best choice.

    Explain why the score had to be 100%, whatever the labels were. Then say how your friend should
    choose k. Three or four sentences are enough.
    """,
    hints=[
        "Take one training row as the query. Which stored row is nearest to it, and how near?",
        "Imagine that the labels had been chosen by tossing a coin. What would the score be?",
    ],
    rubric=[
        "Each training row is its own nearest neighbour, at a distance of 0.",
        "So the classifier only repeats the stored label. It would score 100% even if the labels "
        "were random, and the score says nothing about new rows.",
        "To choose k, compare several values on rows that the classifier has not stored.",
    ],
)
def perfect_training_score() -> None:
    """The classifier stores all the training rows. When we ask it about one of them, the nearest
    stored row is that same row, at a distance of $0$, and no other row is as near. With $k = 1$
    only that row votes, so the classifier gives back the label that it stored.

    This would happen even if the labels had been chosen by tossing a coin, when there is nothing
    to learn. So the score of 100% does not tell us how well the classifier does on new rows.

    My friend should keep some rows out of the training set, try several values of $k$, and choose
    the value that gets the most of those rows right.
    """
