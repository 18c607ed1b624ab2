"""Hierarchies and DBSCAN.

You will merge clusters and find the roles of points by hand. Then you will write parts of both
methods in NumPy, and choose a linkage and a radius for real athletes.
"""

from typing import Any

import numpy as np

from lecture_ml import DBSCAN, AgglomerativeClustering, StandardScaler
from lecture_ml.chapters.ch15_hierarchies import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import load_athletes
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.merge_distances,
    hints=[
        "With complete linkage, use the largest distance from a member of one cluster to a "
        "member of the other.",
        "After 1 and 2 merge, the number 5 is at a distance of 4 from their cluster.",
    ],
    takeaway="The last merge is much higher than the others, so it is natural to cut the tree "
    "into two clusters.",
)
def complete_heights() -> Numbers:
    """A trio and a pair."""
    return {"values": [1, 2, 5, 11, 16]}


@one_draw(
    kinds.dbscan_noise,
    hints=[
        "Count each number's neighbours. Only one number has four.",
        "Its neighbours are border points. The cluster does not spread from those.",
    ],
    takeaway="7 is a neighbour of a border point, but not of a core point, so it is noise.",
)
def noise_numbers() -> Numbers:
    """One core point, and a point that only its border can reach."""
    return {"values": [1, 2, 3, 5, 7, 10, 11], "eps": 2, "min_samples": 4}


def two_clusters(rng: Rng, size: int) -> Arguments:
    d = 1 if size < 4 else 2 + size // 10
    A, B = rng.integers(0, 8, (size, d)), rng.integers(3, 12, (size // 2 + 2, d))
    return A.astype(float), B.astype(float)


@coding(
    "Average linkage",
    """
    Write `average_linkage(A, B)`. The tables `A` and `B` hold the members of two clusters, one
    to a row, and may differ in length. Return the mean of the Euclidean distances from every
    member of `A` to every member of `B`.
    """,
    hints=[
        "`A[:, None] - B` holds the difference for every pair, with the features on axis 2.",
        "`np.linalg.norm(..., axis=2)` turns those into a table of distances. Take its mean.",
    ],
    example=(np.array([[0.0, 0.0], [0.0, 8.0]]), np.array([[3.0, 4.0]])),
    cases=two_clusters,
    takeaway="Put `min` or `max` in place of `mean`, and you have single or complete linkage.",
)
def average_linkage(A: Array, B: Array) -> float:
    """Return the mean distance between a member of A and a member of B."""
    distances = np.linalg.norm(A[:, None] - B, axis=2)  # shape (len(A), len(B))
    return distances.mean()


@average_linkage.mistake(
    "That is the distance between the means. Measure the distance for every pair first, and "
    "then take the mean."
)
def _(A: Array, B: Array) -> float:
    return float(np.linalg.norm(A.mean(axis=0) - B.mean(axis=0)))


@average_linkage.mistake("You averaged the squared distances. Take the square roots first.")
def _(A: Array, B: Array) -> float:
    return ((A[:, None] - B) ** 2).sum(axis=2).mean()


@coding(
    "The cost of a merge",
    """
    Ward's linkage makes the merge that raises the SSE least. Write `merge_cost(A, B)`, which
    returns that rise: the SSE when the rows of `A` and `B` form one cluster, minus the SSE when
    they form two. A cluster's SSE is the sum of its members' squared distances from its mean.
    """,
    hints=[
        "You can follow the definition: `np.vstack([A, B])` is the merged cluster.",
        "Or multiply the squared distance between the means by nA * nB / (nA + nB).",
    ],
    example=(np.array([[0.0], [2.0]]), np.array([[7.0]])),
    cases=two_clusters,
    takeaway="The cost needs only the two sizes and the two means, whatever the clusters' shapes.",
)
def merge_cost(A: Array, B: Array) -> float:
    """Return the rise in SSE caused by merging A and B."""
    gap = A.mean(axis=0) - B.mean(axis=0)
    return len(A) * len(B) / (len(A) + len(B)) * (gap**2).sum()


@merge_cost.mistake("That is the merged cluster's whole SSE. Subtract what A and B had before.")
def _(A: Array, B: Array) -> float:
    return np.vstack([A, B]).var(axis=0).sum() * (len(A) + len(B))


@merge_cost.mistake("That is the squared distance between the means. The sizes matter too.")
def _(A: Array, B: Array) -> float:
    return ((A.mean(axis=0) - B.mean(axis=0)) ** 2).sum()


@merge_cost.mistake("That is the height in a dendrogram, √(2 × rise). Return the rise itself.")
def _(A: Array, B: Array) -> float:
    return np.sqrt(2 * merge_cost.reference(A, B))


@merge_cost.mistake("`mean()` mixes the features into one number. A centre is `mean(axis=0)`.")
def _(A: Array, B: Array) -> float:
    return merge_cost.reference(A.reshape(-1, 1), B.reshape(-1, 1))


@merge_cost.mistake("You took the mean of each cluster's squared distances. The SSE is their sum.")
def _(A: Array, B: Array) -> float:
    return (np.vstack([A, B]).var(axis=0) - A.var(axis=0) - B.var(axis=0)).sum()


def points_and_settings(rng: Rng, size: int) -> Arguments:
    X = rng.integers(0, 3 + size // 3, (size + 3, 2)).astype(float)
    return X, float(rng.integers(1, 3)), int(rng.integers(3, 6))


@coding(
    "Core, border or noise",
    """
    Write `point_roles(X, eps, min_samples)`, which returns one word for each row of `X`:
    `"core"`, `"border"` or `"noise"`.

    Two points are neighbours if their Euclidean distance is at most `eps`, and each point is its
    own neighbour. A core point has at least `min_samples` neighbours. A border point is not
    core, but has a core neighbour. The rest are noise.
    """,
    hints=[
        "Make an (n, n) table `near`, which is True where the distance is at most eps.",
        "`near.sum(axis=1)` counts neighbours. `near[:, core].any(axis=1)` finds a core one.",
        "`np.where(condition, a, b)` picks between two words, and can be nested.",
    ],
    example=(np.array([[0.0], [2.0], [3.0], [7.0], [12.0]]), 4.0, 3),
    cases=points_and_settings,
)
def point_roles(X: Array, eps: float, min_samples: int) -> Array:
    """Return "core", "border" or "noise" for each row of X."""
    near = np.linalg.norm(X[:, None] - X, axis=2) <= eps  # True on the diagonal
    core = near.sum(axis=1) >= min_samples
    touches_core = near[:, core].any(axis=1)
    return np.where(core, "core", np.where(touches_core, "border", "noise"))


@point_roles.mistake("You ask for one neighbour too many. Count the point itself, and use `>=`.")
def _(X: Array, eps: float, min_samples: int) -> Array:
    return point_roles.reference(X, eps, min_samples + 1)


@point_roles.mistake("A point exactly `eps` away is a neighbour too. Use `<=`.")
def _(X: Array, eps: float, min_samples: int) -> Array:
    return point_roles.reference(X, np.nextafter(eps, 0), min_samples)


@point_roles.mistake("You accept any neighbour, but a border point needs a core point as one.")
def _(X: Array, eps: float, min_samples: int) -> Array:
    counts = (np.linalg.norm(X[:, None] - X, axis=2) <= eps).sum(axis=1)
    return np.where(counts >= min_samples, "core", np.where(counts > 1, "border", "noise"))


def standard_athletes() -> dict[str, Any]:
    athletes = load_athletes()
    Z = StandardScaler().fit_transform(athletes.X)
    return locals()


def judge_linkage(linkage: Any, Z: Array) -> str | None:
    linkage = str(linkage).strip().lower()
    if linkage not in ("single", "complete", "average", "ward"):
        return 'Give one of "single", "complete", "average" and "ward".'
    small, large = sorted(np.bincount(AgglomerativeClustering(2, linkage).fit_predict(Z)))
    if small >= len(Z) / 4:
        return None
    return f"That gives groups of {large} and {small}. It has only found an outlier."


@decision(
    "Two training squads",
    """
    A coach wants to divide 202 athletes into two squads (training groups) of similar people. Each
    squad must have at least a quarter of the athletes. `Z` holds their standardised measurements.
    Try `"single"`, `"complete"`, `"average"` and `"ward"` linkage. Set `squad_linkage` to the name
    of a linkage whose two clusters are both large enough.
    """,
    hints=[
        "`AgglomerativeClustering(2, linkage).fit_predict(Z)` gives the labels.",
        "`np.bincount(labels)` gives the sizes of the clusters.",
    ],
    given=standard_athletes,
    judge=judge_linkage,
    takeaway="Always look at the sizes of the clusters. The last merge in a tree may only add "
    "one unusual example to all the others.",
)
def squad_linkage(Z: Array) -> str:
    """Single and average linkage each split off one unusual athlete. Complete and Ward linkage
    avoid making a very wide cluster, so they divide the athletes into two large groups.
    """
    smallest = {}
    for linkage in ("single", "complete", "average", "ward"):
        labels = AgglomerativeClustering(2, linkage).fit_predict(Z)
        smallest[linkage] = int(np.bincount(labels).min())
    print(smallest)
    return max(smallest, key=lambda linkage: smallest[linkage])


squad_linkage.rejects("single", "found an outlier")
squad_linkage.rejects("Average", "found an outlier")


def judge_eps(eps: Any, Z: Array) -> str | None:
    noise = np.sum(DBSCAN(eps, min_samples=5).fit_predict(Z) == -1)
    if 3 <= noise <= 10:
        return None
    advice = "Try a larger radius." if noise > 10 else "Try a smaller radius."
    return f"That marks {noise} of the {len(Z)} athletes as noise. {advice}"


@decision(
    "A short list for the doctor",
    """
    The team's doctor has time to see between 3 and 10 of the athletes, and wants those whose
    measurements are least like anyone else's. Set `outlier_eps` to a radius at which DBSCAN,
    with `min_samples=5`, marks that many rows of `Z` as noise.
    """,
    hints=[
        "Noise has the label -1. Count it for several radii.",
        "With 11 features, the distances are much larger than with two. Try radii up to 4.",
    ],
    given=standard_athletes,
    judge=judge_eps,
    takeaway="Each feature adds to the distance, so you must choose a new radius for each table.",
)
def outlier_eps(Z: Array) -> float:
    """The noise can only shrink as the radius grows, so raise it until the list is short enough."""
    eps = 0.5
    while np.sum(DBSCAN(eps, min_samples=5).fit_predict(Z) == -1) > 10:
        eps += 0.25
    return eps


outlier_eps.rejects(0.3, "Try a larger radius.")
outlier_eps.rejects(5, "Try a smaller radius.")


@explain(
    "DBSCAN and single linkage",
    """
    Suppose that you run DBSCAN with `min_samples=1`. Explain why its clusters are the same as those
    that you get by cutting the single-linkage tree just above the height `eps`. What does a larger
    `min_samples` change?
    """,
    hints=[
        "With `min_samples=1`, which points are core points?",
        "For each method, describe when two points end up in the same cluster.",
    ],
    rubric=[
        "Each point is its own neighbour, so every point is a core point and none is noise.",
        "Both methods join two points exactly when steps of at most `eps` connect them.",
        "A larger `min_samples` stops a cluster from spreading through sparse regions.",
    ],
)
def dbscan_as_linkage() -> None:
    """Each point is its own neighbour, so with `min_samples=1` every point is a core point. Core
    points that are neighbours share a cluster. So two points are in the same cluster exactly when
    a chain of points connects them, in which no step is longer than `eps`.

    Single linkage merges two clusters when their closest members are near enough. Below the cut,
    it has joined every two points that are at most `eps` apart, and it has used no longer step.
    So it puts two points in the same cluster under exactly the same condition.

    With a larger `min_samples`, the points in sparse regions are no longer core points, and a
    chain cannot continue through them. A thin trail then no longer joins two dense clouds, and
    isolated points become noise instead of very small clusters.
    """
