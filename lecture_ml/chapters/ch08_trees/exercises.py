"""Trees and forests.

You will judge a split with a pencil, write the parts of a tree and of a forest in NumPy, and then
grow a tree that a lender could read.
"""

from typing import Any

import numpy as np

from lecture_ml import DecisionTreeClassifier
from lecture_ml.chapters.ch08_trees import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import Dataset, load_credit
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.problems.declare import Numbers, one_draw
from lecture_ml.trees import impurity


@one_draw(
    kinds.gain_of_a_split,
    hints=[
        "A group's impurity is 1 minus the sum of the squares of its class shares.",
        "Find it for all ten insects, for the three that say yes, and for the seven that say no.",
        "Weight the two sides by 3/10 and 7/10, and subtract both from the first impurity.",
    ],
    takeaway="The pure side is the small one, so the split removes less than half of the impurity.",
)
def antenna_gain() -> Numbers:
    """Ten insects, with one pure side."""
    return {"yes": (3, 0), "no": (2, 5)}


@one_draw(
    kinds.share_of_the_vote,
    hints=[
        "Each tree has one vote, which it divides according to the shares in its leaf.",
        "Find the share of bad loans in each row, and average the three.",
    ],
    takeaway="Two trees slightly prefer good, but the third is certain, so it has more effect.",
)
def forest_verdict() -> Numbers:
    """Two leaves that lean one way, and one that is sure of the other."""
    return {"leaves": [(6, 4), (12, 8), (0, 5)]}


@coding(
    "Entropy",
    r"""
    Write `label_entropy(y)`, which returns the entropy of a group of labels, in bits:

    $$H = \sum_c p_c \log_2 \frac{1}{p_c},$$

    where $p_c$ is the share of the labels that are $c$. There may be any number of classes.
    """,
    hints=[
        "`np.unique(y, return_counts=True)` gives the classes that occur, and their counts.",
        "Divide the counts by `len(y)`. The logarithm to base 2 is `np.log2`.",
    ],
    example=(np.array(["ant", "bee", "ant", "fly"]),),
    cases=lambda rng, size: (rng.choice(["ant", "bee", "fly"], size + 1),),
    edge_cases=[(np.array(["ant", "ant"]),)],
)
def label_entropy(y: Array) -> float:
    """Return the entropy of the labels, in bits."""
    shares = np.unique(y, return_counts=True)[1] / len(y)  # none is zero
    return np.sum(shares * np.log2(1 / shares))


@label_entropy.mistake("`np.log` is the natural logarithm. For bits, use `np.log2`.")
def _(y: Array) -> float:
    return label_entropy.reference(y) * np.log(2)


@label_entropy.mistake("Each logarithm must be weighted by its class's share.")
def _(y: Array) -> float:
    return np.sum(np.log2(len(y) / np.unique(y, return_counts=True)[1]))


@label_entropy.mistake("That is the Gini impurity. Entropy takes logarithms of the shares.")
def _(y: Array) -> float:
    return float(impurity.gini(np.unique(y, return_counts=True)[1]))


def gini(y: Array) -> float:
    """Return the Gini impurity of a group of labels."""
    return 1 - np.sum((np.unique(y, return_counts=True)[1] / len(y)) ** 2)


def feature_and_labels(rng: Rng, size: int) -> Arguments:
    n = size + 4
    return 2.0 * rng.permutation(2 * n)[:n], rng.permutation(np.arange(n) % 2)


def _remaining(x: Array, y: Array, cuts: Array, weighted: bool = True) -> Array:
    """The impurity that each cut leaves."""
    share = np.mean(x <= cuts[:, None], axis=1) if weighted else np.full(len(cuts), 0.5)
    return np.array([s * gini(y[x <= t]) + (1 - s) * gini(y[x > t]) for s, t in zip(share, cuts)])


def _by_gap(x: Array, y: Array, weighted: bool = True) -> tuple[Array, Array]:
    """Each midpoint, and the impurity that it leaves."""
    values = np.unique(x)
    cuts = (values[:-1] + values[1:]) / 2
    return cuts, _remaining(x, y, cuts, weighted)


def as_good_a_cut(got: Any, expected: Any, x: Array, y: Array) -> bool:
    cuts, remaining = _by_gap(x, y)
    return bool(np.isclose(float(got), cuts[np.isclose(remaining, remaining.min())]).any())


@coding(
    "The best threshold",
    """
    Write `best_cut(x, y)`. The array `x` holds one feature's values, in no particular order, and
    `y` holds the labels. Try the midpoint of every gap between neighbouring distinct values, and
    return the threshold with the greatest Gini gain. If several tie, return any of them. There
    are at least two distinct values, and `gini` is written for you.
    """,
    hints=[
        "`np.unique(x)` sorts the values and drops repeats. Average each with the next.",
        "For a threshold t, `yes = x <= t` is a mask: the sides are `y[yes]` and `y[~yes]`.",
        "`yes.mean()` is the weight of the yes side.",
    ],
    example=(np.array([8.0, 2.0, 10.0, 4.0]), np.array([1, 0, 1, 0])),
    cases=feature_and_labels,
    edge_cases=[
        (np.arange(8.0), np.array([0, 1, 0, 0, 1, 1, 0, 1])),
        (np.array([2.0, 6.0, 2.0, 8.0]), np.array([0, 1, 0, 1])),
    ],
    accept=as_good_a_cut,
    takeaway="Do this for every feature, then again on each side, and you have grown a tree.",
)
def best_cut(x: Array, y: Array) -> float:
    """Return the midpoint that gives the greatest Gini gain."""
    values = np.unique(x)
    thresholds, gains = (values[:-1] + values[1:]) / 2, []
    for t in thresholds:
        yes = x <= t
        gains.append(gini(y) - yes.mean() * gini(y[yes]) - (~yes).mean() * gini(y[~yes]))
    return thresholds[np.argmax(gains)]


@best_cut.mistake("You chose the worst split. Look for the largest gain, not the smallest.")
def _(x: Array, y: Array) -> float:
    cuts, remaining = _by_gap(x, y)
    return cuts[remaining.argmax()]


@best_cut.mistake(
    "The two sides count equally, which favours tiny groups. Weight each by its size."
)
def _(x: Array, y: Array) -> float:
    cuts, remaining = _by_gap(x, y, weighted=False)
    return cuts[remaining.argmin()]


@best_cut.mistake("That is the value just below the best gap. Return the middle of the gap.")
def _(x: Array, y: Array) -> float:
    return x[x < best_cut.reference(x, y)].max()


@best_cut.mistake("That is the greatest gain. Return the threshold that gives it.")
def _(x: Array, y: Array) -> float:
    return gini(y) - _by_gap(x, y)[1].min()


@best_cut.mistake(
    "You took midpoints of `x` without sorting it. `np.unique` sorts it and drops repeats."
)
def _(x: Array, y: Array) -> float:
    cuts = (x[:-1] + x[1:]) / 2
    return cuts[_remaining(x, y, cuts).argmin()]


@best_cut.mistake("There is no gap between two equal values. Take `np.unique(x)` first.")
def _(x: Array, y: Array) -> float:
    cuts = (np.sort(x)[:-1] + np.sort(x)[1:]) / 2
    return cuts[_remaining(x, y, cuts).argmin()]


@coding(
    "Out of the bag",
    """
    A table has `n` rows, numbered from 0. Row `t` of the array `samples` lists the row numbers
    in the bootstrap sample of tree `t`.

    Write `out_of_bag_voters(samples, n)`, which returns `n` counts: for each row of the table,
    the number of trees that may vote on it when the out-of-bag error is measured.
    """,
    hints=[
        "A tree may vote on a row only if it never trained on that row.",
        "`(samples == i).any(axis=1)` says, for each tree, whether it drew row i.",
    ],
    example=(np.array([[0, 0, 2, 3], [3, 0, 3, 3], [1, 0, 3, 1]]), 4),
    cases=lambda rng, size: (rng.integers(size + 1, size=(5, size + 1)), size + 1),
    takeaway="In a small forest some rows have no voters, so out-of-bag error needs many trees.",
)
def out_of_bag_voters(samples: Array, n: int) -> Array:
    """Return, for each of the n rows, the number of trees that may vote on it."""
    return np.array([np.sum(~(samples == i).any(axis=1)) for i in range(n)])


@out_of_bag_voters.mistake("Those are the trees that drew the row. Only the others may vote.")
def _(samples: Array, n: int) -> Array:
    return len(samples) - out_of_bag_voters.reference(samples, n)


@out_of_bag_voters.mistake("If a tree drew a row twice, you subtracted it twice. Count it once.")
def _(samples: Array, n: int) -> Array:
    return len(samples) - np.bincount(samples.ravel(), minlength=n)


@out_of_bag_voters.mistake("That is a count for each tree. Give one for each row of the table.")
def _(samples: Array, n: int) -> Array:
    return np.array([n - len(np.unique(sample)) for sample in samples])


@out_of_bag_voters.mistake("You counted draws. Count the trees in which the row never appears.")
def _(samples: Array, n: int) -> Array:
    return samples.size - np.bincount(samples.ravel(), minlength=n)


def loans_split() -> dict[str, Any]:
    credit = load_credit()
    train, validation = credit.rows(slice(0, None, 2)), credit.rows(slice(1, None, 2))
    return locals()


def judge_tree(model: Any, train: Dataset, validation: Dataset) -> str | None:
    if not isinstance(model, DecisionTreeClassifier):
        return "Give one tree, such as `DecisionTreeClassifier(max_depth=2)`."
    accuracy = model.fit(train.X, train.y).score(validation.X, validation.y)
    result = f"Your tree has {model.get_n_leaves()} leaves and gets {accuracy:.1%} right."
    if model.get_n_leaves() > 40:
        return f"{result} Stop it growing sooner."
    return None if accuracy >= 0.77 else f"{result} Try other limits on its growth."


@decision(
    "A tree that a lender can read",
    """
    Fitted on `train`, an unlimited tree has 350 leaves and gets 71% of `validation` right. Calling
    every loan good gets 74%.

    Set `lender_tree` to a `DecisionTreeClassifier` that has at most 40 leaves and gets at least
    77%. The checker fits it on `train` and scores it on `validation`.
    """,
    hints=[
        "Both `max_depth` and `min_samples_leaf` limit a tree's growth.",
        "Loop over some values, and print `get_n_leaves()` and the score on `validation`.",
    ],
    given=loans_split,
    judge=judge_tree,
    takeaway="You chose the tree by this score, so it is a little too high. Report a test score.",
)
def lender_tree(train: Dataset, validation: Dataset) -> DecisionTreeClassifier:
    """Require more examples in each leaf, and keep the best tree that is small enough."""
    accuracy = {}
    for least in (20, 50, 100, 200):
        model = DecisionTreeClassifier(min_samples_leaf=least).fit(train.X, train.y)
        if model.get_n_leaves() <= 40:
            accuracy[least] = model.score(validation.X, validation.y)
    print(accuracy)
    return DecisionTreeClassifier(min_samples_leaf=max(accuracy, key=lambda n: accuracy[n]))


lender_tree.rejects(DecisionTreeClassifier(), "Stop it growing sooner.")
lender_tree.rejects(DecisionTreeClassifier(max_depth=1), "Try other limits")
lender_tree.rejects(5, "Give one tree")


@explain(
    "Why hide the best feature?",
    """
    A table has 16 features, and one of them is much more useful than any other. At each node, a
    random forest may choose among only 4 features, drawn at random. So most nodes cannot use the
    best feature. Explain why this can make the forest more accurate, although it usually makes
    each tree less accurate. Would it help if the forest had only one tree?
    """,
    hints=[
        "If every node could use every feature, what would the roots of the trees ask about?",
        "When can a vote correct the mistake of one voter, and when can it not?",
    ],
    rubric=[
        "With all the features, most trees would begin with the same splits, and be similar.",
        "Similar trees are wrong on the same examples, and a vote cannot correct those mistakes.",
        "With random features, the trees are more often wrong on different examples.",
        "One tree has no vote to correct it, so it would usually just be worse.",
    ],
)
def why_hide_features() -> None:
    """If every node could use all 16 features, nearly every tree would ask about the best feature
    first. The trees would be similar, so they would be wrong on mostly the same examples. A vote
    cannot correct a mistake that most of the voters make.

    With 4 random features at each node, the trees have to use the other features too, and in
    different orders. Each tree makes more mistakes, but the trees make them on different examples.
    For a given example, the trees that are wrong are then more often a minority.

    The benefit comes only from the vote. With one tree, we would usually lose accuracy and gain
    nothing.
    """
