"""Find the section of a chapter that teaches a question, by the words that they share.

Nothing names a heading, so a chapter can be reworded, and a question added, with no list to update.
"""

import re
from collections import Counter
from collections.abc import Sequence
from math import log
from typing import NamedTuple

EMPHASIS = 3  # a word in a heading, or in a term that is defined, counts as this many
SATURATION = 3  # a word that a section uses this often earns half of all that it can earn
COMMON = """the and that this with for are was were its has have not but from what which how why
does you your they their them than then there each all any one two can will would into only more
most when give list answer number example right"""
_COMMON = set(COMMON.split())


class Section(NamedTuple):
    """A part of a chapter, without its subsections. ``terms`` are its words in bold."""

    anchor: str
    heading: str
    text: str
    terms: str = ""


def stems(text: str) -> Counter[str]:
    """Count the words, cut short so that "cluster", "clusters" and "clustering" are one.

    >>> stems("The clusters, and clustering by k-means")
    Counter({'cluste': 2, 'mean': 1})
    """
    words = [word for word in re.findall(r"[^\W\d_]{3,}", text.lower()) if word not in _COMMON]
    return Counter(word.removesuffix("s")[:6] for word in words)


class Matcher:
    """Ranks a chapter's sections for a text as a search engine would, by the BM25 formula."""

    def __init__(self, sections: Sequence[Section]) -> None:
        self._sections = sections
        self._counts = [stems(f"{s.heading} {s.terms} " * EMPHASIS + s.text) for s in sections]
        self._spread = Counter(stem for count in self._counts for stem in count)
        self._mean_length = sum(count.total() for count in self._counts) / len(sections)

    def best(self, text: str) -> Section:
        """Return the section that is most like the text. Of equals, it is the first."""
        asked = stems(text)
        scores = [self._score(asked, count) for count in self._counts]
        return self._sections[scores.index(max(scores))]

    def _score(self, asked: Counter[str], count: Counter[str]) -> float:
        """Each shared word adds more if few sections have it, and if this one uses it often."""
        score = 0.0
        for stem in sorted(asked.keys() & count.keys()):
            rarity = log((len(self._sections) + 1) / self._spread[stem])
            half = SATURATION * (1 + count.total() / self._mean_length) / 2
            score += (1 + log(asked[stem])) * rarity * count[stem] / (count[stem] + half)
        return score
