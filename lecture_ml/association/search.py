"""The search of ``plain.apriori``, which here reports what it does at each size of itemset."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations, groupby
from types import MappingProxyType

from lecture_ml.association.baskets import Item, Itemset
from lecture_ml.core.progress import progress


def levels(
    items: list[Item], count: Callable[[Itemset], int], n: int, min_support: float
) -> Iterator["Level"]:
    """Yield the search of n baskets for single items, then for pairs, and so on.

    >>> from lecture_ml.association.fast import counter
    >>> count = counter([("tea", "milk"), ("tea", "milk", "jam")])
    >>> [level.frequent for level in levels(["jam", "milk", "tea"], count, 2, min_support=1)]
    [(('milk',), ('tea',)), (('milk', 'tea'),)]
    """
    candidates: list[Itemset] = [(item,) for item in items]
    known: set[Itemset] = {()}  # the frequent itemsets that are one item smaller
    enough = lenient(min_support) * n
    while candidates:
        size, counts, pruned = len(candidates[0]), {}, []
        for S in progress(candidates, f"Itemsets of {size}"):
            if known.issuperset(combinations(S, size - 1)):
                counts[S] = count(S)
            else:
                pruned.append(S)  # a part of it is too rare, so it must be too
        frequent = [S for S in counts if counts[S] >= enough]
        yield Level(size, n, MappingProxyType(counts), tuple(frequent), tuple(pruned))

        known = set(frequent)
        # Join each two itemsets that differ only in their last item: ab and ac give abc.
        candidates = [a + b[-1:] for same in families(frequent) for a, b in combinations(same, 2)]


def families(itemsets: list[Itemset]) -> list[list[Itemset]]:
    """Group the itemsets that differ only in their last item. In order, they stand together."""
    return [list(family) for _, family in groupby(itemsets, key=lambda S: S[:-1])]


def lenient(threshold: float) -> float:
    """Lower a threshold by a hair. In floats 0.55 * 100 is above 55, yet 55 in 100 must pass."""
    return float(threshold) * (1 - 1e-12)


@dataclass(frozen=True, eq=False)
class Level:
    """What Apriori did with the itemsets of one size. An itemset here is a tuple of items."""

    size: int
    n_baskets: int
    counts: Mapping[Itemset, int]  # each candidate that was counted, and how many baskets hold it
    frequent: tuple[Itemset, ...]  # those that had enough support
    pruned: tuple[Itemset, ...]  # candidates dropped without counting, as a subset was too rare
