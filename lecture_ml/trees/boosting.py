"""Gradient boosting: add small trees one at a time, each fitted to what is still wrong."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

import numpy as np

from lecture_ml.core.snapshots import frozen
from lecture_ml.core.types import Array
from lecture_ml.trees.losses import Loss
from lecture_ml.trees.nodes import Tree

# Given targets r and some row numbers, fit a regression tree to those rows of the training data.
# Return the tree, and the leaf that each training row reaches.
FitTree = Callable[[Array, Array], tuple[Tree, Array]]


class Round(NamedTuple):
    """The training rows' scores and residuals after ``number`` rounds, and that round's trees."""

    number: int
    trees: tuple[Tree, ...]  # none in round 0; then one, or one for each of K > 2 classes
    scores: Array  # (n,), or (K, n)
    residuals: Array
    loss: float


def rounds(
    y: Array,
    loss: Loss,
    fit_tree: FitTree,
    learning_rate: float,
    subsample: float,
    rng: np.random.Generator,
) -> Iterator[Round]:
    """Yield the constant first guess, then round after round for as long as they are wanted.

    The residual r = y - prediction points down the slope of the loss, for squared error and for
    log loss alike. So fit a regression tree to r, and move the scores F a little way towards it.
    """
    n = y.shape[-1]
    F, trees = loss.start(y) + np.zeros(n), list[Tree]()
    for number in count():
        r = y - loss.predict(F)
        yield Round(number, tuple(trees), frozen(F), frozen(r), loss(y, F))

        rows = rng.permutation(n)[: max(1, int(subsample * n))] if subsample < 1 else np.arange(n)
        trees, steps = [], []
        # This loop runs once, unless there are K > 2 classes. Then r has a row r_c for each.
        for r_c, curvature in zip(np.atleast_2d(r), np.atleast_2d(loss.curvature(r))):
            tree, leaf = fit_tree(r_c, rows)
            tree = with_best_steps(tree, leaf[rows], r_c[rows], curvature[rows])
            trees.append(tree)
            steps.append(tree.value[leaf, 0, 0])  # what each row's leaf holds
        F = F + learning_rate * np.reshape(steps, F.shape)


def with_best_steps(tree: Tree, leaf: Array, r: Array, curvature: Array) -> Tree:
    """Give each leaf Newton's step, (sum of r) / (sum of curvature) over its examples.

    For squared error that is the mean residual, which the leaf holds already. For log loss it
    turns an error in probability into a step in log odds.
    """
    slope = np.bincount(leaf, r, tree.node_count)
    bend = np.bincount(leaf, curvature, tree.node_count)
    # Where every probability has rounded to 0 or 1 there is no curvature, and we stay put.
    steps = np.divide(slope, bend, out=np.zeros_like(slope), where=bend > 1e-100)
    value = np.where(tree.is_leaf, steps, tree.value[:, 0, 0])
    return replace(tree, value=frozen(value[:, None, None]))
