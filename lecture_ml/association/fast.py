"""Count the baskets that hold an itemset, with one operation for all the baskets."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache, reduce
from operator import and_

import numpy as np

from lecture_ml.association.baskets import Basket, Item, Itemset


def counter(baskets: list[Basket]) -> Callable[[Itemset], int]:
    """Return a function that counts the baskets holding every item of an itemset.

    Each item gets a long integer with a bit for each basket, so ``&`` checks them all at once.
    """
    rows: dict[Item, list[int]] = defaultdict(list)
    for row, basket in enumerate(baskets):
        for item in basket:
            rows[item].append(row)

    @cache  # made only when asked for, as most items are too rare ever to join another
    def holding(item: Item) -> int:
        holds = np.zeros(len(baskets), dtype=bool)
        holds[rows[item]] = True
        return int.from_bytes(np.packbits(holds).tobytes())

    @lru_cache(maxsize=1)  # itemsets that start alike arrive together
    def holding_all(start: Itemset) -> int:
        return reduce(and_, map(holding, start))

    def count(S: Itemset) -> int:
        if len(S) == 1:
            return len(rows[S[0]])
        return (holding_all(S[:-1]) & holding(S[-1])).bit_count()

    return count
