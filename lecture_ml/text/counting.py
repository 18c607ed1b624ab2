"""The bag of words: a row for each text, a column for each word, and a count in each cell."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain
from numbers import Integral
from typing import Any, Self

import numpy as np

from lecture_ml.core.arguments import check_choice, check_real, check_whole
from lecture_ml.core.base import Transformer
from lecture_ml.core.texts import TakesTexts, as_texts
from lecture_ml.core.types import Array, Data
from lecture_ml.text.tokens import WORD, make_analyser

MOST_CELLS = 100_000_000  # 800 MB


@dataclass(eq=False, kw_only=True)
class CountVectorizer(TakesTexts, Transformer):
    """The bag of words. See chapter 27.

    Count how often each word of the training texts occurs in each text.

    A word is whatever ``token_pattern`` matches: by default, two or more letters or digits.
    ``ngram_range=(1, 2)`` also counts pairs of neighbouring words. ``stop_words`` lists words to
    ignore. A word gets a column if it is in at least ``min_df`` and at most ``max_df`` of the
    training texts; a whole number is a count of texts, and a decimal is a share of them.
    ``max_features`` keeps only that many of the commonest words. With ``binary=True`` a cell is 1
    if the word occurs at all. ``vocabulary_`` gives each word's column, in alphabetical order.

    scikit-learn returns a sparse matrix. This returns an ordinary array of floats, which needs no
    ``.toarray()``, and refuses to make one of more than 100 million cells.

    >>> vectoriser = CountVectorizer()
    >>> vectoriser.fit_transform(["Win, win, win!", "Did you win?"])
    array([[0., 3., 0.],
           [1., 1., 1.]])
    >>> vectoriser.get_feature_names_out().tolist()
    ['did', 'win', 'you']
    """

    lowercase: bool = True
    stop_words: Data = None
    token_pattern: str = WORD
    ngram_range: tuple[int, int] = (1, 1)
    max_df: float = 1.0
    min_df: float = 1
    max_features: int | None = None
    binary: bool = False

    def fit(self, X: Data, y: Data = None) -> Self:
        """Learn the vocabulary from a list of texts."""
        self._learn(self._terms(X))
        return self

    def transform(self, X: Data) -> Array:
        """Return a row for each text. Words that are not in the vocabulary are ignored."""
        self._require_fit()
        return self._table(self._terms(X))

    def fit_transform(self, X: Data, y: Data = None) -> Array:
        """Learn the vocabulary and return the table. For training texts only."""
        documents = self._terms(X)
        self._learn(documents)
        return self._table(documents)

    def build_analyzer(self) -> Callable[[str], list[str]]:
        """Return the function that cuts one text into its words."""
        return make_analyser(self.lowercase, self.token_pattern, self.stop_words, self.ngram_range)

    def get_feature_names_out(self, input_features: Data = None) -> Array:
        """Return the word of each column."""
        self._require_fit()
        return np.array(list(self.vocabulary_), dtype=object)

    def _terms(self, X: Data) -> list[list[str]]:
        analyse = self.build_analyzer()
        return [analyse(text) for text in as_texts(X)]

    def _learn(self, documents: list[list[str]]) -> Counter[str]:
        """Choose the vocabulary. Return the number of documents that each word is in."""
        self._forget()
        check_choice("binary", self.binary, (True, False))
        least = _number_of_texts("min_df", self.min_df, len(documents))
        most = _number_of_texts("max_df", self.max_df, len(documents))
        df = Counter(chain.from_iterable(map(set, documents)))
        if not df:
            raise ValueError(
                "The texts give an empty vocabulary: no word was found in them. By default a word "
                "needs two letters or digits. Check token_pattern, stop_words and ngram_range."
            )
        words = sorted(word for word in df if least <= df[word] <= most)
        if not words:
            raise ValueError(
                f"No word is in at least {least:g} and at most {most:g} of the {len(documents)} "
                "texts. Lower min_df, or raise max_df."
            )
        if self.max_features is not None:
            check_whole("max_features", self.max_features)
            totals = df if self.binary else Counter(chain.from_iterable(documents))
            commonest = np.argsort([-totals[word] for word in words])  # ties: as in scikit-learn
            words = sorted(words[j] for j in commonest[: self.max_features])
        self.vocabulary_ = {word: column for column, word in enumerate(words)}
        return df

    def _table(self, documents: list[list[str]]) -> Array:
        n, d = len(documents), len(self.vocabulary_)
        if n * d > MOST_CELLS:
            raise ValueError(
                f"A table of {n:,} texts and {d:,} words would take {n * d * 8 / 1e6:,.0f} MB, and "
                "the limit is 800 MB. Keep fewer words, with min_df=2 or max_features, or use "
                "scikit-learn's vectoriser, which does not store the zeros."
            )
        # Nearly every cell is 0, so we work on a list of the others and fill the table last.
        column = self.vocabulary_
        cells = [i * d + column[w] for i, doc in enumerate(documents) for w in doc if w in column]
        places, counts = np.unique(np.array(cells, dtype=np.intp), return_counts=True)
        rows, columns = np.divmod(places, d)
        table = np.zeros((n, d))
        table[rows, columns] = self._weigh(rows, columns, counts > 0 if self.binary else counts)
        return table

    def _weigh(self, rows: Array, columns: Array, counts: Array) -> Array:
        """Return what to write in the cells that are not 0."""
        return counts

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags


def _number_of_texts(name: str, value: float, n: int) -> float:
    if isinstance(value, Integral):
        check_whole(name, value)
        return value
    check_real(f"{name}, unless it is a whole number of texts,", value, least=0, most=1)
    return value * n
