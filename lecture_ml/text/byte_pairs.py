"""A tokeniser that learns its own tokens: whole words if they are common, and pieces if not."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice
from numbers import Integral
from typing import NamedTuple, Self

from lecture_ml.core.arguments import check_whole
from lecture_ml.core.base import Estimator
from lecture_ml.core.texts import check_one_text
from lecture_ml.core.types import Data
from lecture_ml.text.merging import N_BYTES, Pair, Word, apply_merges, learn_merges

# No token crosses from one of these pieces into the next. A word keeps the space before it.
PIECE = re.compile(r" ?\w{1,50}| ?[^\w\s]{1,50}|\s")
MOST_MERGES = 5_000


class Merge(NamedTuple):
    """Two tokens that were joined, and how often they stood side by side at that moment."""

    left: str
    right: str
    times: int


@dataclass(eq=False)
class BytePairTokeniser(Estimator):
    """Start from single bytes, and join the commonest neighbouring pair ``n_merges`` times.

    Any text can be encoded, in any language, because it is made of bytes (UTF-8). ``vocabulary_``
    holds each token's bytes: the 256 single ones, and then one for each of the ``merges_``.
    Learning stops early if no pair occurs twice. ``n_merges`` is at most 5,000. The method is
    that of Sennrich, Haddow and Birch (2016), applied to bytes instead of characters.

    >>> tokeniser = BytePairTokeniser(2).fit("low lower lowest")
    >>> tokeniser.tokenise("slowly")
    ['s', 'low', 'l', 'y']
    >>> tokeniser.decode(tokeniser.encode("¡slowly!"))
    '¡slowly!'
    """

    n_merges: int = 500

    def fit(self, text: str) -> Self:
        """Learn the merges from one long string."""
        self._forget()
        check_one_text("text", text)
        check_whole("n_merges", self.n_merges, least=0)
        if self.n_merges > MOST_MERGES:
            raise ValueError(f"n_merges is {self.n_merges:,}, but the limit is {MOST_MERGES:,}.")
        if not text:
            raise ValueError("The text is empty, so there is nothing to learn from.")
        words = {_as_bytes(piece): n for piece, n in Counter(PIECE.findall(text)).items()}
        self.vocabulary_ = [bytes([byte]) for byte in range(N_BYTES)]
        self.merges_: list[Merge] = []
        self._numbers: dict[Pair, int] = {}
        for (left, right), times in islice(learn_merges(words), self.n_merges):
            self._numbers[left, right] = len(self.vocabulary_)
            self.vocabulary_.append(self.vocabulary_[left] + self.vocabulary_[right])
            self.merges_.append(Merge(self._shown(left), self._shown(right), times))
        return self

    def encode(self, text: str) -> list[int]:
        """Return the numbers of the text's tokens."""
        self._require_fit()
        check_one_text("text", text)
        pieces = PIECE.findall(text)
        encoded = {piece: apply_merges(_as_bytes(piece), self._numbers) for piece in set(pieces)}
        return [token for piece in pieces for token in encoded[piece]]

    def decode(self, tokens: Data) -> str:
        """Return the text that these token numbers stand for."""
        self._require_fit()
        numbers, size = list(tokens), len(self.vocabulary_)
        for token in numbers:
            if not (isinstance(token, Integral) and 0 <= int(token) < size):
                raise ValueError(f"A token is a whole number from 0 to {size - 1}, not {token!r}.")
        return b"".join(self.vocabulary_[token] for token in numbers).decode(errors="replace")

    def tokenise(self, text: str) -> list[str]:
        """Return the tokens in readable form. A part of a character is shown as its bytes."""
        return [self._shown(token) for token in self.encode(text)]

    def _shown(self, token: int) -> str:
        return self.vocabulary_[token].decode(errors="backslashreplace")


def _as_bytes(piece: str) -> Word:
    return tuple(piece.encode())
