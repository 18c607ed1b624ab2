"""Fisher's discriminant: look along the direction in which the classes are best separated."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lecture_ml.classification.linear import LinearClassifier
from lecture_ml.core.svd import thin_svd
from lecture_ml.core.types import Array, Data

TRACE = 1e-12


@dataclass(eq=False)
class FisherDiscriminant(LinearClassifier):
    """Fisher's linear discriminant (linear discriminant analysis, LDA). See chapter 4.

    For two classes, w = S_W^-1 (m_1 - m_0), with the threshold midway between the means.

    S_W is the within-class scatter: the sum of (x - m_c)(x - m_c)^T over all examples. With more
    classes, each gets its own w in the same way. The classes count equally, whatever their size.
    After fitting, ``means_`` has shape (K, d).

    >>> model = FisherDiscriminant().fit([[10], [12], [20], [22]], ["low", "low", "high", "high"])
    >>> model.predict([[15.9], [16.1]]).tolist()
    ['low', 'high']
    """

    def fit(self, X: Data, y: Data) -> Self:
        """Find the direction and the threshold."""
        X, codes = self._fit_classes(X, y)
        m = np.array([X[codes == c].mean(axis=0) for c in range(len(self.classes_))])
        # Each class is compared with a reference: the other class, or the average of all.
        these, reference = (m[1:], m[0]) if len(m) == 2 else (m, m.mean(axis=0))
        w = _solve(X - m[codes], these - reference, X)
        self.means_, self.coef_ = m, w
        self.intercept_ = -np.sum(w * (these + reference) / 2, axis=1)
        return self


def _solve(deviations: Array, differences: Array, X: Array) -> Array:
    """Return S_W^-1 times each difference, even where S_W has no inverse.

    It has none if a feature repeats another, or does not vary within the classes. Adding a trace
    of each feature's total scatter fixes that in any units, and a direction in which the classes
    differ without any spread then gets the very large weight it deserves.
    """
    varies = (X[0] != X).any(axis=0)
    scale = X[:, varies].std(axis=0) * np.sqrt(len(X))
    D, v = deviations[:, varies] / scale, differences[:, varies] / scale
    w = np.zeros_like(differences)
    if len(scale) <= len(X):
        S_W = D.T @ D
        w[:, varies] = np.linalg.solve(S_W + TRACE * np.eye(len(scale)), v.T).T / scale
    else:
        w[:, varies] = _solve_wide(D, v) / scale
    return w


def _solve_wide(D: Array, v: Array) -> Array:
    """Do the same without forming S_W, which for 20,000 features would fill 3.2 GB.

    n examples spread in at most n directions. Along those, divide v by the scatter. In all the
    others there is only the trace to divide by.
    """
    directions, spreads, _ = thin_svd(D.T)
    along = v @ directions
    return along / (spreads**2 + TRACE) @ directions.T + (v - along @ directions.T) / TRACE
