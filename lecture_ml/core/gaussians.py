"""The Gaussian density in d dimensions, and Bayes' rule in logarithms.

Points come features first here, as ``columns`` of shape (d, n). With few features, NumPy is
several times quicker along such long rows than along n short ones.
"""

from dataclasses import dataclass
from math import log, pi

import numpy as np

from lecture_ml.core.checks import as_vector
from lecture_ml.core.snapshots import frozen
from lecture_ml.core.types import Array, Data


@dataclass(frozen=True, eq=False)
class Gaussian:
    """N(x | mean, Sigma). Make one with :func:`make_gaussian`."""

    mean: Array
    covariance: Array  # Sigma, of shape (d, d); or only its diagonal, of shape (d,)
    whitener: Array  # W, shaped like Sigma, such that W (x - mean) has the identity as covariance
    log_determinant: float
    collapsed: bool  # whether a variance had to be raised to the floor

    def log_density(self, columns: Array) -> Array:
        """Return -(D^2 + log det Sigma + d log 2 pi) / 2, where D is the Mahalanobis distance."""
        offsets, W = columns - self.mean[:, None], self.whitener
        z = W @ offsets if W.ndim == 2 else W[:, None] * offsets
        squared = np.einsum("dn,dn->n", z, z)
        squared.clip(0, 1e300, out=squared)  # absurdly far is still a number
        return -0.5 * (squared + (self.log_determinant + len(z) * log(2 * pi)))

    def sample(self, n: int, rng: np.random.Generator) -> Array:
        """Draw n points, as rows: undo the whitening of standard normal numbers."""
        z, W = rng.standard_normal((n, len(self.mean))), self.whitener
        return self.mean + (np.linalg.solve(W, z.T).T if W.ndim == 2 else z / W)


def make_gaussian(mean: Array, covariance: Array, units: Array, floor: float) -> Gaussian:
    """Return the Gaussian with this mean and covariance, but no variance below the floor.

    The floor holds in every direction, with each feature measured in its own entry of ``units``.
    A covariance that clears it is left exactly as it is.

    >>> flat = make_gaussian(np.zeros(2), np.array([9.0, 0.0]), np.array([2.0, 2.0]), 0.25)
    >>> flat.covariance.tolist(), flat.collapsed
    ([9.0, 1.0], True)
    """
    if covariance.ndim == 1:
        found = covariance / units**2
        variances = np.maximum(found, floor)
        whitener = 1 / (np.sqrt(variances) * units)
        covariance = covariance + (variances - found) * units**2
    else:
        found, axes = np.linalg.eigh(covariance / np.outer(units, units))
        variances = np.maximum(found, floor)
        whitener = (axes / np.sqrt(variances)).T / units
        covariance = covariance + (axes * (variances - found)) @ axes.T * np.outer(units, units)
    log_determinant = float(np.log(variances).sum() + 2 * np.log(units).sum())
    collapsed = bool(found.min() < floor)
    return Gaussian(frozen(mean), frozen(covariance), frozen(whitener), log_determinant, collapsed)


def posterior(log_joint: Array) -> tuple[Array, Array]:
    """Apply Bayes' rule to log p(cause, x), of shape (causes, n): return p(cause | x), log p(x).

    Far from the data every p(cause, x) underflows to 0, so all are first divided by the largest.

    >>> posterior(np.array([[-5000.0], [-5000.0]]))[0].tolist()
    [[0.5], [0.5]]
    """
    top = log_joint.max(axis=0)
    shares = log_joint - top
    # exp is slow when it underflows, and beside the largest, e^-300 is as good as nothing.
    np.exp(shares.clip(-300, 0, out=shares), out=shares)
    total = shares.sum(axis=0)
    shares /= total
    return shares, top + np.log(total)


def class_priors(given: Data, counts: Array, name: str = "priors") -> Array:
    """Return the given P(c), checked, or else each class's share of the ``counts``."""
    if given is None:
        return counts / counts.sum()
    priors = as_vector(given, name=name)
    if len(priors) != len(counts) or priors.min() < 0 or not np.isclose(priors.sum(), 1):
        raise ValueError(
            f"{name} must be {len(counts)} probabilities, one for each class, that add up to 1, "
            f"but they are {priors.tolist()}."
        )
    return priors / priors.sum()
