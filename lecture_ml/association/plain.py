"""Apriori: an itemset can be frequent only if all its subsets are, so grow them size by size."""

from itertools import combinations

import numpy as np

from lecture_ml.core.types import Array


def column(item: str, baskets: list[list[str]]) -> Array:
    """Say for each basket whether it holds the item."""
    return np.array([item in basket for basket in baskets])


def apriori(baskets: list[list[str]], min_support: float) -> dict[tuple[str, ...], float]:
    """Return each frequent itemset, as a sorted tuple, with its support."""
    items = sorted({item for basket in baskets for item in basket})
    has = {item: column(item, baskets) for item in items}

    frequent = {}
    candidates: list[tuple[str, ...]] = [(item,) for item in items]
    while candidates:
        larger = []
        for S in candidates:
            support = np.all([has[item] for item in S], axis=0).mean()
            if support >= min_support:
                frequent[S] = support
                larger += [S + (item,) for item in items if item > S[-1]]

        candidates = []
        for S in larger:
            subsets = combinations(S, len(S) - 1)
            if all(subset in frequent for subset in subsets):
                candidates.append(S)
    return frequent
