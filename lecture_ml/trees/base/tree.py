"""What the classification tree and the regression tree share."""

from collections.abc import Iterable
from typing import Self

import numpy as np

from lecture_ml.core.base import Estimator
from lecture_ml.core.types import Array, Data
from lecture_ml.trees import fast, growing
from lecture_ml.trees.fast import growing as fast_growing
from lecture_ml.trees.nodes import Tree
from lecture_ml.trees.text import as_text


class BaseTree(Estimator):
    """A model that is one ``tree_``."""

    _plain = growing
    _what_runs = (
        fast_growing,
        "``fit`` asks the same questions, but it sorts each feature only once and splits all the "
        "nodes of one depth together, which is much faster. It can also measure impurity by "
        "entropy or, for a quantity, by variance.",
    )
    tree_: Tree

    def apply(self, X: Data) -> Array:
        """Return the number of the leaf that each row of X reaches."""
        X = self._predict_input(X)
        return fast.apply(self.tree_, X)

    @property
    def feature_importances_(self) -> Array:
        """Each feature's share of the impurity removed; all zero if none was removed."""
        self._require_fit()
        return importances([self.tree_], self.n_features_in_)

    def get_depth(self) -> int:
        """Return the most questions that any example is asked."""
        self._require_fit()
        return self.tree_.max_depth

    def get_n_leaves(self) -> int:
        """Return the number of leaves."""
        self._require_fit()
        return self.tree_.n_leaves

    def export_text(self, feature_names: Iterable[str] | None = None) -> str:
        """Return the tree as text to print. A leaf says how many examples stand behind it."""
        self._require_fit()
        d = self.n_features_in_
        if feature_names is None:
            feature_names = getattr(self, "feature_names_in_", [f"feature_{f}" for f in range(d)])
        names = [feature_names] if isinstance(feature_names, str) else list(feature_names)
        if len(names) != d:
            raise ValueError(
                f"feature_names has {len(names)} name(s), but the tree was fitted on {d} "
                "feature(s). Give a list with one name for each column of X."
            )
        return as_text(self.tree_, names, self._verdict)

    def _verdict(self, leaf: int) -> str:
        """Say in words what a leaf predicts."""
        raise NotImplementedError

    def _adopt(self, tree: Tree, ensemble: Estimator) -> Self:
        """Become a fitted model around a tree that an ensemble has grown on its own columns."""
        shared = ["n_features_in_", "feature_names_in_"]
        shared += ["classes_"] if self._kind == "classifier" else []
        vars(self).update({name: known for name, known in vars(ensemble).items() if name in shared})
        self.tree_ = tree
        return self


def importances(trees: Iterable[Tree], d: int) -> Array:
    """Return each of d features' share of all the impurity that these trees removed."""
    total = np.zeros(d)
    for tree in trees:
        asks = ~tree.is_leaf
        np.add.at(total, tree.feature[asks], tree.impurity_removed[asks])
    return total / (total.sum() or 1)
