"""Minimum distance: stand one mean in for each class, and choose the nearest."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lecture_ml.classification.linear import LinearClassifier
from lecture_ml.core.distances import squared_distances
from lecture_ml.core.types import Array, Data


@dataclass(eq=False)
class MinimumDistanceClassifier(LinearClassifier):
    """The minimum distance (nearest centroid) classifier. See chapter 6.

    Predict the class whose mean m_c is nearest; at equal distances, the first class.

    That is the class with the largest discriminant g_c(x) = m_c . x - ‖m_c‖^2 / 2, so the
    boundaries are straight. ``centroids_``, of shape (K, d), holds the means, and ``coef_`` and
    ``intercept_`` the discriminants. scikit-learn calls this model ``NearestCentroid``.

    >>> model = MinimumDistanceClassifier().fit([[0], [2], [8], [10]], ["a", "a", "b", "b"])
    >>> model.centroids_.tolist(), model.predict([[4.9]]).tolist()
    ([[1.0], [9.0]], ['a'])
    """

    def fit(self, X: Data, y: Data) -> Self:
        """Average each class."""
        X, codes = self._fit_classes(X, y)
        m = np.array([X[codes == c].mean(axis=0) for c in range(len(self.classes_))])
        self.centroids_ = m
        if len(m) == 2:  # one line, g_1 - g_0
            self.coef_ = m[1:] - m[0]
            self.intercept_ = -self.coef_ @ m.mean(axis=0)
        else:
            self.coef_, self.intercept_ = m.copy(), -np.sum(m**2, axis=1) / 2
        return self

    def decision_function(self, X: Data) -> Array:
        """Return g_1 - g_0 for two classes; for more, each g_c less the shared term ‖x‖^2 / 2."""
        # From distances, not from coef_: far from the origin the discriminants are huge and
        # nearly equal, and their difference is lost to rounding.
        scores = -squared_distances(self._predict_input(X), self.centroids_) / 2
        return scores[:, 1] - scores[:, 0] if len(self.classes_) == 2 else scores
