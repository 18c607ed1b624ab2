"""Language models.

You will smooth and score a model with a pencil. Then you will write the main parts of a language
model yourself: its examples, its counts, its score, and one step of its tokeniser.
"""

import numpy as np

from lecture_ml.chapters.ch30_language_models import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.exercises.declare import Arguments, Rng, coding, explain
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.smoothed_probability,
    hints=[
        "Imagine a count for all 26 characters. Most of those counts are 0.",
        "Add 1 to each of the 26 counts. What is the count of “e” now, and what is the total?",
    ],
    takeaway="Without smoothing it was 0.7. When counts are small, adding 1 changes a great deal.",
)
def smoothed_e() -> Numbers:
    """Twenty occurrences of one context."""
    return {"context": "th", "counts": {"a": 4, "e": 14, "i": 2}, "size": 26, "token": "e"}


@one_draw(
    kinds.text_cross_entropy,
    hints=[
        "Find the loss of each token first. For example, −ln 0.5 is about 0.69.",
        "The cross-entropy is the mean of the losses.",
    ],
    takeaway="The one surprising token causes more loss than the other three together.",
)
def four_token_loss() -> Numbers:
    """Three good predictions and one poor one."""
    return {"chances": [0.5, 0.9, 0.8, 0.05]}


def text_and_size(rng: Rng, size: int) -> Arguments:
    return "".join(rng.choice(list("abdn"), size + 4)), int(rng.integers(1, 4))


@coding(
    "Cut a text into contexts",
    """
    Write `all_contexts(text, size)`. Return a list of every run of `size` characters that has
    another character after it, from left to right. These are the contexts that a language model
    can learn from. The text is always longer than `size`.
    """,
    hints=[
        "`text[i : i + size]` is the run of characters that starts at position `i`.",
        "Its label is `text[i + size]`. What is the largest `i` for which that character exists?",
    ],
    example=("banana", 2),
    cases=text_and_size,
    takeaway="The labels are simply `text[size:]`, so the text has labelled itself.",
)
def all_contexts(text: str, size: int) -> list[str]:
    """Return each run of `size` characters that is followed by another character."""
    return [text[i : i + size] for i in range(len(text) - size)]


@all_contexts.mistake("Your last context has no character after it. Stop one position earlier.")
def _(text: str, size: int) -> list[str]:
    return [text[i : i + size] for i in range(len(text) - size + 1)]


@all_contexts.mistake("Your contexts do not overlap. Move on by one character each time.")
def _(text: str, size: int) -> list[str]:
    return [text[i : i + size] for i in range(0, len(text) - size, size)]


@all_contexts.mistake("Each context includes its own label. Keep only `size` characters.")
def _(text: str, size: int) -> list[str]:
    return [text[i : i + size + 1] for i in range(len(text) - size)]


def tokens_and_size(rng: Rng, size: int) -> Arguments:
    V = int(rng.integers(3, 5))
    return rng.integers(V, size=size + 5), V, float(rng.choice([0.5, 2]))


def _pair_counts(tokens: Array, V: int) -> Array:
    return np.bincount(tokens[:-1] * V + tokens[1:], minlength=V * V).reshape(V, V)


@coding(
    "A smoothed bigram model",
    """
    Write `bigram_probabilities(tokens, V, alpha)`. The text `tokens` is an array of whole numbers
    from 0 to `V - 1`. Count each pair of neighbouring tokens, and add `alpha` to every count.
    Return a table with `V` rows and `V` columns, in which row `i` and column `j` hold the
    probability that token `j` comes straight after token `i`.
    """,
    hints=[
        "Start with `np.zeros((V, V))`. `zip(tokens, tokens[1:])` gives the neighbouring pairs.",
        "Add `alpha` to the table before you find the total of each row.",
        "`counts.sum(axis=1, keepdims=True)` gives those totals as a column, ready to divide by.",
    ],
    example=(np.array([1, 0, 2, 0, 2, 0]), 3, 1.0),
    cases=tokens_and_size,
)
def bigram_probabilities(tokens: Array, V: int, alpha: float) -> Array:
    """Return the table of P(next token | token), with a row for each context."""
    counts = np.zeros((V, V)) + alpha
    for before, after in zip(tokens, tokens[1:]):
        counts[before, after] += 1
    return counts / counts.sum(axis=1, keepdims=True)


@bigram_probabilities.mistake("These are the counts. Divide each row by its total.")
def _(tokens: Array, V: int, alpha: float) -> Array:
    return _pair_counts(tokens, V) + alpha


@bigram_probabilities.mistake("You divided by the total of the whole table. Use each row's total.")
def _(tokens: Array, V: int, alpha: float) -> Array:
    counts = _pair_counts(tokens, V) + alpha
    return counts / counts.sum()


@bigram_probabilities.mistake(
    "Each column was divided by the total of a row. Use `keepdims=True` in the sum."
)
def _(tokens: Array, V: int, alpha: float) -> Array:
    counts = _pair_counts(tokens, V) + alpha
    return counts / counts.sum(axis=1)


@bigram_probabilities.mistake("Your model predicts backwards. The earlier token chooses the row.")
def _(tokens: Array, V: int, alpha: float) -> Array:
    return bigram_probabilities.reference(tokens[::-1], V, alpha)


@bigram_probabilities.mistake("You added 1 to every count. Add `alpha`, which need not be 1.")
def _(tokens: Array, V: int, alpha: float) -> Array:
    return bigram_probabilities.reference(tokens, V, 1)


def predictions_and_truth(rng: Rng, size: int) -> Arguments:
    rows = [rng.permutation([0.1, 0.2, 0.7]) for _ in range(size)]
    return np.array([*rows, [0.25, 0.25, 0.5]]), rng.integers(3, size=size + 1)


@coding(
    "Perplexity",
    """
    Write `perplexity_of(P, y)`. Each row of `P` holds a model's probabilities for the next token,
    at one position of a text. The number of the token that really came next is in `y`. Return the
    model's perplexity on this text. No probability is 0.
    """,
    hints=[
        "`P[np.arange(len(y)), y]` picks the true token's probability from each row.",
        "The cross-entropy is the mean of `-np.log(p)`. The perplexity is `np.exp` of that.",
    ],
    example=(np.array([[0.5, 0.25, 0.25], [0.125, 0.125, 0.75]]), np.array([0, 1])),
    cases=predictions_and_truth,
    takeaway="This works for any language model, whether it is made of counts or of neurons.",
)
def perplexity_of(P: Array, y: Array) -> float:
    """Return e to the power of the cross-entropy."""
    p = P[np.arange(len(y)), y]  # the probability of each true token
    return np.exp(-np.log(p).mean())


@perplexity_of.mistake("That is the cross-entropy. Raise e to that power, with `np.exp`.")
def _(P: Array, y: Array) -> float:
    return np.log(perplexity_of.reference(P, y))


@perplexity_of.mistake("The minus sign is missing. The loss of a token is `-np.log(p)`.")
def _(P: Array, y: Array) -> float:
    return 1 / perplexity_of.reference(P, y)


@perplexity_of.mistake("You scored the model's favourite tokens. Score the true tokens, in `y`.")
def _(P: Array, y: Array) -> float:
    return perplexity_of.reference(P, P.argmax(axis=1))


@perplexity_of.mistake("You added the losses, so a longer text would look worse. Take their mean.")
def _(P: Array, y: Array) -> float:
    return perplexity_of.reference(P, y) ** len(y)


def tokens_and_pair(rng: Rng, size: int) -> Arguments:
    left, right = rng.permutation(["a", "b", "n"])[:2].tolist()
    others = rng.choice(["a", "b", "n"], size).tolist()
    return [left, right, *others, left, right, left], left, right


@coding(
    "One step of byte-pair encoding",
    """
    Write `join_pair(tokens, left, right)`. The list `tokens` holds strings. Go through it from
    left to right. Wherever `left` is directly followed by `right`, replace those two tokens by
    the single token `left + right`. Return the new list.
    """,
    hints=[
        "Use a `while` loop with a position `i`, because you will not always move on by one.",
        "`tokens[i : i + 2] == [left, right]` is safe even at the end of the list.",
        "After joining a pair, move on by two. Otherwise keep the token, and move on by one.",
    ],
    example=(["b", "a", "n", "a", "n", "a"], "a", "n"),
    cases=tokens_and_pair,
    edge_cases=[(["a", "a", "a"], "a", "a"), (["b", "an", "an"], "b", "an")],
    takeaway="A tokeniser repeats this step, each time with the pair that is now the most common.",
)
def join_pair(tokens: list[str], left: str, right: str) -> list[str]:
    """Return the tokens, with each occurrence of the pair joined into one."""
    joined, i = [], 0
    while i < len(tokens):
        if tokens[i : i + 2] == [left, right]:
            joined.append(left + right)
            i += 2
        else:
            joined.append(tokens[i])
            i += 1
    return joined


@join_pair.mistake("The second token of each pair appears again. After joining, move on by two.")
def _(tokens: list[str], left: str, right: str) -> list[str]:
    return [a + b if (a, b) == (left, right) else a for a, b in zip(tokens, [*tokens[1:], ""])]


@join_pair.mistake("The last token is lost. Keep it, even though no pair can start there.")
def _(tokens: list[str], left: str, right: str) -> list[str]:
    joined = join_pair.reference(tokens, left, right)
    return joined if joined[-1] == left + right else joined[:-1]


@explain(
    "Why a perplexity near 1 is suspicious",
    """
    A friend fits a 12-gram model, without smoothing, to the characters of one short story. Its
    perplexity on that story is almost 1, and the text that it writes is beautiful English. Your
    friend concludes that the model has learned English.

    Explain both observations. Then say what the perplexity would be on a different story, and why.
    """,
    hints=[
        "How many times does a typical run of 11 characters occur in one short story?",
        "What is the loss of a character that has never followed its context before?",
    ],
    rubric=[
        "Most contexts of 11 characters occur only once, so the model gives a probability of 1 to "
        "the character that followed. That makes the loss nearly 0 on the training text.",
        "For the same reason, the model mostly copies the story when it writes.",
        "A different story will have a character with a count of 0 after its context. Its loss is "
        "infinite, and so is the perplexity.",
    ],
)
def memorised_story() -> None:
    r"""In one short story, most runs of 11 characters occur only once. After such a context the
    model has seen just one character, and gives it a probability of $1$. So on the training text
    nearly every loss is $-\ln 1 = 0$, and the perplexity is close to $e^0 = 1$.

    When the model writes, it usually has only one choice too, so it copies long passages of the
    story. The beautiful English is the author's.

    In a different story, a known context will soon be followed by a character that never followed
    it before. The model gives that character a probability of $0$, so the perplexity is infinite.
    For most other contexts it has no counts at all. The model has memorised one story, and only a
    test on new text can show this.
    """
