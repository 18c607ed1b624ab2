"""How much of a problem's mark an answer of several values earns."""

from typing import Any

from lecture_ml.answers.compare import plain, same
from lecture_ml.problems import Draw


def credit(answer: Any, draw: Draw) -> float:
    """Return the share of the mark, from 0 to 1, for the values that are right.

    In a list, each right value in its right place counts, with its part's weight if it has one.
    In a set, each wrong item cancels a right one, so that naming everything is no way to score.
    """
    answer, key, tolerance = plain(answer), plain(draw.key), draw.problem.tolerance
    if isinstance(key, set) and isinstance(answer, list | set) and key:
        right = sum(any(same(own, item, tolerance) for own in answer) for item in key)
        return max(right - (len(answer) - right), 0) / len(key)
    if isinstance(key, list) and isinstance(answer, list) and key:
        weights = [part.weight for part in draw.worked.parts]
        if len(weights) != len(key):
            weights = [1] * len(key)
        right = sum(w for own, item, w in zip(answer, key, weights) if same(own, item, tolerance))
        return right / (sum(weights) + max(len(answer) - len(key), 0))
    return float(same(answer, key, tolerance))
