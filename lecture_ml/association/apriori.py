"""Frequent itemsets as a user asks for them: checks and limits around the search."""

from collections.abc import Iterable, Iterator
from math import comb

from lecture_ml.association import fast, plain, search
from lecture_ml.association.baskets import Basket, Item, Itemset, read_baskets
from lecture_ml.association.search import Level
from lecture_ml.core.arguments import check_real

# Within these limits, the work fits a 2 GB machine with room to spare.
MAX_ITEMSETS = 200_000
MAX_CANDIDATES = 2_000_000  # of any one size


def frequent_itemsets(
    baskets: Iterable[Iterable[Item]], min_support: float
) -> dict[frozenset[Item], float]:
    """Return the support of every itemset that has at least ``min_support``, small sets first.

    support(S) = (baskets that hold every item of S) / (all baskets)

    A search that passes 200,000 frequent itemsets, or 2,000,000 candidates of one size, is refused.

    >>> frequent_itemsets([["tea", "milk"], ["tea"], ["tea", "jam"], ["eggs"]], 0.5)
    {frozenset({'tea'}): 0.75}
    """
    return {
        frozenset(itemset): level.counts[itemset] / level.n_baskets
        for level in apriori_steps(baskets, min_support)
        for itemset in level.frequent
    }


def apriori_steps(baskets: Iterable[Iterable[Item]], min_support: float) -> Iterator[Level]:
    """Yield the search for single items, then for pairs, and so on while there are candidates.

    >>> [level.frequent for level in apriori_steps([["tea", "milk"], ["tea", "milk", "jam"]], 1)]
    [(('milk',), ('tea',)), (('milk', 'tea'),)]
    """
    check_real("min_support", min_support, above=0, most=1)
    return _within_limits(*read_baskets(baskets), min_support)


frequent_itemsets._plain = plain  # type: ignore[attr-defined]
frequent_itemsets._what_runs = (  # type: ignore[attr-defined]
    search,
    "``frequent_itemsets`` counts the same candidates, but it keeps each item's column as the "
    "bits of one number, which is much faster. It also reports each size of itemset for the "
    "demos.",
)


def _within_limits(baskets: list[Basket], items: list[Item], min_support: float) -> Iterator[Level]:
    """Run the search, but stop as soon as it has found too much, or is about to try too much."""
    count, enough, n_found = fast.counter(baskets), search.lenient(min_support) * len(baskets), 0

    def watched_count(S: Itemset) -> int:
        nonlocal n_found
        n_found += (holders := count(S)) >= enough
        if n_found > MAX_ITEMSETS:
            raise _too_many(f"{MAX_ITEMSETS:,} frequent itemsets", min_support)
        return holders

    for level in search.levels(items, watched_count, len(baskets), min_support):
        yield level
        families = search.families(list(level.frequent))
        if sum(comb(len(family), 2) for family in families) > MAX_CANDIDATES:
            raise _too_many(f"{MAX_CANDIDATES:,} candidate itemsets of one size", min_support)


def _too_many(limit: str, min_support: float) -> ValueError:
    return ValueError(
        f"With min_support={min_support:g}, the search passes the limit of {limit}. Raise "
        "min_support (try doubling it), or leave out items that are in nearly every basket."
    )
