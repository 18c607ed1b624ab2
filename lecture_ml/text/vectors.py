"""Word vectors: words that are used among the same neighbours get similar vectors."""

import re
from collections import Counter
from dataclasses import KW_ONLY, dataclass
from typing import Self

import numpy as np

from lecture_ml.core.arguments import check_whole
from lecture_ml.core.base import Estimator
from lecture_ml.core.texts import check_one_text
from lecture_ml.core.types import Array
from lecture_ml.text.cooccurrence import compress, count_neighbours, positive_pmi

LETTERS = re.compile(r"[^\W\d_]+")
MOST_WORDS = 4_000  # the table has this many rows and columns


@dataclass(eq=False)
class WordVectors(Estimator):
    """Give each of a text's ``n_words`` commonest words a vector of ``n_components`` numbers.

    It counts the words within ``window`` places of each word, takes the positive pointwise mutual
    information of those counts, and keeps the first singular vectors. A word is a run of letters,
    in lower case. ``words_`` lists them, commonest first, and ``vectors_`` has a row of length 1
    for each, so the dot product of two rows is their cosine similarity. ``n_words`` is at most
    4,000. Useful vectors need a text of several hundred thousand words.

    >>> text = "the cat sleeps here. the dog sleeps here. we drink tea now. we drink milk now."
    >>> model = WordVectors(6, window=1).fit(text)
    >>> [word for word, similarity in model.neighbours("cat", 1)]
    ['dog']
    """

    n_components: int = 50
    _: KW_ONLY
    n_words: int = 2000
    window: int = 2

    def fit(self, text: str) -> Self:
        """Learn the vectors from one long string."""
        self._forget()
        check_one_text("text", text)
        check_whole("n_components", self.n_components)
        check_whole("n_words", self.n_words, least=2)
        check_whole("window", self.window)
        if self.n_words > MOST_WORDS:
            raise ValueError(f"n_words is {self.n_words:,}, but the limit is {MOST_WORDS:,}.")
        tokens = LETTERS.findall(text.lower())
        words = [word for word, _ in Counter(tokens).most_common(self.n_words)]
        if len(words) < self.n_components:
            raise ValueError(
                f"n_components is {self.n_components}, but there are only {len(words)} different "
                "words. Use a longer text, raise n_words, or lower n_components."
            )
        number = {word: i for i, word in enumerate(words)}
        numbers = np.array([number.get(token, -1) for token in tokens])
        counts = count_neighbours(numbers, len(words), self.window)
        if not counts.any():
            raise ValueError("No two of the words stand near each other. Use a longer text.")
        self.vectors_ = _unit_length(compress(positive_pmi(counts), self.n_components))
        self.words_, self.vocabulary_ = words, number
        return self

    def vector(self, word: str) -> Array:
        """Return one word's vector."""
        self._require_fit()
        check_one_text("word", word)
        if word.lower() not in self.vocabulary_:
            raise ValueError(
                f"There is no vector for {word!r}, because it is not among the text's "
                f"{len(self.words_):,} commonest words. Try another word, or raise n_words."
            )
        return self.vectors_[self.vocabulary_[word.lower()]].copy()

    def similarity(self, first: str, second: str) -> float:
        """Return the cosine of the angle between two words' vectors, from -1 to 1."""
        return float(self.vector(first) @ self.vector(second))

    def neighbours(self, word: str, n: int = 5) -> list[tuple[str, float]]:
        """Return the n other words that are most similar to this one, with their similarities."""
        return self._nearest(self.vector(word), n, word)

    def analogy(self, a: str, b: str, c: str, n: int = 1) -> list[tuple[str, float]]:
        """Complete "a is to b as c is to ...": the n other words that are nearest to b - a + c."""
        return self._nearest(self.vector(b) - self.vector(a) + self.vector(c), n, a, b, c)

    def _nearest(self, point: Array, n: int, *asked: str) -> list[tuple[str, float]]:
        check_whole("n", n)
        similarities = self.vectors_ @ _unit_length(point)
        left_out = {self.vocabulary_[word.lower()] for word in asked}
        order = [i for i in np.argsort(-similarities, kind="stable") if i not in left_out]
        return [(self.words_[i], float(similarities[i])) for i in order[:n]]


def _unit_length(vectors: Array) -> Array:
    """Scale to length 1. A vector that is 0, but for rounding, has no direction and becomes 0."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.divide(vectors, lengths, out=np.zeros_like(vectors), where=lengths > 1e-9)
