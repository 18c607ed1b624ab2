"""Fit a two-class support vector machine of any size, a few hundred examples at a time.

The table of kernels between 90,000 examples would fill 65 GB. But most examples lie far from the
boundary and their multipliers never leave 0. So choose a working set of those that most need to
move, solve the dual problem for them alone, bring all the gradients up to date, and choose again.
"""

from itertools import count
from typing import NamedTuple

import numpy as np

from lecture_ml.classification.svm.kernels import Kernel
from lecture_ml.classification.svm.moves import Dual, move_pairs, move_together
from lecture_ml.core.progress import progress
from lecture_ml.core.types import Array

ALL_AT_ONCE = 1000  # up to this many examples, the working set is all of them
WORKING_SET = 256


class Solution(NamedTuple):
    """The score of x is sum over i of beta[i] k(x_i, x), plus b."""

    beta: Array
    b: float
    squared_length: float  # ‖w‖^2, in the space where the kernel is a dot product
    n_iter: int
    converged: bool


def solve(X: Array, y: Array, kernel: Kernel, C: float, tol: float, limit: int) -> Solution:
    """Solve the dual problem for labels y of -1 and +1, in about ``limit`` moves at most."""
    dual, moves = Dual.at_zero(y, C), 0
    for turn in progress(count(), "Seeking support vectors"):
        # Start small: classes that lie well apart need only a few support vectors.
        rows = _working_set(dual, min(32 * (turn + 1), WORKING_SET))
        part = Dual(dual.beta[rows], dual.gradient[rows], dual.low[rows], dual.high[rows])
        everyone = len(rows) == len(X)
        chosen = X if everyone else X[rows]
        G = kernel(chosen, chosen)
        # No point in polishing a working set while larger violations wait outside it.
        good_enough = tol if everyone else max(tol, 0.1 * part.violation())
        moves += max(1, _solve_part(part, G, good_enough, limit - moves))
        change = part.beta - dual.beta[rows]
        dual.beta[rows] = part.beta
        if everyone:
            dual.gradient = y - G @ dual.beta
        else:
            dual.gradient -= kernel.weighted_sum(X, chosen[change != 0], change[change != 0])
        # The gradient is a sum of terms of this size, and a float keeps 16 digits of each.
        rounding = 1e-16 * np.abs(G.diagonal() * part.beta).max()
        if rounding > tol or dual.violation() < tol or moves >= limit:
            break
    converged = dual.violation() < tol and rounding <= tol
    return Solution(dual.beta, _intercept(dual), dual.beta @ (y - dual.gradient), moves, converged)


def _solve_part(dual: Dual, G: Array, tol: float, limit: int) -> int:
    """Alternate moves of pairs, which find the support vectors, with moves of all together."""
    moves = 0
    while moves < limit and dual.violation() >= tol:
        moves += max(1, move_pairs(dual, G, tol, min(10, limit - moves)))
        # A joint move is dear when many multipliers are free: let the pairs have their turn first.
        moves += move_pairs(dual, G, tol, min(len(dual.free()) ** 2 // 20, limit - moves))
        # With few it is cheap, and made even when tol is met, so that small examples are exact.
        if moves < limit and len(dual.free()) <= (200 if dual.violation() >= tol else 20):
            moves += move_together(dual, G)
    return moves


def _working_set(dual: Dual, size: int) -> Array:
    """Return the rows keenest to rise, those keenest to fall, and some of the free ones."""
    if len(dual.beta) <= ALL_AT_ONCE:
        return np.arange(len(dual.beta))
    rising, falling = dual.offers()
    free, each = dual.free(), size // 2
    keenest = [np.argpartition(-rising, each)[:each], np.argpartition(falling, each)[:each]]
    return np.unique(np.concatenate([*keenest, free[:: len(free) // size + 1]]))


def _intercept(dual: Dual) -> float:
    """A free example scores exactly y_i, so its gradient is b. With none, b has a range."""
    if len(free := dual.free()):
        return float(dual.gradient[free].mean())
    rising, falling = dual.offers()
    return float(rising.max() + falling.min()) / 2
