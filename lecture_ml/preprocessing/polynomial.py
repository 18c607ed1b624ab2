"""Make powers and products of features, so that a linear model can follow a curve."""

from dataclasses import KW_ONLY, dataclass
from itertools import combinations_with_replacement
from math import comb, log10
from typing import Self

import numpy as np

from lecture_ml.core.arguments import check_choice, check_whole
from lecture_ml.core.base import Transformer
from lecture_ml.core.checks import LARGEST
from lecture_ml.core.types import Array, Data

HIGHEST_DEGREE = 100
MOST_COLUMNS = 10_000
MOST_CELLS = 30_000_000  # least squares on the result needs about six times its 240 MB


@dataclass(eq=False)
class PolynomialFeatures(Transformer):
    """Polynomial features and interactions. See chapter 13.

    Replace the features by all their products of up to ``degree`` factors.

    At degree 2, (a, b) becomes (1, a, b, a^2, ab, b^2); ``include_bias=False`` leaves out the 1.
    ``powers_[i, j]`` is the power of feature j in new column i. At a high degree, put a
    ``StandardScaler`` first: far from 0, one power is hard to tell from the next.

    >>> PolynomialFeatures(2).fit_transform([[2, 3]])
    array([[1., 2., 3., 4., 6., 9.]])
    """

    degree: int = 2
    _: KW_ONLY
    include_bias: bool = True

    def fit(self, X: Data, y: Data = None) -> Self:
        """List the products. Nothing is learned from X but its number of features."""
        d = self._fit_input(X).shape[1]
        self._check_settings(d)
        products = [
            np.bincount(np.array(factors, dtype=int), minlength=d)
            for count in range(0 if self.include_bias else 1, self.degree + 1)
            for factors in combinations_with_replacement(range(d), count)
        ]
        self.powers_, self.n_output_features_ = np.array(products), len(products)
        return self

    def transform(self, X: Data) -> Array:
        """Return the products, of shape (len(X), ``n_output_features_``)."""
        X = self._predict_input(X)
        _check_size(np.abs(X).max(), int(self.powers_.max()))
        if len(X) * len(self.powers_) > MOST_CELLS:
            raise ValueError(
                f"{len(X):,} rows of {len(self.powers_):,} columns are over the limit of "
                f"{MOST_CELLS:,} numbers. Lower the degree, or use fewer rows or features."
            )
        products = np.empty((len(X), len(self.powers_)))
        for column, p in zip(products.T, self.powers_):
            column[:] = np.prod(X[:, p > 0] ** p[p > 0], axis=1)
        return products

    def get_feature_names_out(self, input_features: Data = None) -> Array:
        """Return a name for each new column, such as ``"x0^2 x1"``."""
        self._require_fit()
        names = getattr(self, "feature_names_in_", [f"x{j}" for j in range(self.n_features_in_)])
        names = names if input_features is None else input_features
        if len(names) != self.n_features_in_:
            raise ValueError(f"input_features must list {self.n_features_in_} names.")
        terms = [
            " ".join(f"{name}^{p}" if p > 1 else str(name) for name, p in zip(names, powers) if p)
            for powers in self.powers_
        ]
        return np.array([term or "1" for term in terms], dtype=object)

    def _check_settings(self, d: int) -> None:
        check_choice("include_bias", self.include_bias, (True, False))
        check_whole("degree", self.degree, least=0 if self.include_bias else 1)
        if self.degree > HIGHEST_DEGREE:
            raise ValueError(f"degree must be {HIGHEST_DEGREE} or less, but it is {self.degree}.")
        if (columns := comb(d + self.degree, d) - (not self.include_bias)) > MOST_COLUMNS:
            raise ValueError(
                f"degree {self.degree} on {d} features makes {columns:,} columns, and the limit "
                f"is {MOST_COLUMNS:,}. Lower the degree, or use fewer features."
            )


def _check_size(largest: float, degree: int) -> None:
    if largest > 1 and degree * log10(largest) > log10(LARGEST):
        raise ValueError(
            f"X holds a value of size {largest:g}, too large to raise to the power {degree}. "
            "Put a StandardScaler first, or lower the degree."
        )
