"""Decision trees: classify by a chain of yes-or-no questions, each about one feature."""

from dataclasses import dataclass
from typing import Any, Self

from lecture_ml.core.arguments import check_choice, make_rng
from lecture_ml.core.base import Classifier
from lecture_ml.core.types import Array, Data, Seed
from lecture_ml.trees import fast
from lecture_ml.trees.base.tree import BaseTree
from lecture_ml.trees.impurity import CRITERIA
from lecture_ml.trees.rules import Rules, check_classes, rules_of


@dataclass(eq=False)
class DecisionTreeClassifier(BaseTree, Classifier):
    """A decision tree (CART) for classification. See chapter 8.

    Split the examples by the question that most lowers their impurity, then split each side.

    A node becomes a leaf when it is pure, lies at ``max_depth``, or has no question that leaves
    ``min_samples_leaf`` examples on each side. A question that gains nothing is still asked,
    because the next one may gain a lot, as in XOR. A leaf predicts its commonest class.

    With ``max_features``, each node tries only that many features, drawn at random: a number,
    a share such as 0.5, "sqrt" or "log2". Without it, nothing is random. Ties go to the first
    feature tried, the lowest threshold and the first class. ``tree_`` holds the nodes.
    There may be up to 1,000 classes.

    >>> model = DecisionTreeClassifier().fit([[1], [2], [6]], ["ant", "ant", "bee"])
    >>> print(model.export_text(["length"]))
    |--- length <= 4
    |   |--- class: ant (2 of 2)
    |--- length >  4
    |   |--- class: bee (1 of 1)
    """

    criterion: str = "gini"
    max_depth: int | None = None
    min_samples_leaf: int = 1
    max_features: int | float | str | None = None
    random_state: Seed = None

    def fit(self, X: Data, y: Data) -> Self:
        """Grow the tree."""
        X, codes = self._fit_classes(X, y)
        rules = classifier_rules(self, len(X))
        self.tree_ = fast.grow(X, codes, rules, make_rng(self.random_state))
        return self

    def predict(self, X: Data) -> Array:
        """Return the commonest class in the leaf that each row of X reaches."""
        leaves = self.apply(X)
        return self.classes_[self.tree_.value[:, 0].argmax(axis=1)[leaves]]

    def predict_proba(self, X: Data) -> Array:
        """Return each class's share of the leaf that each row reaches, of shape (len(X), K)."""
        leaves = self.apply(X)
        return self.tree_.value[leaves, 0]

    def _verdict(self, leaf: int) -> str:
        shares, size = self.tree_.value[leaf, 0], self.tree_.n_node_samples[leaf]
        return f"class: {self.classes_[shares.argmax()]} ({shares.max() * size:.0f} of {size})"


def classifier_rules(model: Any, n_rows: int) -> Rules:
    """Check the settings of a tree or forest that has just met its classes."""
    check_choice("criterion", model.criterion, CRITERIA)
    check_classes(n_rows, len(model.classes_))
    return rules_of(model, CRITERIA[model.criterion], len(model.classes_))
