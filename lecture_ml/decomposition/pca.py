"""Principal components: the directions in which the data vary most."""

from dataclasses import dataclass
from numbers import Integral, Real
from typing import Self

import numpy as np

from lecture_ml.core.base import Transformer
from lecture_ml.core.centring import EPS, centred
from lecture_ml.core.checks import LARGEST, as_matrix
from lecture_ml.core.svd import thin_svd
from lecture_ml.core.types import Array, Data


def principal_components(centred: Array, k: int) -> tuple[Array, Array]:
    """Return the k largest variances of a centred table, and their axes as rows."""
    covariance = centred.T @ centred / (len(centred) - 1)
    variances, vectors = np.linalg.eigh(covariance)  # as columns
    largest_first = np.argsort(variances)[::-1]
    keep = largest_first[:k]
    return variances[keep], vectors[:, keep].T


def principal_axes_by_svd(X: Array) -> tuple[Array, Array]:
    """The same, without the covariance: it is d x d, and it rounds the faintest axes away."""
    _, s, axes = thin_svd(X)
    return s**2 / (len(X) - 1), axes


def turned(axes: Array) -> Array:
    """An axis can point either way. Choose the way that makes its largest entry positive.

    Two standardised features always give entries of equal size. Then the first one decides.
    """
    sizes = np.abs(axes)
    largest = (sizes > sizes.max(axis=1, keepdims=True) - 1e-9).argmax(axis=1)
    return axes * np.sign(axes[np.arange(len(axes)), largest])[:, None]


@dataclass(eq=False)
class PCA(Transformer):
    """Principal component analysis (PCA). See chapter 24.

    Describe each row by where it lies along the few axes of most variance.

    ``n_components`` is how many to keep, or the share of the variance to keep, such as 0.9; by
    default, all. They are the rows of ``components_``, each turned so that its largest entry is
    positive. Variance depends on units, so standardise features of different kinds first.

    >>> model = PCA(1).fit([[0, 0], [3, 4], [6, 8]])
    >>> model.components_.round(6), model.explained_variance_.round(6)
    (array([[0.6, 0.8]]), array([25.]))
    """

    n_components: float | None = None

    def fit(self, X: Data, y: Data = None) -> Self:
        """Find the axes, their ``explained_variance_`` and its share of the whole."""
        X, mean = centred(self._fit_input(X))
        self._check(X)
        n, d = X.shape
        wide = d > n
        variances, axes = principal_axes_by_svd(X) if wide else principal_components(X, d)
        variances = np.maximum(variances, 0)  # rounding can leave one just below 0
        k = self._count(variances)
        if not wide and variances[k - 1] < 1e-9 * variances[0]:  # too faint for the covariance
            variances, axes = principal_axes_by_svd(X)
        self.mean_, self.n_components_ = mean, k
        self.components_ = turned(axes[:k])
        self.explained_variance_ = variances[:k]
        self.explained_variance_ratio_ = variances[:k] / variances.sum()
        # Along an axis with no variance, the positions are rounding errors of at most this size.
        noise = EPS * (1000 * np.sqrt(variances[0]) + 8 * np.abs(self.components_) @ np.abs(mean))
        self._noise = np.where(np.sqrt(variances[:k]) < noise, noise, 0)
        return self

    def transform(self, X: Data) -> Array:
        """Return each row's position along each axis, of shape (n, ``n_components_``)."""
        Z = (self._predict_input(X) - self.mean_) @ self.components_.T
        if self._noise.any():  # left alone, the errors would pass for a tiny feature
            Z[np.abs(Z) < self._noise] = 0
        return Z

    def inverse_transform(self, X: Data) -> Array:
        """Rebuild rows from their positions. What lay along the other axes is lost."""
        self._require_fit()
        if (Z := as_matrix(X)).shape[1] != self.n_components_:
            raise ValueError(
                f"X has {Z.shape[1]} columns, but there are {self.n_components_} components. "
                "Pass what transform gave."
            )
        return Z @ self.components_ + self.mean_

    def _count(self, variances: Array) -> int:
        if self.n_components is None or isinstance(self.n_components, Integral):
            return int(self.n_components or len(variances))
        shares = np.cumsum(variances)[:-1] / variances.sum()
        return int(np.sum(shares <= self.n_components)) + 1

    def _check(self, X: Array) -> None:
        k, (n, d) = self.n_components, X.shape
        whole = isinstance(k, Integral) and not isinstance(k, bool) and 1 <= k <= min(n, d)
        if not (k is None or whole or (isinstance(k, Real) and 0 < k < 1)):
            raise ValueError(
                f"n_components must be a whole number from 1 to {min(n, d)}, as X has {n} rows and "
                f"{d} feature(s), or a share of the variance such as 0.9, but it is {k!r}."
            )
        if not X.any():
            reason = "X has only 1 sample" if n == 1 else "All the rows of X are the same"
            raise ValueError(f"{reason}, so there is no variance to explain. Add rows that differ.")
        if max(X.max(), -X.min()) < 1 / LARGEST:
            raise ValueError("X varies too little to square. Use smaller units.")
