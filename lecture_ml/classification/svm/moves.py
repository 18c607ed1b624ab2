"""Two kinds of move up the dual problem that ``smo`` states. Its slopes are the ``gradient``.

``move_pairs`` is the plain method with two savings. It picks the partner that gains most, not the
one with the lowest slope, and so needs fewer moves. And it corrects the gradient by the two rows
of G that a move touches, in place of multiplying by the whole of G again.
"""

from dataclasses import dataclass

import numpy as np

from lecture_ml.core.types import Array


@dataclass(eq=False)
class Dual:
    """The multipliers, their gradient and their bounds, each of shape (n,).

    >>> dual = Dual.at_zero(np.array([-1.0, 1.0]), C=10)
    >>> move_pairs(dual, np.array([[1.0, 3.0], [3.0, 9.0]]), tol=1e-3, limit=100)
    1
    >>> dual.beta
    array([-0.5,  0.5])
    """

    beta: Array
    gradient: Array
    low: Array
    high: Array

    @classmethod
    def at_zero(cls, y: Array, C: float) -> "Dual":
        """Start with every multiplier at 0, where the gradient is y."""
        return cls(np.zeros(len(y)), y.copy(), np.minimum(0, C * y), np.maximum(0, C * y))

    def free(self) -> Array:
        """Return the rows with 0 < alpha < C: the examples on the edge of the margin."""
        return ((self.low < self.beta) & (self.beta < self.high)).nonzero()[0]

    def offers(self) -> tuple[Array, Array]:
        """Return the gradients of those that can rise (else -inf) and can fall (else +inf)."""
        return (
            np.where(self.beta < self.high, self.gradient, -np.inf),
            np.where(self.beta > self.low, self.gradient, np.inf),
        )

    def violation(self) -> float:
        """Return the gradient gap of the best pair. At the optimum it is 0 or less."""
        rising, falling = self.offers()
        return float(rising.max() - falling.min())


def move_pairs(dual: Dual, G: Array, tol: float, limit: int) -> int:
    """Move up to ``limit`` pairs, until the violation is below ``tol``. Return how many moved."""
    beta, gradient, low, high = dual.beta, dual.gradient, dual.low, dual.high
    diagonal = G.diagonal().copy()
    # Twin examples have no curvature, and the sigmoid kernel can have less. A tiny one in its
    # place makes the step so long that it runs to a bound, which is right in both cases.
    flat = 1e-12 * np.abs(diagonal).max() + 1e-200 / high.max()
    # Adding -inf hides a multiplier that is at its bound. It is quicker than masking.
    no_rise, no_fall = np.where(beta < high, 0, -np.inf), np.where(beta > low, 0, -np.inf)
    for moved in range(limit):
        i = (gradient + no_rise).argmax()
        slopes = gradient[i] - gradient + no_fall
        if slopes[slopes.argmax()] < tol:
            return moved
        # Moving t from j to i gains slope t - curvature t^2 / 2, at best slope^2 / 2 curvature.
        curvatures = np.maximum(diagonal[i] + diagonal - 2 * G[i], flat)
        j = (slopes / np.sqrt(curvatures)).argmax()
        room_i, room_j = high[i] - beta[i], beta[j] - low[j]
        t = min(slopes[j] / curvatures[j], room_i, room_j)
        beta[i] = high[i] if t == room_i else beta[i] + t
        beta[j] = low[j] if t == room_j else beta[j] - t
        gradient -= t * (G[i] - G[j])
        no_rise[i], no_fall[i] = (0 if beta[i] < high[i] else -np.inf), 0
        no_fall[j], no_rise[j] = (0 if beta[j] > low[j] else -np.inf), 0
    return limit


def move_together(dual: Dual, G: Array) -> int:
    """Move all the free multipliers at once, by Newton's method. Return the number of moves.

    With a large C the optimum lies at the end of a long, narrow ridge, along which pairs zigzag
    for thousands of steps. At the optimum every free multiplier has the same gradient, b. That is
    a set of linear equations, so solve them and head straight there. A multiplier that meets its
    bound on the way stays behind, and the rest aim again.
    """
    free, before, moves = dual.free(), dual.beta.copy(), 0
    gradient = dual.gradient[free]
    G_free = G[free[:, None], free]
    while len(free) > 2:
        direction = _newton_direction(G_free, gradient)
        change = G_free @ direction
        slope, curvature = gradient @ direction, direction @ change
        if not slope > 0:
            break
        bounds = np.where(direction > 0, dual.high[free], dual.low[free])
        rooms = np.abs(bounds - dual.beta[free]) / np.maximum(np.abs(direction), 1e-100)
        first = rooms.argmin()
        blocked = curvature * rooms[first] <= slope
        t = rooms[first] if blocked else slope / curvature
        dual.beta[free] += t * direction
        moves += 1
        if not blocked:
            break
        dual.beta[free[first]] = bounds[first]
        rest = np.arange(len(free)) != first
        free, gradient, G_free = free[rest], (gradient - t * change)[rest], G_free[rest][:, rest]
    dual.beta.clip(dual.low, dual.high, out=dual.beta)
    changed = (dual.beta != before).nonzero()[0]
    dual.gradient -= (dual.beta - before)[changed] @ G[changed]
    return moves


def _newton_direction(G: Array, gradient: Array) -> Array:
    """Solve G.step + b = gradient with sum(step) = 0, and return the step's direction."""
    m = len(G)
    equations = np.ones((m + 1, m + 1))
    equations[:m, :m] = G / (np.abs(G).max() or 1)
    equations.flat[:: m + 2] += 1e-11  # keeps them solvable where the ridge is perfectly straight
    equations[m, m] = 0
    step = np.linalg.solve(equations, np.append(gradient - gradient[0], 0))[:m]
    step -= step.sum() / m  # removes what rounding left in the sum
    return step / (np.abs(step).max() or 1)
