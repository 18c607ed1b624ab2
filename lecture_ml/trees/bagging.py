"""A random forest: grow each tree on its own sample of the rows, and average what they say."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from lecture_ml.core.types import Array
from lecture_ml.trees.nodes import Tree
from lecture_ml.trees.rules import Rules

Grow = Callable[[Array, Array, Rules, np.random.Generator], Tree]


def grow_forest(
    X: Array, y: Array, rules: Rules, seeds: Sequence[int], bootstrap: bool, grow: Grow
) -> Iterator[Tree]:
    """Yield a tree for each seed.

    ``grow`` makes one tree, and the rules tell it how many random features a node may try.
    """
    for seed in seeds:
        rows = sample(seed, len(X), bootstrap)
        yield grow(X[rows], y[rows], rules, np.random.default_rng(seed))


def sample(seed: int, n: int, bootstrap: bool) -> Array:
    """Return one tree's rows: n out of n, each put back before the next is drawn."""
    rng = np.random.default_rng([seed, 1])  # the 1 keeps these apart from the draws of features
    return rng.integers(n, size=n) if bootstrap else np.arange(n)


def average(trees: Sequence[Tree], X: Array) -> Array:
    """Return the mean over the T trees of what each row's leaf holds, of shape (len(X), K).

    A leaf holds each class's share of its examples. In regression it holds their mean, and K is 1.
    """
    return np.sum([tree.value[tree.apply(X), 0] for tree in trees], axis=0) / len(trees)


def out_of_bag(trees: Sequence[Tree], X: Array, seeds: Sequence[int]) -> Array:
    """Average for each training row only the trees that never saw it; NaN if there are none."""
    total, voters = np.zeros((len(X), trees[0].value.shape[2])), np.zeros((len(X), 1))
    for tree, seed in zip(trees, seeds):
        unseen = np.bincount(sample(seed, len(X), bootstrap=True), minlength=len(X)) == 0
        total[unseen] += tree.value[tree.apply(X[unseen]), 0]
        voters[unseen] += 1
    return total / np.where(voters > 0, voters, np.nan)
