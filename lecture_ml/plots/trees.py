"""A decision tree as a diagram, with its root at the top."""

import textwrap
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from lecture_ml.core.types import Array
from lecture_ml.plots.style import GREY, class_styles
from lecture_ml.trees.nodes import Tree
from lecture_ml.trees.text import threshold_text

MOST_LEAVES = 16  # any more, and the questions run into each other

TEXT: dict[str, Any] = {"ha": "center", "size": 11, "parse_math": False, "in_layout": False}
BOX = {"boxstyle": "round,pad=0.25", "facecolor": "white", "edgecolor": GREY, "linewidth": 0.8}


def tree(ax: Axes, model: Any, feature_names: Sequence[str], *, brief: bool = False) -> None:
    """Draw a fitted DecisionTreeClassifier. Yes leads left, and no leads right.

    A leaf has its class's marker, and says how many of its training examples are of that class.
    A ``brief`` drawing leaves out the class's name, to make room for more leaves.
    """
    _check(model, feature_names)
    nodes, styles = model.tree_, class_styles(model.classes_)
    text = TEXT if brief or nodes.n_leaves <= 8 else TEXT | {"size": 9}  # more must fit in a row
    # Fill a unit square, whatever the tree: a demo is quicker when its limits stay the same.
    at = (places(nodes) + [0.6, 0]) / [nodes.n_leaves + 0.2, max(nodes.max_depth, 1)]
    for node in np.flatnonzero(~nodes.is_leaf).tolist():
        name, threshold = feature_names[nodes.feature[node]], threshold_text(nodes, node)
        gap = "\n" if len(name) > 10 else " "
        question = f"{textwrap.fill(name, 14, break_long_words=False)}{gap}≤ {threshold}"
        ax.annotate(question, at[node], va="center", bbox=BOX, **text)
    branches(ax, nodes, at)

    for code, label in enumerate(model.classes_.tolist()):
        leaves = np.flatnonzero(nodes.is_leaf & (nodes.counts.argmax(axis=1) == code))
        colour, marker = styles[label]
        ax.scatter(at[leaves, 0], at[leaves, 1], s=90, color=colour, marker=marker, zorder=3)
        for leaf in leaves:
            right, size = nodes.counts[leaf, code], nodes.counts[leaf].sum()
            words = f"{right}/{size}" if brief else f"{label}\n{right}/{size}"
            ax.annotate(words, at[leaf], (0, -8), textcoords="offset points", va="top", **text)
    ax.set(xlim=(0, 1), ylim=(1.12, -0.1) if brief else (1.24, -0.18))  # room for the words
    ax.set_axis_off()


def splits(ax: Axes, model: Any) -> None:
    """Draw each split of a tree on two features, across its node's box. Set the limits first."""
    nodes, lines = model.tree_, []
    waiting = [(0, np.column_stack([ax.get_xlim(), ax.get_ylim()]))]  # a node, and two corners
    while waiting:
        node, box = waiting.pop()
        if nodes.is_leaf[node]:
            continue
        line = box.copy()
        line[:, nodes.feature[node]] = nodes.threshold[node]
        lines.append(line)
        waiting.append((nodes.children_left[node], np.array([box[0], line[1]])))
        waiting.append((nodes.children_right[node], np.array([line[0], box[1]])))
    ax.add_collection(
        LineCollection(lines, colors=GREY, linewidths=1, linestyles=":", zorder=1), autolim=False
    )


def places(nodes: Tree) -> Array:
    """Return each node's (x, depth). Leaves stand at x = 0, 1, ..., a parent midway above two.

    >>> from lecture_ml import DecisionTreeClassifier
    >>> places(DecisionTreeClassifier().fit([[1], [2]], ["a", "b"]).tree_).tolist()
    [[0.5, 0.0], [0.0, 1.0], [1.0, 1.0]]
    """
    left, right = nodes.children_left, nodes.children_right
    x, waiting, n_placed = np.zeros(nodes.node_count), [0], 0
    while waiting:
        node = waiting.pop()
        if nodes.is_leaf[node]:
            x[node], n_placed = n_placed, n_placed + 1
        else:
            waiting += [right[node], left[node]]
    for node in np.flatnonzero(~nodes.is_leaf)[::-1]:  # children are numbered after their parents
        x[node] = (x[left[node]] + x[right[node]]) / 2
    return np.column_stack([x, nodes.depth])


def branches(ax: Axes, nodes: Tree, at: Array) -> None:
    """Join each question to its children, and write the two answers under the root."""
    asks = ~nodes.is_leaf
    for children, answer in ((nodes.children_left, "yes"), (nodes.children_right, "no")):
        ends = np.stack([at[asks], at[children[asks]]], axis=1)
        ax.add_collection(LineCollection(list(ends), colors=GREY, linewidths=1.1, zorder=1))
        if len(ends):
            ground = {"facecolor": "white", "linewidth": 0, "pad": 1}
            ax.annotate(answer, ends[0].mean(axis=0), va="center", bbox=ground, **TEXT)


def _check(model: Any, feature_names: Sequence[str]) -> None:
    if hasattr(model, "n_estimators"):
        raise TypeError("That is a forest. Draw one of its trees, such as model.estimators_[0].")
    if model.get_n_leaves() > MOST_LEAVES:
        raise ValueError(
            f"The tree has {model.get_n_leaves()} leaves, and there is room for {MOST_LEAVES}. "
            "Fit it with a smaller max_depth, or print model.export_text()."
        )
    if len(feature_names) != model.n_features_in_:
        raise ValueError(f"Give {model.n_features_in_} feature name(s), one for each column of X.")
