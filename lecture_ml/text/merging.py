"""Byte-pair encoding: join the commonest pair of neighbouring tokens, again and again."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import TypeAlias

Word: TypeAlias = tuple[int, ...]  # its tokens' numbers
Pair: TypeAlias = tuple[int, int]
N_BYTES = 256  # tokens 0 to 255 are the single bytes


def merge(word: Word, pair: Pair, new: int) -> Word:
    """Replace each occurrence of the pair by the new token, from left to right.

    >>> merge((1, 1, 1, 2), (1, 1), 9)
    (9, 1, 2)
    """
    merged, i = [], 0
    while i < len(word):
        if word[i : i + 2] == pair:
            merged.append(new)
            i += 2
        else:
            merged.append(word[i])
            i += 1
    return tuple(merged)


def learn_merges(frequencies: Mapping[Word, int]) -> Iterator[tuple[Pair, int]]:
    """Yield each pair to merge, with its count, until no pair occurs twice.

    Of equally common pairs, the one with the lowest token numbers goes first. A merge changes only
    the words that hold its pair, so only their pairs are counted again.
    """
    words, times = list(frequencies), list(frequencies.values())
    counts: Counter[Pair] = Counter()
    holders: dict[Pair, set[int]] = defaultdict(set)

    def count_word(i: int, sign: int) -> None:
        for pair in pairwise(words[i]):
            counts[pair] += sign * times[i]
            holders[pair].add(i)

    for i in range(len(words)):
        count_word(i, +1)
    new = N_BYTES
    while (most := max(counts.values(), default=0)) >= 2:
        best = min(pair for pair, count in counts.items() if count == most)
        yield best, most
        for i in list(holders[best]):
            count_word(i, -1)
            words[i] = merge(words[i], best, new)
            count_word(i, +1)
        new += 1


def apply_merges(word: Word, numbers: Mapping[Pair, int]) -> Word:
    """Repeat the learned merges on one word, in the order in which they were learned."""
    while known := [pair for pair in pairwise(word) if pair in numbers]:
        earliest = min(known, key=lambda pair: numbers[pair])
        word = merge(word, earliest, numbers[earliest])
    return word
