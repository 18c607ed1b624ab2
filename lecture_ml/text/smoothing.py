"""From a text to counts of what follows what, and from those counts to a probability.

A text is a string of characters or a tuple of tokens. A slice of either can be a dictionary's key.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple, TypeAlias

Tokens: TypeAlias = str | tuple[Any, ...]


class Followers(NamedTuple):
    """The tokens that came straight after one context: how often each did, and the sum."""

    counts: dict[Hashable, int]
    total: int


Table: TypeAlias = Mapping[Tokens, Followers]


def count_ngrams(text: Tokens, n: int) -> Counter[Tokens]:
    """Count every run of n tokens.

    >>> count_ngrams("banana", 2)
    Counter({'an': 2, 'na': 2, 'ba': 1})
    """
    return Counter(text[i : i + n] for i in range(len(text) - n + 1))


def by_context(ngrams: Mapping[Tokens, int]) -> dict[Tokens, Followers]:
    """Group n-grams by their context, which is everything but their last token."""
    groups: dict[Tokens, dict[Hashable, int]] = defaultdict(dict)
    for ngram, count in ngrams.items():
        groups[ngram[:-1]][ngram[-1]] = count
    return {context: Followers(c, sum(c.values())) for context, c in groups.items()}


def added(table: Table, context: Tokens, token: Hashable, size: int, alpha: float) -> float:
    """Add alpha to the count of each of the ``size`` tokens, whether it was seen or not."""
    if context not in table:
        return 1 / size
    counts, total = table[context]
    return (counts.get(token, 0) + alpha) / (total + alpha * size)


def discounted(table: Table, context: Tokens, token: Hashable, size: int, discount: float) -> float:
    """Take ``discount`` from every count, and share it out as the next shorter context would."""
    p = 1 / size
    for start in range(len(context), -1, -1):  # from the empty context to the whole one
        if context[start:] in table:
            counts, total = table[context[start:]]
            kept = max(counts.get(token, 0) - discount, 0)
            p = (kept + discount * len(counts) * p) / total
    return p
