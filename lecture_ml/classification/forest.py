"""Random forests: grow many trees that differ, and average their votes."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lecture_ml.classification.tree import DecisionTreeClassifier, classifier_rules
from lecture_ml.core.base import Classifier
from lecture_ml.core.types import Array, Data, Seed
from lecture_ml.trees.base.forest import BaseForest


@dataclass(eq=False)
class RandomForestClassifier(BaseForest, Classifier):
    """A random forest for classification. See chapter 8.

    Average ``n_estimators`` trees: P(c | x) = the mean over trees of c's share of x's leaf.

    Two things make the trees differ. Each learns from its own bootstrap sample, n rows drawn with
    replacement, and each node tries only ``max_features`` features, drawn at random.

    ``estimators_[t]`` is an ordinary tree, the one that its settings grow on the rows
    ``estimators_samples_[t]``; a row drawn twice counts twice towards ``min_samples_leaf``.
    With the same ``random_state``, a larger forest begins with the trees of a smaller one.

    With ``oob_score=True``, each row is also classified by the trees that never saw it. Their
    votes are ``oob_decision_function_`` and their accuracy is ``oob_score_``. A row that every
    tree saw has NaN for its votes, and is left out of the score.

    >>> X, y = [[1], [2], [3], [7], [8], [9]], ["a", "a", "a", "b", "b", "b"]
    >>> RandomForestClassifier(random_state=0).fit(X, y).predict([[0], [10]]).tolist()
    ['a', 'b']
    """

    n_estimators: int = 100
    criterion: str = "gini"
    max_depth: int | None = None
    min_samples_leaf: int = 1
    max_features: int | float | str | None = "sqrt"
    bootstrap: bool = True
    oob_score: bool = False
    random_state: Seed = None

    def fit(self, X: Data, y: Data) -> Self:
        """Grow each tree on its own sample."""
        X, codes = self._fit_classes(X, y)
        self._grow(X, codes, classifier_rules(self, len(X)), DecisionTreeClassifier)
        return self

    def predict(self, X: Data) -> Array:
        """Return the class with the largest share of the votes. A tie goes to the first class."""
        winners = self.predict_proba(X).argmax(axis=1)
        return self.classes_[winners]

    def predict_proba(self, X: Data) -> Array:
        """Return each class's share of the votes, of shape (len(X), K)."""
        return self._average(X)

    def _score_out_of_bag(self, said: Array, y: Array, judged: Array) -> None:
        self.oob_score_ = float(np.mean(said[judged].argmax(axis=1) == y[judged]))
        self.oob_decision_function_ = said
