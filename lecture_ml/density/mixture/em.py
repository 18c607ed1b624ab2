"""The rounds of ``plain.em``, in logarithms and one step at a time.

The mixture is p(x) = sum over c of alpha_c N(x | m_c, Sigma_c).

Here ``columns`` is X transposed, of shape (d, n), and the responsibilities r have shape (k, n).
"""

from collections.abc import Callable, Iterator

import numpy as np

from lecture_ml.core.gaussians import Gaussian, posterior
from lecture_ml.core.types import Array
from lecture_ml.density.mixture.covariances import Constraint
from lecture_ml.density.mixture.step import MixtureStep

Components = tuple[Gaussian, ...]


def expectation(columns: Array, alpha: Array, components: Components) -> tuple[Array, Array]:
    """Share out the examples: r_ic = alpha_c N(x_i | m_c, Sigma_c) / p(x_i). Return r, ln p(x)."""
    log_N = np.array([gaussian.log_density(columns) for gaussian in components])
    return posterior(np.log(alpha)[:, None] + log_N)


def maximisation(columns: Array, r: Array, allowed: Constraint) -> tuple[Array, Components]:
    """Refit each component to all the examples, counting each as r_ic of a member."""
    members = r.sum(axis=1)  # n_c
    alpha = members / members.sum()
    origin = columns[:, 0]  # sums of large numbers lose digits, so measure from one of the points
    means = origin + r @ (columns - origin[:, None]).T / members[:, None]
    covariances = []
    for r_c, n_c, m_c in zip(r, members, means):
        offsets = columns - m_c[:, None]
        if allowed.tilted:
            offsets *= np.sqrt(r_c)
            covariances.append(offsets @ offsets.T / n_c)  # the sum of r (x - m)(x - m)^T / n_c
        else:
            covariances.append(offsets**2 @ r_c / n_c)  # only the diagonal of that
    return alpha, allowed.gaussians(alpha, means, covariances)


def em(
    columns: Array,
    alpha: Array,
    components: Components,
    allowed: Constraint,
    max_iter: int,
    tol: float,
    e_step: Callable[..., tuple[Array, Array]] = expectation,
    m_step: Callable[..., tuple[Array, Components]] = maximisation,
) -> Iterator[MixtureStep]:
    """Yield the start, then E and M in turn, until the gain for each example is below ``tol``."""
    r, log_p = e_step(columns, alpha, components)
    log_L = float(log_p.sum())
    yield MixtureStep("start", 0, alpha, components, None, log_L)
    for iteration in range(1, max_iter + 1):
        shares, before = r.T, log_L
        yield MixtureStep("E", iteration, alpha, components, shares, log_L)

        alpha, components = m_step(columns, r, allowed)
        r, log_p = e_step(columns, alpha, components)  # scores this M-step, and is the next E-step
        log_L = float(log_p.sum())
        converged = bool(abs(log_L - before) < tol * len(log_p))
        yield MixtureStep("M", iteration, alpha, components, shares, log_L, converged)
        if converged:
            return
