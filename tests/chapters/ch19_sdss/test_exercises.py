"""Chapter 19's decisions get one verdict, whether or not the survey has been fetched."""

import numpy as np
import pytest

import lecture_ml as ml
from lecture_ml import exercises
from lecture_ml.chapters.ch19_sdss import exercises as ch19_sdss
from lecture_ml.datasets import load_sdss
from lecture_ml.datasets.sdss import FILES

# Each finds 90% of every class in the survey. The first two do not in the simulated sample.
GOOD_ON_THE_SURVEY = [
    ml.DecisionTreeClassifier(max_depth=8, random_state=0),
    ml.GaussianMixtureClassifier(4, "spherical", random_state=0),
    ml.KNeighborsClassifier(5),
]


def test_the_files_are_never_read(tmp_path, monkeypatch):
    for name in FILES.values():
        (tmp_path / name).write_text("reading this is an error")
    monkeypatch.setenv("LECTURE_ML_DATA", str(tmp_path))
    with pytest.raises(ValueError, match="checksum"):
        load_sdss()
    assert ch19_sdss.sources_split()["train"].simulated
    for exercise in map(exercises.get, ["telling_colour", "survey_model", "votes_needed"]):
        assert exercise.check_source(exercise.solution()).passed


def test_one_colour_is_accepted():
    check = exercises.get("telling_colour").check
    assert [c for c in ["u-g", "g-r", "r-i", "i-z"] if check(c).passed] == ["r-i"]


@pytest.mark.parametrize("model", GOOD_ON_THE_SURVEY)
def test_a_model_that_suits_the_survey_is_accepted(model):
    assert exercises.get("survey_model").check(model).passed


def test_those_models_do_suit_the_survey(real_sdss, monkeypatch):
    monkeypatch.setenv("LECTURE_ML_DATA", str(real_sdss))
    monkeypatch.setattr(ch19_sdss, "load_sdss", lambda simulated: load_sdss())
    split = ch19_sdss.sources_split()
    train, validation = split["train"], split["validation"]
    for model in GOOD_ON_THE_SURVEY:
        right = model.fit(train.X, train.y).predict(validation.X) == validation.y
        assert all(right[validation.y == c].mean() >= 0.9 for c in np.unique(train.y))


def test_the_starter_does_not_import_the_answer():
    assert "Mixture" not in exercises.get("survey_model").starter
    assert "Neighbors" not in exercises.get("survey_model").starter


def test_the_votes_that_suffice_among_the_labelled_sources_are_diagnosed():
    split = ch19_sdss.sources_split()
    train, validation = split["train"], split["validation"]
    shares = ml.KNeighborsClassifier(25).fit(train.X, train.y).predict_proba(validation.X)
    votes, dwarf = np.round(25 * shares[:, 2]), validation.y == "white dwarf"
    needed = next(n for n in range(1, 26) if dwarf[votes >= n].mean() >= 0.8)
    assert "far more white dwarfs" in exercises.get("votes_needed").check(needed).message
