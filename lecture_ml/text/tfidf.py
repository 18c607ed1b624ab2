"""TF-IDF: counts of words, weighted so that a rare word matters more than a common one."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from lecture_ml.core.arguments import check_choice
from lecture_ml.core.types import Array
from lecture_ml.text.counting import CountVectorizer


@dataclass(eq=False, kw_only=True)
class TfidfVectorizer(CountVectorizer):
    """TF-IDF: term frequency times inverse document frequency. See chapter 27.

    Multiply each count by its word's idf, and then scale each row to length 1.

    For a word that is in df of the n training texts, ``idf_`` is ln((1 + n) / (1 + df)) + 1, or
    ln(n / df) + 1 with ``smooth_idf=False``. ``sublinear_tf=True`` first replaces a count c by
    1 + ln(c). ``norm=None`` leaves the rows unscaled. The other settings, and the limit on the
    table's size, are those of :class:`CountVectorizer`.

    >>> TfidfVectorizer().fit_transform(["you win", "you lose"]).round(2)
    array([[0.  , 0.81, 0.58],
           [0.81, 0.  , 0.58]])
    """

    norm: str | None = "l2"
    smooth_idf: bool = True
    sublinear_tf: bool = False

    def _learn(self, documents: list[list[str]]) -> Counter[str]:
        check_choice("norm", self.norm, ("l2", None))
        check_choice("smooth_idf", self.smooth_idf, (True, False))
        check_choice("sublinear_tf", self.sublinear_tf, (True, False))
        texts_with = super()._learn(documents)
        n, df = len(documents), np.array([texts_with[word] for word in self.vocabulary_])
        extra = 1 if self.smooth_idf else 0  # an imaginary text that holds every word
        self.idf_ = np.log((n + extra) / (df + extra)) + 1
        return texts_with

    def _weigh(self, rows: Array, columns: Array, counts: Array) -> Array:
        tf = 1 + np.log(counts, dtype=float) if self.sublinear_tf else counts
        weights = tf * self.idf_[columns]
        if self.norm is None:
            return weights
        lengths = np.sqrt(np.bincount(rows, weights**2))
        return weights / lengths[rows]
