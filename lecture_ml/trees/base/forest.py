"""What the two random forests share."""

from typing import Any

import numpy as np

from lecture_ml.core.arguments import check_choice, check_whole, make_rng
from lecture_ml.core.base import Estimator
from lecture_ml.core.progress import progress
from lecture_ml.core.types import Array, Data, Seed
from lecture_ml.trees import bagging, fast
from lecture_ml.trees.fast import bagging as fast_bagging
from lecture_ml.trees.nodes import Tree
from lecture_ml.trees.rules import Rules

MOST_BYTES = 1.5e9


class BaseForest(Estimator):
    """A model that averages its ``estimators_``."""

    _plain = bagging
    _what_runs = (
        fast_bagging,
        "``fit`` grows the same trees, but several at a time, and it sorts each feature only once "
        "for the whole forest. That is much faster.",
    )
    n_estimators: int
    bootstrap: bool
    oob_score: bool
    random_state: Seed

    @property
    def feature_importances_(self) -> Array:
        """The mean of the trees' importances, leaving out any tree that removed no impurity."""
        self._require_fit()
        total = np.sum([tree.feature_importances_ for tree in self.estimators_], axis=0)
        return total / (total.sum() or 1)

    @property
    def estimators_samples_(self) -> list[Array]:
        """The row numbers that each tree learned from. They are drawn again, to save memory."""
        self._require_fit()
        return [bagging.sample(seed, *self._sampling) for seed in self._seeds]

    def _grow(self, X: Array, y: Array, rules: Rules, tree_class: Any) -> None:
        """Set ``estimators_``: trees of this class, with the forest's settings and a seed each."""
        self._check_settings()
        seeds = make_rng(self.random_state).integers(2**32, size=self.n_estimators).tolist()
        growing, trees = fast.grow_forest(X, y, rules, seeds, self.bootstrap), list[Tree]()
        for tree in progress(growing, "Growing trees", total=len(seeds)):
            if not trees:
                _check_room(tree, len(seeds))
            trees.append(tree)
        if self.oob_score:
            said = bagging.out_of_bag(trees, X, seeds)
            if not (judged := ~np.isnan(said[:, 0])).any():
                raise ValueError(
                    "Every tree drew every row, so there is no oob_score. Raise n_estimators."
                )
            self._score_out_of_bag(said, y, judged)
        settings = {name: getattr(self, name) for name in tree_class().get_params()}
        self.estimators_ = [
            tree_class(**settings | {"random_state": seed})._adopt(tree, self)
            for tree, seed in zip(trees, seeds)
        ]
        self._seeds, self._sampling = seeds, (len(X), self.bootstrap)

    def _average(self, X: Data) -> Array:
        X = self._predict_input(X)
        return fast.average([model.tree_ for model in self.estimators_], X)

    def _score_out_of_bag(self, said: Array, y: Array, judged: Array) -> None:
        """Keep what the trees said of the rows that they never saw, and score it."""
        raise NotImplementedError

    def _check_settings(self) -> None:
        check_whole("n_estimators", self.n_estimators)
        check_choice("bootstrap", self.bootstrap, (True, False))
        check_choice("oob_score", self.oob_score, (True, False))
        if self.oob_score and not self.bootstrap:
            raise ValueError("oob_score needs bootstrap=True: otherwise no row is ever left out.")


def _check_room(first: Tree, n_trees: int) -> None:
    """A forest's trees are much of a size, so the first tells us whether they will all fit."""
    each = sum(column.nbytes for column in vars(first).values())
    if each * n_trees > MOST_BYTES:
        raise ValueError(
            f"The first tree has {first.node_count:,} nodes, so {n_trees:,} trees would fill about "
            f"{each * n_trees / 1e9:.1f} GB, and the limit is {MOST_BYTES / 1e9} GB. Raise "
            f"min_samples_leaf, set max_depth, or lower n_estimators to {int(MOST_BYTES / each):,}."
        )
