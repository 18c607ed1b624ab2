"""Gradient boosting for classes: each tree corrects the log odds."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lecture_ml.classification.linear import winners
from lecture_ml.core.base import Classifier
from lecture_ml.core.snapshots import last
from lecture_ml.core.types import Array, Data
from lecture_ml.regression.tree import DecisionTreeRegressor
from lecture_ml.trees.base.boosting import BaseBoosting
from lecture_ml.trees.losses import LogLoss
from lecture_ml.trees.rules import check_classes


@dataclass(eq=False)
class GradientBoostingClassifier(BaseBoosting, Classifier):
    """Gradient boosting of trees, for classification. See chapter 23.

    Start from the classes' log odds. Each round, fit a regression tree to y - p and add it.

    Here y is 1 or 0 and p is the probability so far. A leaf adds ``learning_rate`` times
    (sum of y - p) / (sum of p (1 - p)) to the log odds. With K > 2 classes each has its own
    score and its own tree in every round, so ``estimators_`` has shape (rounds, K), not
    (rounds, 1). ``train_score_`` holds the log loss after each round. The settings are those of
    :class:`GradientBoostingRegressor`; early stopping holds out the same share of each class.

    >>> X, y = [[1], [2], [8], [9]], ["a", "a", "b", "b"]
    >>> model = GradientBoostingClassifier(n_estimators=1, learning_rate=0.5).fit(X, y)
    >>> model.decision_function([[0], [10]]).tolist(), model.predict([[0], [10]]).tolist()
    ([-1.0, 1.0], ['a', 'b'])
    """

    _loss = LogLoss()
    _tree_class = DecisionTreeRegressor

    def predict(self, X: Data) -> Array:
        """Return the most probable class for each row of X."""
        best = winners(self.decision_function(X))
        return self.classes_[best]

    def predict_proba(self, X: Data) -> Array:
        """Return each class's probability, of shape (len(X), K)."""
        return self._probabilities(last(self._staged_scores(X)))

    def decision_function(self, X: Data) -> Array:
        """Return the log odds of the second class, (len(X),), or K scores, (len(X), K)."""
        return last(self._staged_scores(X)).T

    def staged_predict(self, X: Data) -> Iterator[Array]:
        """Yield what ``predict`` would return after 1, 2, 3, ... rounds."""
        return (self.classes_[winners(F.T)] for F in self._staged_scores(X))

    def staged_predict_proba(self, X: Data) -> Iterator[Array]:
        """Yield what ``predict_proba`` would return after 1, 2, 3, ... rounds."""
        return map(self._probabilities, self._staged_scores(X))

    def _probabilities(self, F: Array) -> Array:
        return self._loss.predict(np.array([np.zeros(len(F)), F]) if F.ndim == 1 else F).T

    def _prepare(self, X: Data, y: Data) -> tuple[Array, Array, Array]:
        X, codes = self._fit_classes(X, y)
        check_classes(len(X), K := len(self.classes_))
        return X, (codes == 1 if K == 2 else codes == np.arange(K)[:, None]), codes
