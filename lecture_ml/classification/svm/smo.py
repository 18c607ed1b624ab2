"""Sequential minimal optimisation: climb the dual problem, two multipliers at a time.

With labels y_i = -1 or +1, example i pushes with beta_i = y_i alpha_i. The dual problem is to

    maximise   y.beta - beta.G.beta / 2,    where G[i, j] = k(x_i, x_j),
    keeping    sum(beta) = 0,  and each beta_i between 0 and C y_i.

The sum must stay 0, so one beta can rise only if another falls. That is an improvement whenever
the rising one has the larger derivative. When no such pair is left, we are at the maximum.
"""

import numpy as np

from lecture_ml.core.types import Array


def climb(G: Array, y: Array, C: float) -> tuple[Array, float]:
    """Return the signed multipliers beta, and the intercept b.

    >>> beta, b = climb(np.outer([1, 3], [1, 3]), np.array([-1, 1]), C=1)
    >>> beta.tolist(), float(b)
    ([-0.5, 0.5], -2.0)
    """
    beta = np.zeros(len(y))
    low, high = np.minimum(0, C * y), np.maximum(0, C * y)
    while True:
        gradient = y - G @ beta
        can_rise = np.flatnonzero(beta < high)
        can_fall = np.flatnonzero(beta > low)
        i = can_rise[gradient[can_rise].argmax()]
        j = can_fall[gradient[can_fall].argmin()]
        gap = gradient[i] - gradient[j]
        if gap < 1e-6:
            return beta, gradient[i]  # the signed multipliers, and b
        step = min(high[i] - beta[i], beta[j] - low[j])  # as far as the limits allow
        closing = G[i, i] + G[j, j] - 2 * G[i, j]  # how fast a step closes the gap
        if closing > 0:
            step = min(step, gap / closing)
        beta[i] += step
        beta[j] -= step
