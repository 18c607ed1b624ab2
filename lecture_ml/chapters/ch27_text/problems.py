"""Learning from text."""

from collections.abc import Sequence
from math import hypot, log, prod

from lecture_ml.problems.declare import Dice, Numbers, Table, Worked, problem, written

WORDS = ("call", "free", "home", "win")


def counts_and_a_message(dice: Dice) -> Numbers:
    return {
        "spam": dice.wholes(4, 0, 6),
        "ham": dice.wholes(4, 0, 9),
        "prior": dice.pick([0.2, 0.25, 0.3, 0.4]),
        "message": dice.sample(WORDS, 2),
    }


@problem(
    "Spam or ham?",
    numbers=counts_and_a_message,
    tolerance=0.005,
    places=5,
    topic="smoothing a count of zero",
    minutes=5,
)
def smoothed_spam_chance(
    spam: Sequence[int], ham: Sequence[int], prior: float, message: Sequence[str]
) -> Worked:
    used = [WORDS.index(word) for word in message]

    def scores(prior: float, added_to_total: int) -> list[float]:
        return [
            share * prod((counts[j] + 1) / (sum(counts) + added_to_total) for j in used)
            for share, counts in ((prior, spam), (1 - prior, ham))
        ]

    def posterior(prior: float, added_to_total: int) -> float:
        for_spam, for_ham = scores(prior, added_to_total)
        return for_spam / (for_spam + for_ham)

    def product(counts: Sequence[int]) -> str:
        return " × ".join(f"{counts[j] + 1}/{sum(counts) + len(WORDS)}" for j in used)

    for_spam, for_ham = scores(prior, len(WORDS))
    key = posterior(prior, len(WORDS))
    return Worked(
        task=[
            f"""A filter has a vocabulary of four words. Spam makes up {written(100 * prior)}% of
            its training messages. Here are the words' total counts in each class.""",
            Table(["", *WORDS], [("spam", *spam), ("ham", *ham)]),
            f"""Use multinomial naive Bayes, with smoothing that adds 1 to every count. What is the
            probability that the message “{" ".join(message)}” is spam? Give three decimals.""",
        ],
        key=key,
        steps=[
            f"""After smoothing, the totals are {sum(spam)} + 4 = {sum(spam) + 4} for spam and
            {sum(ham)} + 4 = {sum(ham) + 4} for ham.""",
            f"The spam score is {written(prior)} × {product(spam)} = {written(for_spam, 5)}.",
            f"The ham score is {written(1 - prior)} × {product(ham)} = {written(for_ham, 5)}.",
            f"The spam score divided by the sum of both scores is {written(key)}.",
        ],
        wrong=[
            (for_spam, "That is the spam score. Divide it by the sum of the two scores."),
            (
                posterior(0.5, len(WORDS)),
                "You left out the priors. Multiply each score by its own.",
            ),
            (posterior(prior, 1), "Each of the four words gains 1, so each total grows by 4."),
            (1 - key, "That is the probability of ham."),
            (for_spam / for_ham, "Those are the odds. Divide by the sum of the two scores."),
        ],
        usable=min(sum(spam), sum(ham)) >= 5 and 0.1 < key < 0.9,
    )


def a_text_in_a_collection(dice: Dice) -> Numbers:
    n = dice.pick([19, 29, 39, 49, 99])
    return {
        "n": n,
        "counts": [dice.whole(2, 6), dice.whole(1, 3)],
        "df": [n - dice.whole(0, 9), dice.whole(1, 5)],
    }


@problem("TF-IDF weights", numbers=a_text_in_a_collection, tolerance=0.01, minutes=5)
def tfidf_weights(n: int, counts: Sequence[int], df: Sequence[int]) -> Worked:
    idf = [log((1 + n) / (1 + texts)) + 1 for texts in df]
    weights = [count * weight for count, weight in zip(counts, idf)]

    def scaled(values: Sequence[float]) -> list[float]:
        return [value / hypot(*values) for value in values]

    base_ten = [c * (log((1 + n) / (1 + texts), 10) + 1) for c, texts in zip(counts, df)]
    return Worked(
        task=[
            f"A collection has n = {n} texts. One of them uses only these two words.",
            Table(
                ["word", "count in this text", "texts that have it, m"],
                list(zip(("you", "prize"), counts, df)),
            ),
            """Multiply each count by its word's idf, which is ln((1 + n) / (1 + m)) + 1. Then
            divide both results by the length of the vector that they form. Give the list
            [you, prize], to three decimals.""",
        ],
        key=scaled(weights),
        steps=[
            f"""The idfs are ln({1 + n} / {1 + df[0]}) + 1 = {written(idf[0])} and
            ln({1 + n} / {1 + df[1]}) + 1 = {written(idf[1])}.""",
            f"Multiplying by the counts gives {written(weights)}.",
            f"""The length is √({written(weights[0])}² + {written(weights[1])}²) =
            {written(hypot(*weights))}. Divide both numbers by it.""",
        ],
        wrong=[
            (weights, "Those are right so far. Now divide them by the length of their vector."),
            (
                [weight / sum(weights) for weight in weights],
                "You divided by the sum. The length is the square root of the sum of squares.",
            ),
            (scaled(idf), "You left out the counts. Multiply each idf by its word's count."),
            (scaled(base_ten), "You used the logarithm to base 10. Use the natural one, ln."),
        ],
    )


def two_word_vectors(dice: Dice) -> Numbers:
    return {"u": dice.wholes(3, 1, 8), "v": dice.shuffled([0, *dice.wholes(2, 1, 8)])}


@problem("Cosine similarity", numbers=two_word_vectors, tolerance=0.005, places=3, minutes=3)
def cosine_of_words(u: Sequence[int], v: Sequence[int]) -> Worked:
    dot = sum(a * b for a, b in zip(u, v))
    squares = [sum(count**2 for count in vector) for vector in (u, v)]
    key = dot / (hypot(*u) * hypot(*v))
    return Worked(
        task=[
            "This table counts how often two words stand near three other words.",
            Table(["", "drink", "hot", "cup"], [("tea", *u), ("soup", *v)]),
            """Their cosine similarity is the dot product of the two rows, divided by the product
            of the rows' lengths. Find it, to three decimals.""",
        ],
        key=key,
        steps=[
            f"""The dot product is {" + ".join(f"{a} × {b}" for a, b in zip(u, v))} = {dot}.""",
            f"The lengths are √{squares[0]} and √{squares[1]}.",
            f"The similarity is {dot} / √({squares[0]} × {squares[1]}) = {written(key)}.",
        ],
        wrong=[
            (dot, "That is the dot product. Divide it by both lengths."),
            (dot / prod(squares), "You divided by the squared lengths. Take their square roots."),
            (
                dot / (sum(u) * sum(v)),
                "A length is not the sum of the counts. Square them, add, and take the root.",
            ),
            (dot / (hypot(*u) + hypot(*v)), "You added the two lengths. Multiply them."),
        ],
    )
