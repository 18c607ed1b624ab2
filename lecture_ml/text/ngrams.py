"""The n-gram language model: predict the next token from counts of the few tokens before it."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import KW_ONLY, dataclass
from typing import Self

import numpy as np

from lecture_ml.core.arguments import check_choice, check_real, check_whole, make_rng
from lecture_ml.core.base import Estimator
from lecture_ml.core.types import Array, Data, Seed
from lecture_ml.text.smoothing import Followers, Tokens, added, by_context, count_ngrams, discounted
from lecture_ml.text.temperature import apply_temperature

LONGEST = 12
MOST_WORK = 10_000_000  # n times the number of tokens


@dataclass(eq=False)
class NGramModel(Estimator):
    """Estimate P(token | the n - 1 tokens before it) by counting.

    A text is a string, whose tokens are its characters, or a list of words or token numbers.
    ``smoothing`` says how a token gets a chance after a context that it has never followed:

    - ``"add"`` adds ``alpha`` to every count; ``alpha=0`` leaves the counts as they are.
    - ``"discount"`` takes ``discount`` from every count, and shares it out by a shorter context.
    - ``"kneser-ney"`` does too, but its shorter n-grams count how many different tokens came
      before them (Kneser and Ney, 1995; the interpolated form, with one discount).

    ``vocabulary_`` lists the training text's tokens in order, with any others that ``vocabulary``
    names. n is at most 12, and n times the number of tokens at most 10 million.

    >>> model = NGramModel(2, smoothing="add", alpha=0).fit("banana")
    >>> model.vocabulary_, model.next_probabilities("ba")
    (['a', 'b', 'n'], array([0., 0., 1.]))
    >>> model.generate("b", 7)
    'bananana'
    """

    n: int = 3
    _: KW_ONLY
    smoothing: str = "kneser-ney"
    alpha: float = 1.0
    discount: float = 0.75
    vocabulary: Data = None

    def fit(self, text: Data) -> Self:
        """Count the text's n-grams, and its shorter runs of tokens too."""
        self._forget()
        tokens = _as_tokens(text)
        self._check(len(tokens))
        ngrams = count_ngrams(tokens, self.n)
        table: dict[Tokens, Followers] = by_context(ngrams)
        for length in range(self.n - 1, 0, -1):
            if self.smoothing == "kneser-ney":
                ngrams = Counter(longer[1:] for longer in ngrams)
            else:
                ngrams = count_ngrams(tokens, length)
            table |= by_context(ngrams)
        others = () if self.vocabulary is None else _as_tokens(self.vocabulary)
        self.vocabulary_ = sorted({*tokens, *others})
        self.followers_, self._of_characters = table, isinstance(tokens, str)
        return self

    def next_probabilities(self, context: Data) -> Array:
        """Return the chance that each token of ``vocabulary_`` comes next."""
        tokens = self._known(context)
        recent = self._before(tokens, len(tokens))
        return np.array([self._probability(recent, token) for token in self.vocabulary_])

    def probabilities(self, text: Data) -> Array:
        """Return the chance that the model gives to each token, after the tokens before it."""
        tokens = self._known(text)
        if not tokens:
            raise ValueError("The text is empty, so there is nothing to predict.")
        return np.array(
            [self._probability(self._before(tokens, i), t) for i, t in enumerate(tokens)]
        )

    def cross_entropy(self, text: Data) -> float:
        """Return the mean of -ln(chance), in nats for each token. A chance of 0 makes it inf."""
        with np.errstate(divide="ignore"):
            return float(np.mean(-np.log(self.probabilities(text))))

    def perplexity(self, text: Data) -> float:
        """Return e to the power of the cross-entropy."""
        return float(np.exp(self.cross_entropy(text)))

    def generate(
        self, start: Data, length: int, *, temperature: float = 1.0, random_state: Seed = None
    ) -> Data:
        """Return ``start`` followed by ``length`` more tokens, drawn one at a time."""
        check_whole("length", length)
        tokens, rng = list(self._known(start)), make_rng(random_state)
        for _ in range(length):
            recent = tokens[-self.n :]
            p = self.next_probabilities("".join(recent) if self._of_characters else recent)
            tokens.append(self.vocabulary_[rng.choice(len(p), p=apply_temperature(p, temperature))])
        return "".join(tokens) if self._of_characters else tokens

    def _before(self, tokens: Tokens, position: int) -> Tokens:
        return tokens[max(position - self.n + 1, 0) : position]

    def _probability(self, context: Tokens, token: Hashable) -> float:
        if self.smoothing == "add":
            return added(self.followers_, context, token, len(self.vocabulary_), self.alpha)
        return discounted(self.followers_, context, token, len(self.vocabulary_), self.discount)

    def _known(self, text: Data) -> Tokens:
        self._require_fit()
        tokens = _as_tokens(text)
        if isinstance(tokens, str) != self._of_characters:
            kind = "a string" if self._of_characters else "a list of tokens"
            raise TypeError(f"The model was fitted on {kind}, so pass {kind} here too.")
        if unknown := set(tokens).difference(self.vocabulary_):
            first = next(token for token in tokens if token in unknown)
            raise ValueError(
                f"The model does not know the token {first!r}, which was not in its training text. "
                "Leave it out, or list every possible token in vocabulary= and fit again."
            )
        return tokens

    def _check(self, n_tokens: int) -> None:
        check_whole("n", self.n)
        check_choice("smoothing", self.smoothing, ("kneser-ney", "discount", "add"))
        check_real("alpha", self.alpha, least=0)
        check_real("discount", self.discount, above=0, most=1)
        if n_tokens < self.n:
            raise ValueError(f"n is {self.n}, but the text has only {n_tokens} token(s).")
        if self.n > LONGEST or self.n * n_tokens > MOST_WORK:
            raise ValueError(
                f"n is {self.n} and the text has {n_tokens:,} tokens. n may be at most {LONGEST}, "
                f"and their product at most {MOST_WORK:,}. Lower n, or use a shorter text."
            )


def _as_tokens(text: Data) -> Tokens:
    if isinstance(text, str):
        return text
    if isinstance(text, Iterable):
        tokens = tuple(text.tolist() if isinstance(text, np.ndarray) else text)
        if all(isinstance(t, str) for t in tokens) or all(isinstance(t, int) for t in tokens):
            return tokens
    raise TypeError(
        "A text must be a string, a flat list of words, or a flat list of token numbers."
    )
