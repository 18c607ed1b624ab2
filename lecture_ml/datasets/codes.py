"""Notice a number that stands for "not measured", such as -999."""

import numpy as np

from lecture_ml.core.types import Array


def likely_code(values: Array) -> int | None:
    """Return a whole number that lies far from all the other values, or is the only negative one.

    >>> likely_code(np.array([3.1, -200, 950, 2.4])), likely_code(np.array([1, 2, 5, 99]))
    (-200, 99)
    >>> print(likely_code(np.array([-1, 0, 1, 2])))
    None
    """
    different = np.unique(values[~np.isnan(values)])
    if len(different) < 3:
        return None
    for value, others in (different[0], different[1:]), (different[-1], different[:-1]):
        distance = np.abs(others - value).min()
        is_far = distance > 3 * np.ptp(others)
        is_only_negative = value < 0 <= others.min() and distance > 1
        if value % 1 == 0 and (is_far or is_only_negative):
            return int(value)
    return None
