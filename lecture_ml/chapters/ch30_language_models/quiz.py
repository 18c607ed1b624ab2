"""The quiz on language models."""

from math import log

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "A bigram model of characters is fitted, without smoothing, to the text “mississippi”. "
        "What probability does it give to “s” after “i”?",
        right={2 / 3: "An “i” is followed by a character three times, and twice that is an “s”."},
        wrong={
            2 / 4: "The last “i” is followed by nothing, so it does not count as a context.",
            2 / 10: "Divide by the number of pairs that begin with “i”, and not by all the pairs.",
            4 / 11: "That is how common “s” is in the whole text. Look only at what follows “i”.",
        },
        otherwise="List the characters that come straight after an “i”.",
        tolerance=0.01,
        name="count_a_bigram",
    ),
    number(
        "A language model has a vocabulary of 50 tokens, and always gives them equal "
        "probabilities. What is its perplexity on a text of 200 tokens?",
        right={50: "Every loss is ln 50, so their mean is ln 50, and e to that power is 50."},
        wrong={
            log(50): "That is the cross-entropy. The perplexity is e to that power.",
            200: "The losses are averaged, so the length of the text does not matter.",
        },
        otherwise="Find the loss of one token, −ln p. Then raise e to the mean of the losses.",
        tolerance=0.1,
        name="even_perplexity",
    ),
    choice(
        "An n-gram model has no smoothing. In a long test text, one token follows a familiar "
        "context that it never followed in training. What is the cross-entropy of the test text?",
        right={"It is infinite": "That token's loss is −ln 0, and so the mean is infinite too."},
        wrong={
            "It is zero": "The token's probability is zero. Its loss is −ln of that probability.",
            "It is slightly higher than before": "A long text can dilute a large loss, but it "
            "cannot dilute an infinite one.",
            "It is unchanged": "Every token of the test text counts towards the mean.",
        },
        topic="smoothing, and a single impossible token",
    ),
    choice(
        "A language model writes by sampling one token at a time. What happens when you lower "
        "the temperature from 1 to 0.3?",
        right={
            "The likeliest token is chosen more often": "A low temperature increases the "
            "differences between the probabilities, so the text becomes more predictable."
        },
        wrong={
            "Another token becomes likeliest": "All the probabilities are raised to the "
            "same power, so their order stays the same.",
            "Rare tokens are chosen more often": "That happens at a high "
            "temperature, which makes the probabilities more equal.",
            "The model uses a shorter context": "The temperature is applied after the model has "
            "read its context and made its prediction.",
        },
        name="lower_temperature",
    ),
    choice(
        "A neural language model has an embedding, a vector of numbers, for each token. Where do "
        "the final values of those numbers come from?",
        right={
            "Gradient descent on the loss of its predictions": "The embeddings start at random, "
            "and are trained together with the other weights."
        },
        wrong={
            "A list of properties written by linguists": "Nobody describes the tokens. The model "
            "sees only text.",
            "Each token's place in the alphabet": "The token's number only says which row of the "
            "table to read. The contents of the row are learned.",
            "A random draw that then stays fixed": "They start at random, but they are weights, "
            "so training changes them.",
        },
    ),
    choice(
        "Two language models are tested on the same text. Model A has a cross-entropy of 1.5 nats "
        "per character. Model B has 4 nats per token, and its tokens are 4 characters long on "
        "average. Which predicts better?",
        right={"Model B": "Its 4 nats cover 4 characters, which is 1 nat per character."},
        wrong={
            "Model A": "The two losses have different units. Find B's loss for each character.",
            "They are equal": "Divide B's loss by the length of a token, and compare again.",
        },
        topic="larger tokens, and the loss per character",
        minutes=2,
    ),
    in_words(
        "Why do large language models usually use pieces of words as their tokens, instead of "
        "single characters or whole words?",
        answer="With single characters, a context of a given number of tokens holds very little "
        "text. With whole words, the vocabulary is huge, and a new word has no token. Pieces "
        "avoid both problems: a common word is one token, and any other word can still be written "
        "with several.",
        name="why_pieces",
    ),
]
