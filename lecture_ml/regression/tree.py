"""Regression trees: a chain of yes-or-no questions, ending at a leaf that holds a mean."""

from dataclasses import KW_ONLY, dataclass
from typing import Self

from lecture_ml.core.arguments import make_rng
from lecture_ml.core.checks import as_vector
from lecture_ml.core.types import Array, Data, Seed
from lecture_ml.regression.base import Regressor
from lecture_ml.trees import fast
from lecture_ml.trees.base.tree import BaseTree
from lecture_ml.trees.impurity import variance
from lecture_ml.trees.rules import rules_of


@dataclass(eq=False)
class DecisionTreeRegressor(BaseTree, Regressor):
    """A decision tree (CART) for regression. See chapter 23.

    Split the examples by the question that most lowers the variance of y, then split each side.

    A leaf predicts the mean y of its examples, so no prediction lies outside the range of the
    training values. The settings and ``tree_`` are those of :class:`DecisionTreeClassifier`.

    >>> model = DecisionTreeRegressor(max_depth=1).fit([[1], [2], [6]], [10, 12, 30])
    >>> print(model.export_text(["age"]))
    |--- age <= 4
    |   |--- value: 11 (2 examples)
    |--- age >  4
    |   |--- value: 30 (1 example)
    """

    _: KW_ONLY
    max_depth: int | None = None
    min_samples_leaf: int = 1
    max_features: int | float | str | None = None
    random_state: Seed = None

    def fit(self, X: Data, y: Data) -> Self:
        """Grow the tree."""
        X = self._fit_input(X)
        y, rules = as_vector(y, len(X)), rules_of(self, variance)
        self.tree_ = fast.grow(X, y, rules, make_rng(self.random_state))
        return self

    def predict(self, X: Data) -> Array:
        """Return the mean of the leaf that each row of X reaches."""
        leaves = self.apply(X)
        return self.tree_.value[leaves, 0, 0]

    def _verdict(self, leaf: int) -> str:
        mean, size = self.tree_.value[leaf, 0, 0], self.tree_.n_node_samples[leaf]
        return f"value: {mean:.6g} ({size} example{'' if size == 1 else 's'})"
