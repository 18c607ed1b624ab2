"""The text tools, on the text messages. scikit-learn's tables are sparse, and ours are dense."""

from functools import partial
from typing import Any

import numpy as np
from sklearn import naive_bayes, pipeline
from sklearn.feature_extraction import text

from benchmarks.task import Race, Task
from lecture_ml import CountVectorizer, MultinomialNB, TfidfVectorizer, make_pipeline
from lecture_ml.datasets import load_sms_spam
from lecture_ml.model_selection import train_test_split


def table(ours: Any, theirs: Any, min_df: int) -> Race:
    """Learn the vocabulary of all the messages, and make their table."""
    texts = load_sms_spam().X
    return Race(
        lambda: ours(min_df=min_df).fit_transform(texts),
        lambda: theirs(min_df=min_df).fit_transform(texts),
        lambda dense, sparse: bool(np.allclose(dense[::10], sparse[::10].toarray())),
    )


def spam_filter(ours: Any, theirs: Any, min_df: int) -> Race:
    """Train on three quarters of the messages, and classify the rest."""
    texts, new, y, _ = train_test_split(*load_sms_spam(), random_state=0)
    our_model = make_pipeline(ours(min_df=min_df), MultinomialNB())
    their_model = pipeline.make_pipeline(theirs(min_df=min_df), naive_bayes.MultinomialNB())
    return Race(
        lambda: our_model.fit(texts, y).predict(new),
        lambda: their_model.fit(texts, y).predict(new),
        np.array_equal,
    )


VECTORISERS = {
    "counts": (CountVectorizer, text.CountVectorizer),
    "TF-IDF": (TfidfVectorizer, text.TfidfVectorizer),
}
TASKS = [
    Task(algorithm, f"messages, {name}, min_df = {min_df}", partial(race, *pair, min_df))
    for algorithm, race in {"text vectorisers": table, "text classifier": spam_filter}.items()
    for name, pair in VECTORISERS.items()
    for min_df in (1, 2)
]
