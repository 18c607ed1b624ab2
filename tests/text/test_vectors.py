import re

import numpy as np
import pytest
from sklearn.decomposition import TruncatedSVD
from sklearn.metrics.pairwise import cosine_similarity

from lecture_ml.datasets import load_austen
from lecture_ml.text import WordVectors

TEXT = load_austen("Persuasion")[:30_000]
MODEL = WordVectors(10, n_words=80).fit(TEXT)


def test_the_similarities_are_those_of_a_plain_count_and_scikit_learns_svd():
    tokens, number = re.findall("[a-z]+", TEXT.lower()), MODEL.vocabulary_
    counts = np.zeros((80, 80))
    for i, word in enumerate(tokens):
        for other in tokens[max(i - 2, 0) : i] + tokens[i + 1 : i + 3]:
            if word in number and other in number:
                counts[number[word], number[other]] += 1
    p = counts / counts.sum()
    pmi = np.log((p + 1e-300) / np.outer(p.sum(axis=1), p.sum(axis=0)))
    vectors = TruncatedSVD(10, algorithm="arpack", random_state=0).fit_transform(pmi.clip(0))
    expected = cosine_similarity(vectors)
    np.testing.assert_allclose(MODEL.vectors_ @ MODEL.vectors_.T, expected, atol=1e-8)
    assert MODEL.similarity("He", "she") == pytest.approx(expected[number["he"], number["she"]])
    second = np.argsort(-expected[number["he"]])[1]
    assert MODEL.neighbours("He", 1)[0][0] == MODEL.words_[second]
    point = MODEL.vector("his") - MODEL.vector("he") + MODEL.vector("she")
    others = set(MODEL.words_) - {"his", "he", "she"}
    best = max(others, key=lambda word: MODEL.vector(word) @ point)
    assert MODEL.analogy("he", "his", "she")[0][0] == best


def test_slips_are_explained():
    with pytest.raises(ValueError, match="no vector for 'laptop'"):
        MODEL.neighbours("laptop")
    with pytest.raises(ValueError, match="only 3 different"):
        WordVectors().fit("far too short")
    with pytest.raises(ValueError, match="limit is 4,000"):
        WordVectors(n_words=10**5).fit(TEXT)
