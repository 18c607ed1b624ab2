"""k-means.

You will work through one round of k-means by hand, and write its two steps and the k-means++ start
in NumPy. Then you will look for groups among athletes and irises, and program the silhouette.
"""

from typing import Any

import numpy as np

from lecture_ml import KMeans, StandardScaler
from lecture_ml.chapters.ch14_kmeans import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import load_athletes, load_iris
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.metrics import silhouette_score
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.kmeans_round,
    hints=[
        "The boundary between the clusters is halfway between the centres, at 3.",
        "Each centre moves to the mean of its examples. Do not include its old position in the "
        "mean.",
    ],
    takeaway="The boundary is now at 5.25, so the number 4 will change its cluster in the next "
    "round.",
)
def centres_after_a_round() -> Numbers:
    """Five numbers, and a start from which one of them will change sides."""
    return {"values": [1, 2, 4, 9, 14], "centres": [0, 6]}


@one_draw(
    kinds.sums_of_squares,
    hints=[
        "The clusters' means are 1 and 6. The mean of all five numbers is 4.",
        "For the SSB, square the distance from each cluster's mean to 4. Multiply each square "
        "by the size of its cluster, and add the results.",
    ],
    takeaway="They add up to 40, which is the sum of the squared distances from the overall mean.",
)
def within_and_between() -> Numbers:
    """Two clusters of different sizes."""
    return {"first": [0, 2], "second": [4, 6, 8]}


def table_and_centres(rng: Rng, size: int) -> Arguments:
    d, k = (2, 2) if size < 5 else (rng.integers(2, 5), rng.integers(2, 6))
    X = rng.integers(0, 10, (size + 1, d)).astype(float)
    return X, rng.integers(0, 10, (k, d)) + 0.5


def equally_near(got: Any, expected: Array, X: Array, centres: Array) -> bool:
    if np.shape(got) != expected.shape or not np.isin(got, range(len(centres))).all():
        return False
    own, best = (((X - centres[np.asarray(c, int)]) ** 2).sum(axis=1) for c in (got, expected))
    return bool(np.allclose(own, best))


@coding(
    "The assign step",
    """
    Write `assign_clusters(X, centres)`. `X` has shape $(n, d)$ and `centres` has shape $(k, d)$.
    For each row of `X`, return the number, from 0 to $k - 1$, of the centre that is nearest by
    Euclidean distance. If two centres are equally near, you may return either.
    """,
    hints=[
        "`X[:, None] - centres` has shape (n, k, d): it holds every example minus every centre.",
        "Square, and add over the last axis, to get an (n, k) table of squared distances.",
        "`argmin(axis=1)` gives the position of the smallest entry in each row.",
    ],
    example=(np.array([[1.0, 1.0], [8.0, 9.0], [2.0, 0.0]]), np.array([[9.0, 9.0], [0.0, 0.0]])),
    cases=table_and_centres,
    edge_cases=[(np.array([[0.0, 0.0]]), np.array([[0.0, 5.0], [3.0, 3.0]]))],
    accept=equally_near,
)
def assign_clusters(X: Array, centres: Array) -> Array:
    """Return the number of the nearest centre for each row of X."""
    squared = ((X[:, None] - centres) ** 2).sum(axis=2)  # shape (n, k)
    return squared.argmin(axis=1)


@assign_clusters.mistake("You found each centre's nearest example. Use `argmin(axis=1)`.")
def _(X: Array, centres: Array) -> Array:
    return assign_clusters.reference(centres, X)


@assign_clusters.mistake(
    "You returned the smallest squared distances. Use `argmin` to find which centre is nearest."
)
def _(X: Array, centres: Array) -> Array:
    return ((X[:, None] - centres) ** 2).sum(axis=2).min(axis=1)


@assign_clusters.mistake(
    "You added the absolute differences. For the Euclidean distance, square the differences."
)
def _(X: Array, centres: Array) -> Array:
    return np.abs(X[:, None] - centres).sum(axis=2).argmin(axis=1)


@assign_clusters.mistake("You numbered the centres from 1. The first is number 0.")
def _(X: Array, centres: Array) -> Array:
    return assign_clusters.reference(X, centres) + 1


def table_and_labels(rng: Rng, size: int) -> Arguments:
    k = 2 if size < 5 else int(rng.integers(2, 5))
    labels = rng.permutation(np.append(np.arange(k), rng.integers(0, k, size + 1)))
    return rng.integers(0, 10, (len(labels), 2 + size // 10)).astype(float), labels, k


@coding(
    "The move step",
    """
    Write `move_centres(X, labels, k)`. Row `i` of `X` is in cluster `labels[i]`, a number from 0
    to $k - 1$, and no cluster is empty. Return the new centres, as an array of shape $(k, d)$
    with cluster 0 first.
    """,
    hints=[
        "`X[labels == c]` is the table of the examples in cluster c.",
        "Its `.mean(axis=0)` is the centre. Collect one for each c in `range(k)`.",
    ],
    example=(np.array([[1.0, 1.0], [8.0, 9.0], [2.0, 0.0]]), np.array([1, 0, 1]), 2),
    cases=table_and_labels,
    takeaway="Call this and `assign_clusters` in turn until nothing changes, and you have k-means.",
)
def move_centres(X: Array, labels: Array, k: int) -> Array:
    """Return the mean of each cluster."""
    return np.array([X[labels == c].mean(axis=0) for c in range(k)])


@move_centres.mistake(
    "You averaged all the features together. Use `mean(axis=0)` to get one mean for each feature."
)
def _(X: Array, labels: Array, k: int) -> Array:
    return np.array([X[labels == c].mean() for c in range(k)])


@move_centres.mistake("You divided by the number of all the examples. Use the cluster's own size.")
def _(X: Array, labels: Array, k: int) -> Array:
    return np.array([X[labels == c].sum(axis=0) / len(X) for c in range(k)])


@move_centres.mistake("These are the clusters' sums. Divide each by its number of members.")
def _(X: Array, labels: Array, k: int) -> Array:
    return np.array([X[labels == c].sum(axis=0) for c in range(k)])


def table_and_chosen(rng: Rng, size: int) -> Arguments:
    X = np.column_stack([rng.permutation(size + 2), rng.integers(0, 6, size + 2)]).astype(float)
    return X, X[: 2 + size // 10].copy()


@coding(
    "The k-means++ start",
    """
    Some centres have been chosen, and are the rows of `centres`. $k$-means++ picks the next centre
    at random from the rows of `X`. The probability of each row is proportional to its squared
    distance from the nearest of the chosen centres. Write `next_centre_chances(X, centres)`,
    which returns these $n$ probabilities. They must add up to 1.
    """,
    hints=[
        "Make the (n, k) table of squared distances, as in the assign step.",
        "Keep the smallest number in each row. Then divide these numbers by their sum.",
    ],
    example=(np.array([[0.0], [1.0], [7.0], [10.0]]), np.array([[0.0], [10.0]])),
    cases=table_and_chosen,
    takeaway="An example that is already a centre has a probability of 0, so it cannot be "
    "picked twice.",
)
def next_centre_chances(X: Array, centres: Array) -> Array:
    """Return each example's chance of becoming the next centre."""
    D2 = ((X[:, None] - centres) ** 2).sum(axis=2).min(axis=1)
    return D2 / D2.sum()


@next_centre_chances.mistake(
    "Your probabilities are proportional to the distances. Use the squared distances."
)
def _(X: Array, centres: Array) -> Array:
    D = np.linalg.norm(X[:, None] - centres, axis=2).min(axis=1)
    return D / D.sum()


@next_centre_chances.mistake("You added over all the centres. Only the nearest one counts.")
def _(X: Array, centres: Array) -> Array:
    D2 = ((X[:, None] - centres) ** 2).sum(axis=(1, 2))
    return D2 / D2.sum()


@next_centre_chances.mistake("These are the squared distances. Divide them by their sum.")
def _(X: Array, centres: Array) -> Array:
    return ((X[:, None] - centres) ** 2).sum(axis=2).min(axis=1)


def athlete_table() -> dict[str, Any]:
    X, names = load_athletes().X, load_athletes().feature_names
    return locals()


def judge_clusters(labels: Any, X: Array) -> str | None:
    if hasattr(labels, "fit"):
        return "That is the model. Give its `labels_`, or use `fit_predict`."
    if np.shape(labels) != (len(X),) or len(np.unique(labels)) != 2:
        return f"Give {len(X)} labels, one for each athlete, with two different values."
    share = np.mean((np.asarray(labels) == labels[0]) == (load_athletes("sex").y == "female"))
    if (agreement := max(share, 1 - share)) >= 0.9:
        return None
    return f"Your clusters match sex for {agreement:.0%}. Which features have big numbers?"


@decision(
    "Two kinds of athlete",
    """
    `X` holds 11 measurements of 202 athletes. Women and men differ in most of them, yet the two
    clusters that `KMeans(2)` finds in `X` have little to do with sex.

    Find out why. Then set `athlete_clusters` to the 202 labels of a $k$-means clustering with
    $k = 2$ that matches sex for at least 90% of the athletes. Use `X` alone: the checker knows
    who is who.
    """,
    hints=[
        "Print `names` beside `X.std(axis=0)`.",
        "`StandardScaler().fit_transform(X)` gives every feature the same spread.",
        "`fit_predict` returns the labels.",
    ],
    given=athlete_table,
    judge=judge_clusters,
    takeaway="Without labels, no score will warn you that the units are badly chosen. So "
    "compare the spreads of the features before you cluster.",
)
def athlete_clusters(X: Array) -> Array:
    """Ferritin and skin folds have by far the largest numbers, so they make up most of the SSE.
    Standardising lets the other nine features count.
    """
    Z = StandardScaler().fit_transform(X)
    return KMeans(2, n_init=10, random_state=0).fit_predict(Z)


@athlete_clusters.mistake("These are the clusters of the raw table. Compare its columns' spreads.")
def _(X: Array) -> Array:
    return KMeans(2, n_init=10, random_state=0).fit_predict(X)


athlete_clusters.rejects([0, 1] * 101, "Which features have big numbers?")
athlete_clusters.rejects(KMeans(2), "That is the model.")
athlete_clusters.rejects([0, 1], "one for each athlete")


def iris_table() -> dict[str, Any]:
    X = load_iris().X
    return locals()


@decision(
    "How many kinds of iris?",
    """
    Suppose that nobody had named the species. Cluster the irises in `X`, unscaled, for each $k$
    from 2 to 6, with ten starts. Set `silhouette_k` to the $k$ with the highest mean silhouette,
    which `silhouette_score(X, labels)` from `lecture_ml.metrics` computes.
    """,
    hints=[
        "`KMeans(k, n_init=10, random_state=0).fit_predict(X)` gives the labels for one k.",
        "Print the silhouette for each k. Higher is better.",
    ],
    given=iris_table,
    takeaway="Two of the three species touch, so the measurements alone show only two clear "
    "groups.",
)
def silhouette_k(X: Array) -> int:
    """Setosa lies far from the rest. Separating the other two species puts many flowers near a
    boundary, and that lowers the silhouette.
    """
    scores = {}
    for k in range(2, 7):
        labels = KMeans(k, n_init=10, random_state=0).fit_predict(X)
        scores[k] = silhouette_score(X, labels)
    print(scores)
    return max(scores, key=lambda k: scores[k])


silhouette_k.wrong(0, "That looks like a position in your list of scores. Which k gave that score?")
silhouette_k.wrong(3, "That is the number of species. The silhouette does not use the species.")
silhouette_k.wrong(6, "That has the lowest SSE, and the lowest silhouette. You want the highest.")


def table_labels_and_row(rng: Rng, size: int) -> Arguments:
    k = 2 if size < 4 else 3
    labels = rng.permutation(np.append(np.tile(np.arange(k), 2), rng.integers(0, k, size - 1)))
    X = np.column_stack([rng.permutation(len(labels)), rng.integers(0, 6, len(labels))])
    return X.astype(float), labels, int(rng.integers(len(labels)))


@coding(
    "One example's silhouette",
    r"""
    Write `row_silhouette(X, labels, i)`, which returns $(b - a) / \max(a, b)$ for row `i`. Here
    $a$ is its mean Euclidean distance to the *other* members of its cluster. For $b$, find its mean
    distance to the members of each other cluster, and take the smallest of those means. Every
    cluster has at least two members.
    """,
    hints=[
        "`np.linalg.norm(X - X[i], axis=1)` gives the distance from row i to every row.",
        "Row i is at distance 0 from itself. Leave it out when you count its cluster's members.",
        "For b, loop over the values in `np.unique(labels)` other than `labels[i]`.",
    ],
    example=(np.array([[0.0], [2.0], [3.0], [10.0], [12.0]]), np.array([0, 0, 0, 1, 1]), 2),
    cases=table_labels_and_row,
    takeaway="The mean of this over all the rows is `silhouette_score`.",
)
def row_silhouette(X: Array, labels: Array, i: int) -> float:
    """Return the silhouette of row i."""
    distances = np.linalg.norm(X - X[i], axis=1)
    own = labels == labels[i]
    a = distances[own].sum() / (own.sum() - 1)  # row i itself is not counted
    b = min(distances[labels == c].mean() for c in np.unique(labels[~own]))
    return (b - a) / max(a, b)


@row_silhouette.mistake(
    "Your a includes the distance from row i to itself. Divide by the size of its cluster minus 1."
)
def _(X: Array, labels: Array, i: int) -> float:
    distances = np.linalg.norm(X - X[i], axis=1)
    means = {c: distances[labels == c].mean() for c in np.unique(labels)}
    a, b = means.pop(labels[i]), min(means.values())
    return (b - a) / max(a, b)


@row_silhouette.mistake(
    "Your b averages over all the other clusters together. Use only the nearest of them."
)
def _(X: Array, labels: Array, i: int) -> float:
    return row_silhouette.reference(X, labels == labels[i], i)


@explain(
    "One more centre",
    """
    You have run $k$-means, and its SSE is above zero. Show that there is a partition into $k + 1$
    clusters whose SSE is strictly smaller. Then explain what this means for someone who plans to
    choose $k$ by looking for the lowest SSE.
    """,
    hints=[
        "If the SSE is above zero, at least one example is not exactly at its centre.",
        "Put the new centre on that example. What happens to each term of the SSE?",
    ],
    rubric=[
        "A new centre on an example that is not at its centre makes that example's term zero.",
        "No other term grows, and moving the centres to their means cannot raise the SSE.",
        "So the lowest SSE favours the largest $k$, whether or not the data has real groups.",
    ],
)
def one_more_centre() -> None:
    """The SSE is above zero, so some example is at a distance $D > 0$ from its centre. Add a new
    centre exactly on this example, and assign the example to it. Leave everything else as it is.
    The term of this example falls from $D^2$ to 0, and no other term changes, so the SSE falls
    by $D^2$. Moving each centre to the mean of its cluster cannot raise the SSE again.

    The argument did not assume anything about groups in the data. So the best possible SSE keeps
    falling as $k$ grows, until every example lies on a centre. Looking for the lowest SSE would
    choose the largest $k$ that was tried. It is better to look at how much the SSE falls (the
    elbow), or to use a score that can get worse, such as the silhouette.
    """
