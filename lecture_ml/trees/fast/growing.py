"""Grow the tree of ``trees.growing`` a whole depth at a time, so that NumPy does the loops.

It also follows the ``Rules``: another impurity, a smallest leaf, or features drawn at random.
"""

from collections.abc import Iterator
from itertools import count

import numpy as np

from lecture_ml.core.snapshots import frozen
from lecture_ml.core.types import Array
from lecture_ml.trees.boosting import FitTree
from lecture_ml.trees.fast.gaps import best_gaps
from lecture_ml.trees.fast.table import Examples, RankedTable
from lecture_ml.trees.fast.walking import apply
from lecture_ml.trees.impurity import ROUNDING
from lecture_ml.trees.nodes import NO_QUESTION, Tree, halfway
from lecture_ml.trees.rules import Rules, deal

Rngs = list[np.random.Generator]


def grow(X: Array, y: Array, rules: Rules, rng: np.random.Generator) -> Tree:
    """Return one tree, grown on all the rows."""
    return grow_together(RankedTable.of(X), y, [np.arange(len(X))], rules, [rng])[0]


def grow_together(
    table: RankedTable, y: Array, samples: list[Array], rules: Rules, rngs: Rngs
) -> list[Tree]:
    """Grow tree t on the rows ``samples[t]`` with ``rngs[t]``, just as it would grow alone."""
    owner, *columns = map(np.concatenate, zip(*_levels(table, y, samples, rules, rngs)))
    each_tree = np.split(owner.argsort(kind="stable"), np.bincount(owner).cumsum()[:-1])
    return [Tree(*(frozen(column[own]) for column in columns)) for own in each_tree]


def _levels(
    table: RankedTable, y: Array, samples: list[Array], rules: Rules, rngs: Rngs
) -> Iterator[tuple[Array, ...]]:
    """For the nodes at each depth, yield which tree each is in, and then the fields of a Tree."""
    tree, examples = np.arange(len(samples)), Examples.at_roots(samples)
    for depth in count():
        sizes, value, impurity = _describe(y[examples.rows], examples, len(tree), rules)

        # A node stays a leaf if it is pure, too small or too deep. The rest seek a question.
        seeks = (impurity > 0) & (sizes >= 2 * rules.min_samples_leaf)
        feature, (below, above) = np.full(len(tree), NO_QUESTION), np.zeros((2, len(tree)))
        if depth != rules.max_depth and seeks.any():
            examples = examples.within(seeks)
            answers, node = y[examples.rows], examples.node
            if not rules.n_classes:
                answers = (answers - value[seeks, 0][node]) / np.sqrt(impurity[seeks])[node]
            found = _questions(table, examples, answers, tree[seeks], rules, rngs)
            feature[seeks], below[seeks], above[seeks] = found
        split = feature != NO_QUESTION
        threshold = np.where(split, halfway(below, above), NO_QUESTION)
        margin = np.where(split, threshold - below, 0)
        depths = np.full(len(tree), depth)
        yield tree, depths, sizes, value[:, None], impurity, feature, threshold, margin
        if not split.any():
            return

        # The children of the k-th split are nodes 2k and 2k + 1 of the next level.
        rows, copies, k = examples.within(split[seeks])
        x = table.X.take(rows * table.X.shape[1] + feature[split][k])
        examples = Examples(rows, copies, 2 * k + (x > threshold[split][k]))
        tree = tree[split].repeat(2)


def _describe(y: Array, examples: Examples, n_nodes: int, rules: Rules) -> tuple[Array, ...]:
    """Return each node's size, what it predicts, and its impurity."""
    _, copies, node = examples
    if K := rules.n_classes:
        counts = np.bincount(y * n_nodes + node, copies, K * n_nodes).reshape(K, n_nodes)
        sizes = counts.sum(axis=0)
        return sizes.astype(int), (counts / sizes).T, rules.impurity(counts)
    origin, sizes = np.empty(n_nodes), np.bincount(node, copies)
    origin[node] = y  # any one of a node's values will do: equal values then have no variance
    shifted = y - origin[node]
    mean = np.bincount(node, copies * shifted) / sizes
    variance = np.bincount(node, copies * (shifted - mean[node]) ** 2) / sizes
    return sizes.astype(int), (origin + mean)[:, None], variance


def _questions(
    table: RankedTable, examples: Examples, y: Array, tree: Array, rules: Rules, rngs: Rngs
) -> tuple[Array, Array, Array]:
    """Return each node's best feature, and the values on either side of its best gap."""
    m, d, each = rules.n_drawn, table.X.shape[1], np.arange(len(tree))
    features = np.arange(d)[:, None].repeat(len(tree), 1) if m is None else _draw(m, d, tree, rngs)
    gaps = best_gaps(table, examples, y, features, rules)
    best = (gaps[0] >= gaps[0].max(axis=0) - ROUNDING).argmax(axis=0)  # the first of the best
    feature, (gained, below, above) = features[best, each], gaps[:, best, each]

    # Every feature drawn may have been constant. Then draw on, to the first that can split.
    if len(features) < d and (stuck := np.isinf(gained)).any():
        features, each = _draw(d, d, tree[stuck], rngs), np.arange(stuck.sum())
        gaps = best_gaps(table, examples.within(stuck), y[stuck[examples.node]], features, rules)
        first = np.isfinite(gaps[0]).argmax(axis=0)
        feature[stuck] = features[first, each]
        gained[stuck], below[stuck], above[stuck] = gaps[:, first, each]
    return np.where(np.isinf(gained), NO_QUESTION, feature), below, above


def _draw(m: int, d: int, tree: Array, rngs: Rngs) -> Array:
    """Deal m features to each node, in shape (m, nodes), each tree from its own generator."""
    chances = [rng.random((n_nodes, m)) for rng, n_nodes in zip(rngs, np.bincount(tree)) if n_nodes]
    return np.ascontiguousarray(deal(np.concatenate(chances), d).T)


def tree_fitter(X: Array, rules: Rules, rng: np.random.Generator) -> FitTree:
    """Return what boosting needs to fit its trees. They all ask about one X, so sort it once."""
    table = RankedTable.of(X)

    def fit_tree(r: Array, rows: Array) -> tuple[Tree, Array]:
        [tree] = grow_together(table, r, [rows], rules, [rng])
        return tree, apply(tree, X)

    return fit_tree
