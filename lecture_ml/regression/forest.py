"""Random forests for a quantity: grow many regression trees that differ, and average them."""

from dataclasses import KW_ONLY, dataclass
from typing import Self

from lecture_ml.core.checks import as_vector
from lecture_ml.core.types import Array, Data, Seed
from lecture_ml.metrics import r2_score
from lecture_ml.regression.base import Regressor
from lecture_ml.regression.tree import DecisionTreeRegressor
from lecture_ml.trees.base.forest import BaseForest
from lecture_ml.trees.impurity import variance
from lecture_ml.trees.rules import rules_of


@dataclass(eq=False)
class RandomForestRegressor(BaseForest, Regressor):
    """A random forest for regression. See chapter 23.

    Predict the mean of ``n_estimators`` regression trees, each grown on a bootstrap sample.

    The settings are those of :class:`RandomForestClassifier`, but by default a node tries all the
    features: ``max_features=1.0`` is a share, where 1 would be a number.

    With ``oob_score=True``, each row is also predicted by the trees that never saw it. Their mean
    is ``oob_prediction_``, NaN if there are none, and its R^2 is ``oob_score_``.

    >>> X, y = [[1], [2], [3], [7], [8], [9]], [5, 5, 5, 20, 20, 20]
    >>> RandomForestRegressor(random_state=0).fit(X, y).predict([[0], [100]]).round().tolist()
    [5.0, 20.0]
    """

    n_estimators: int = 100
    _: KW_ONLY
    max_depth: int | None = None
    min_samples_leaf: int = 1
    max_features: int | float | str | None = 1.0
    bootstrap: bool = True
    oob_score: bool = False
    random_state: Seed = None

    def fit(self, X: Data, y: Data) -> Self:
        """Grow each tree on its own sample."""
        X = self._fit_input(X)
        self._grow(X, as_vector(y, len(X)), rules_of(self, variance), DecisionTreeRegressor)
        return self

    def predict(self, X: Data) -> Array:
        """Return the mean of the trees' predictions for each row of X."""
        return self._average(X)[:, 0]

    def _score_out_of_bag(self, said: Array, y: Array, judged: Array) -> None:
        if judged.sum() == 1:
            raise ValueError("Only one row was ever left out, too few for R². Raise n_estimators.")
        self.oob_score_ = r2_score(y[judged], said[judged, 0])
        self.oob_prediction_ = said[:, 0]
