"""Take naive Bayes's verdict on one text apart, word by word."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from lecture_ml.classification.multinomial import MultinomialNB
from lecture_ml.core.texts import check_one_text
from lecture_ml.datasets.texts import load_sms_spam
from lecture_ml.model_selection import train_test_split
from lecture_ml.text.counting import CountVectorizer


@dataclass(frozen=True)
class Evidence:
    """The log-odds of the second class, as a sum: the ``prior``, and a number for each word.

    ``words`` lists (word, evidence) in the order of the text. A positive number speaks for the
    second class. It is None for a word outside the vocabulary, which the model ignores.
    """

    prior: float
    words: tuple[tuple[str, float | None], ...]

    @property
    def log_odds(self) -> float:
        """The prior plus the evidence of every known word."""
        return self.prior + sum(value for _, value in self.words if value is not None)

    @property
    def probability(self) -> float:
        """The probability of the second class."""
        return float(np.exp(-np.logaddexp(0, -self.log_odds)))


def word_evidence(vectoriser: CountVectorizer, model: MultinomialNB, text: str) -> Evidence:
    """Explain a two-class model that was fitted on this vectoriser's plain counts."""
    check_one_text("text", text)
    model.predict(vectoriser.transform([text]))  # both are fitted, and on the same columns
    if len(model.classes_) != 2 or hasattr(vectoriser, "idf_") or vectoriser.binary:
        raise ValueError("word_evidence needs two classes, and plain counts from CountVectorizer.")
    weights = model.feature_log_prob_[1] - model.feature_log_prob_[0]
    columns = vectoriser.vocabulary_
    words = tuple(
        (word, float(weights[columns[word]]) if word in columns else None)
        for word in vectoriser.build_analyzer()(text)
    )
    return Evidence(float(model.class_log_prior_[1] - model.class_log_prior_[0]), words)


def spam_evidence(message: str) -> Evidence:
    """Weigh a message with the spam filter of chapter 27. Positive evidence speaks for spam.

    >>> evidence = spam_evidence("Claim your prize")
    >>> [word for word, value in evidence.words if value > 3], evidence.probability > 0.99
    (['claim', 'prize'], True)
    """
    return word_evidence(*_spam_filter(), message)


@cache
def _spam_filter() -> tuple[CountVectorizer, MultinomialNB]:
    messages = load_sms_spam()
    texts, _, y, _ = train_test_split(messages.X, messages.y, stratify=messages.y, random_state=0)
    vectoriser = CountVectorizer(min_df=2).fit(texts)
    # The model needs only each class's total counts. Joining a class's messages into one text
    # gives the same totals from a table of two rows, which is quick even in a browser.
    classes, sizes = np.unique(y, return_counts=True)
    totals = vectoriser.transform([" ".join(texts[y == label]) for label in classes])
    return vectoriser, MultinomialNB(class_prior=sizes / len(y)).fit(totals, classes)
