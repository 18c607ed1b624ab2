"""The lasso by the active-set method, which moves all the weights that are not 0 at once.

Where features are nearly copies of each other, as in a spectrum, one weight at a time needs
millions of passes. But if we knew each weight's sign, the penalty would be linear and one set of
equations would give the answer. So guess the signs, solve, and correct the guess.
"""

from collections.abc import Iterator

import numpy as np

from lecture_ml.core.snapshots import frozen
from lecture_ml.core.types import Array


def lasso_steps(X: Array, y: Array, alpha: float, tol: float) -> Iterator[Array]:
    """Yield w at the start, and each time that more features have been let in."""
    n, d = X.shape
    w, variances = np.zeros(d), np.einsum("ij,ij->j", X, X) / n
    allowed = slack(variances, y, alpha, tol)
    while True:
        yield frozen(w)
        pulls = (y - X @ w) @ X / n
        excess = imbalance(pulls, w, alpha) - allowed
        if excess.max() <= 0:
            return
        # Let in the features that pull hardest, about doubling their number.
        inside, waiting = np.flatnonzero(w), np.flatnonzero((w == 0) & (excess > 0))
        chosen = np.append(inside, waiting[np.argsort(-excess[waiting])][: len(inside) + 16])
        signs = np.sign(np.where(w == 0, pulls, w))[chosen]
        part = X[:, chosen]
        w[chosen] = _settle(part.T @ part / n, pulls[chosen] - alpha * signs, w[chosen], signs)


def _settle(G: Array, force: Array, w: Array, signs: Array) -> Array:
    """Head for the minimum with these signs. A weight that reaches 0 on the way stays there."""
    free = np.arange(len(w))
    while len(free):
        system = G[np.ix_(free, free)]
        system.flat[:: len(free) + 1] *= 1 + 1e-13  # solvable even if a feature is repeated
        step = np.linalg.solve(system, force[free])
        falling = step * signs[free] < 0
        to_zero = np.divide(-w[free], step, out=np.full(len(free), np.inf), where=falling)
        share = min(1, to_zero.min())
        w[free] = np.where(to_zero == share, 0, w[free] + share * step)
        if share == 1:
            break
        force -= share * G[:, free] @ step
        free = free[to_zero > share]
    return w


def imbalance(pulls: Array, w: Array, alpha: float) -> Array:
    """At the minimum, the data pulls on each weight with the force alpha, or less if it is 0."""
    return np.where(w == 0, np.abs(pulls) - alpha, np.abs(pulls - alpha * np.sign(w)))


def slack(variances: Array, y: Array, alpha: float, tol: float) -> Array:
    """The imbalance that each weight may keep: a share of alpha, and what rounding leaves."""
    return tol * alpha + 1e-11 * np.sqrt(variances) * y.std()
