import pytest
from scipy.spatial.distance import cosine
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB

from lecture_ml.chapters.ch27_text.problems import WORDS
from tests.problems.draws import draws


def test_smoothed_spam_chance():
    for key, n in draws("smoothed_spam_chance"):
        model = MultinomialNB(class_prior=[1 - n["prior"], n["prior"]])
        model.fit([n["ham"], n["spam"]], [0, 1])
        row = [n["message"].count(word) for word in WORDS]
        assert key == pytest.approx(model.predict_proba([row])[0, 1])


def test_tfidf_weights():
    for key, n in draws("tfidf_weights"):
        texts = ["you " * (i < n["df"][0]) + "prize" * (i < n["df"][1]) for i in range(n["n"])]
        text = "you " * n["counts"][0] + "prize " * n["counts"][1]
        prize, you = TfidfVectorizer().fit(texts).transform([text]).toarray()[0]
        assert key == pytest.approx([you, prize])


def test_cosine_of_words():
    for key, n in draws("cosine_of_words"):
        assert key == pytest.approx(1 - cosine(n["u"], n["v"]))
