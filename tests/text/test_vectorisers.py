"""The vectorisers and multinomial naive Bayes, against scikit-learn."""

import pickle
import tracemalloc

import numpy as np
import pandas as pd
import pytest
import sklearn.model_selection
import sklearn.pipeline
from sklearn import naive_bayes
from sklearn.feature_extraction import text as reference

import lecture_ml
from lecture_ml import CountVectorizer, MultinomialNB, TfidfVectorizer, make_pipeline
from lecture_ml.datasets import load_sms_spam
from lecture_ml.model_selection import GridSearchCV, cross_val_score, train_test_split
from lecture_ml.text import spam_evidence, word_evidence

SPAM = load_sms_spam()
TEXTS, Y = SPAM.X[:300], SPAM.y[:300]
NEW = [*SPAM.X[300:350], "", "zzzqqq", "İstanbul ÉTÉ 你好 don't under_score 🙂"]
SHARED = [
    {},
    {"lowercase": False, "binary": True, "max_features": 40},
    {"min_df": 2, "max_df": 0.1},
    {"min_df": 0.01, "max_df": 20},
    {"max_features": 300},
    {"ngram_range": (1, 2), "stop_words": ["to", "you"], "min_df": 2},
    {"ngram_range": (2, 3), "min_df": 2},
    {"token_pattern": r"[a-z]+|[!£]"},
]
WEIGHTS = [{"norm": None}, {"smooth_idf": False}, {"sublinear_tf": True, "binary": True}]
both = pytest.mark.parametrize("cls", [CountVectorizer, TfidfVectorizer])


@pytest.mark.parametrize(
    ("name", "settings"),
    [("CountVectorizer", settings) for settings in SHARED]
    + [("TfidfVectorizer", settings) for settings in [*SHARED, *WEIGHTS, {"sublinear_tf": True}]],
)
def test_the_tables_are_scikit_learns(name, settings):
    ours, theirs = getattr(lecture_ml, name)(**settings), getattr(reference, name)(**settings)
    np.testing.assert_allclose(ours.fit_transform(TEXTS), theirs.fit_transform(TEXTS).toarray())
    assert ours.vocabulary_ == theirs.vocabulary_
    assert ours.get_feature_names_out().tolist() == theirs.get_feature_names_out().tolist()
    ours = pickle.loads(pickle.dumps(ours))
    for texts in (NEW, [""]):
        np.testing.assert_allclose(ours.transform(texts), theirs.transform(texts).toarray())


@pytest.mark.parametrize(
    "settings", [{}, {"alpha": 0.01}, {"fit_prior": False}, {"class_prior": [0.2, 0.3, 0.5]}]
)
def test_naive_bayes_is_scikit_learns(settings):
    rng = np.random.default_rng(0)
    X, y = rng.poisson(0.5, (60, 30)), rng.choice(["a", "b", "c"], 60)
    ours = MultinomialNB(**settings).fit(X, y)
    theirs = naive_bayes.MultinomialNB(**settings).fit(X, y)
    for name in ("class_count_", "class_log_prior_", "feature_count_", "feature_log_prob_"):
        np.testing.assert_allclose(getattr(ours, name), getattr(theirs, name))
    for rows in (X, 1000 * X):
        assert ours.predict(rows).tolist() == theirs.predict(rows).tolist()
        np.testing.assert_allclose(ours.predict_proba(rows), theirs.predict_proba(rows), atol=1e-9)


@both
@pytest.mark.parametrize("chain", [make_pipeline, sklearn.pipeline.make_pipeline])
@pytest.mark.parametrize("search", [GridSearchCV, sklearn.model_selection.GridSearchCV])
def test_in_either_librarys_pipeline_and_search(cls, chain, search):
    grid = {f"{cls.__name__.lower()}__min_df": [1, 3], "multinomialnb__alpha": [0.1]}
    theirs = sklearn.pipeline.make_pipeline(
        getattr(reference, cls.__name__)(), naive_bayes.MultinomialNB()
    )
    expected = sklearn.model_selection.GridSearchCV(theirs, grid, cv=2).fit(TEXTS, Y)
    found = search(chain(cls(), MultinomialNB()), grid, cv=2).fit(pd.Series(TEXTS), Y)
    assert found.best_score_ == pytest.approx(expected.best_score_)
    assert found.predict(NEW).tolist() == expected.predict(NEW).tolist()


def test_our_steps_and_theirs_mix():
    mixed = make_pipeline(reference.CountVectorizer(), naive_bayes.MultinomialNB())
    ours = make_pipeline(CountVectorizer(), MultinomialNB())
    expected = cross_val_score(mixed, list(TEXTS), Y, cv=2)
    for validate in (cross_val_score, sklearn.model_selection.cross_val_score):
        np.testing.assert_allclose(validate(ours, list(TEXTS), Y, cv=2), expected)


@both
def test_all_the_spam_fits_in_400_megabytes(cls):
    messages = load_sms_spam(distinct=False)
    tracemalloc.start()
    make_pipeline(cls(), MultinomialNB()).fit(messages.X, messages.y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 400e6


@pytest.mark.parametrize(
    ("X", "message"),
    [
        ("one text", "square brackets"),
        (SPAM, "whole Dataset"),
        (pd.DataFrame({"message": ["a text"]}), "only the column"),
        (pd.Series(["a text", None]), "row 1.*empty text"),
        ([["a", "list"]], "row 0.*one string"),
        ([], "no texts"),
        (["a", "!"], "empty vocabulary"),
        (7, "list of texts"),
    ],
)
def test_bad_texts_are_explained(X, message):
    with pytest.raises((ValueError, TypeError), match=message):
        CountVectorizer().fit(X)


@both
def test_bad_settings_are_named_and_leave_no_fit(cls):
    for name in cls().get_params():
        with pytest.raises(ValueError, match=name):
            cls(**{name: "(nonsense"}).fit(TEXTS[:5])
    vectoriser = cls().fit(TEXTS[:5])
    with pytest.raises(ValueError, match="Lower min_df"):
        vectoriser.set_params(min_df=6).fit(TEXTS[:5])
    with pytest.raises(lecture_ml.NotFittedError):
        vectoriser.transform(NEW)


def test_a_gap_is_located_in_the_whole_list_and_a_huge_table_is_refused():
    with pytest.raises(ValueError, match="row 299"):
        cross_val_score(make_pipeline(CountVectorizer(), MultinomialNB()), [*TEXTS[:-1], None], Y)
    with pytest.raises(ValueError, match="limit is 800 MB.*min_df=2"):
        CountVectorizer().fit_transform([f"word{i}" for i in range(10_001)])
    with pytest.raises(ValueError, match="row 1, column 0.*GaussianNB"):
        MultinomialNB().fit([[1], [-1]], [0, 1])


def test_the_evidence_adds_up_to_scikit_learns_probability():
    texts, _, y, _ = train_test_split(SPAM.X, SPAM.y, stratify=SPAM.y, random_state=0)
    theirs = make_pipeline(reference.CountVectorizer(min_df=2), naive_bayes.MultinomialNB())
    expected = theirs.fit(texts, y).predict_proba(messages := [*NEW, "prize " * 999])[:, 1]
    np.testing.assert_allclose([spam_evidence(text).probability for text in messages], expected)
    assert spam_evidence("Zzzqqq!").words == (("zzzqqq", None),)
    weighted = make_pipeline(TfidfVectorizer(), MultinomialNB()).fit(TEXTS, Y)
    with pytest.raises(ValueError, match="plain counts"):
        word_evidence(weighted[0], weighted[1], "free")
