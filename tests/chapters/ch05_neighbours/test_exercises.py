"""The numbers that the text of the nearest-neighbour exercises quotes."""

import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier

from lecture_ml.chapters.ch05_neighbours import exercises as chapter
from lecture_ml.datasets import load_insects, load_twelve_rows


def test_the_insects_are_the_chapters():
    insects = chapter.insect_neighbours.reference()["insects"]
    assert all(list(x) == load_insects().X[i - 1].tolist() for i, x in insects.items())
    assert chapter.insect_neighbours.key.value == [7, 5, 1]


def test_the_voters_are_those_of_the_twelve_rows():
    data = load_twelve_rows()
    nearest = KNeighborsClassifier(3).fit(data.X[:6], data.y[:6]).kneighbors(data.X[6:])[1]
    rows = list(zip(data.y[nearest].tolist(), data.y[6:]))
    assert chapter.twelve_row_error.reference()["rows"] == rows
    assert chapter.twelve_row_error.key.value == pytest.approx(1 / 6)


def test_athletes():
    split = chapter.athletes_split()
    train, validation = split["train"], split["validation"]
    accuracy = KNeighborsClassifier(5).fit(train.X, train.y).score(validation.X, validation.y)
    assert f"only {accuracy:.0%}" in chapter.athlete_model.task
    assert 80 < train.column("ferritin").std() / train.column("red cell count").std() < 120


def test_every_small_k_is_defensible_on_the_digits():
    split = chapter.digits_split()
    assert np.bincount(split["train"].y).tolist() == [100] * 10
    train, validation = split["train"], split["validation"]
    models = [chapter.KNeighborsClassifier(k).fit(train.X, train.y) for k in (1, 3, 5, 9)]
    assert np.ptp([np.sum(model.predict(validation.X) == validation.y) for model in models]) == 5
    assert chapter.digits_k.check(9).passed
