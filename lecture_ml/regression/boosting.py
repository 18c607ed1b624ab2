"""Gradient boosting for a quantity: each tree predicts the errors of those before it."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lecture_ml.core.checks import as_vector
from lecture_ml.core.snapshots import last
from lecture_ml.core.types import Array, Data
from lecture_ml.regression.base import Regressor
from lecture_ml.regression.tree import DecisionTreeRegressor
from lecture_ml.trees import boosting
from lecture_ml.trees.base.boosting import BaseBoosting
from lecture_ml.trees.losses import SquaredError


def boost(X: Array, y: Array, queries: Array, rounds: int, rate: float, depth: int) -> Array:
    """Fit tree after tree to the residuals, and return the predictions for the queries."""
    fitted = np.full(len(X), y.mean())
    answers = np.full(len(queries), y.mean())
    for _ in range(rounds):
        residuals = y - fitted
        tree = DecisionTreeRegressor(max_depth=depth).fit(X, residuals)
        fitted += rate * tree.predict(X)
        answers += rate * tree.predict(queries)
    return answers


@dataclass(eq=False)
class GradientBoostingRegressor(BaseBoosting, Regressor):
    """Gradient boosting of trees, for regression. See chapter 23.

    Start from the mean of y. Each round, fit a tree to the residuals and add a share of it.

    The share is ``learning_rate``, and there are ``n_estimators`` rounds. With ``subsample``
    below 1, each tree sees only that share of the rows, drawn afresh.

    Giving ``n_iter_no_change`` turns on early stopping. A random ``validation_fraction`` of the
    rows is held out, and boosting ends once the loss on them is no lower than in any of that many
    rounds before. To count as lower, it must fall by ``tol`` times the first guess's loss.

    After ``fit``, ``n_estimators_`` is the number of rounds made, ``estimators_[m, 0]`` is the
    tree of round m + 1, and ``train_score_[m]`` is the mean squared training error after it.

    >>> model = GradientBoostingRegressor(n_estimators=3, learning_rate=0.5)
    >>> model = model.fit([[1], [2]], [0, 16])
    >>> [stage.tolist() for stage in model.staged_predict([[1], [2]])]
    [[4.0, 12.0], [2.0, 14.0], [1.0, 15.0]]
    """

    _plain = (boost,)
    _what_runs = (
        boosting,
        "``fit`` runs the same loop, written so that it also serves for classes. It keeps its "
        "trees, and it can give each tree a random part of the rows.",
    )
    _loss = SquaredError()
    _tree_class = DecisionTreeRegressor

    def predict(self, X: Data) -> Array:
        """Return the mean of y plus ``learning_rate`` times the sum of the trees' predictions."""
        return last(self._staged_scores(X))

    def staged_predict(self, X: Data) -> Iterator[Array]:
        """Yield what ``predict`` would return after 1, 2, 3, ... rounds."""
        return self._staged_scores(X)

    def _prepare(self, X: Data, y: Data) -> tuple[Array, Array, Array]:
        X = self._fit_input(X)
        return X, as_vector(y, len(X)), np.zeros(len(X))
