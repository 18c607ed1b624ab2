"""Answers as people type them."""

import pytest

from lecture_ml import problems
from lecture_ml.answers.form import Form
from lecture_ml.answers.key import Key
from lecture_ml.answers.typed import UnreadableError, form_wanted, read
from lecture_ml.exercises import State
from lecture_ml.problems.practice import verdict
from lecture_ml.problems.problem import Problem, Worked
from lecture_ml.problems.writing import written
from tests.answers.typed_cases import READ, REFUSED


def draw_with(key, *wrong):
    def work():
        return Worked(task=[], key=key, steps=[], wrong=[(value, "No.") for value in wrong])

    return Problem("A title", lambda dice: {}, work).draw(0)


@pytest.mark.parametrize(("form", "meant", "texts"), READ)
def test_what_is_read(form, meant, texts):
    assert {text: read(text, form) for text in texts} == dict.fromkeys(texts, meant)


@pytest.mark.parametrize(("form", "advice", "texts"), REFUSED)
def test_what_cannot_be_read_says_what_is_wanted(form, advice, texts):
    for text in texts:
        with pytest.raises(UnreadableError, match=advice):
            read(text, form)


def test_what_cannot_be_read_is_not_wrong():
    assert verdict("half", draw_with(0.1)).state is State.NOT_ATTEMPTED


def test_the_form_of_a_set_does_not_tell_its_size():
    assert Form.of(Key({1})) == Form.of(Key({1, 2, 3}))


def test_a_length_that_can_be_mistaken_is_not_given_away():
    draw = draw_with([1, 2, 3], [1, 2])
    assert "3" not in form_wanted(draw.answer_key)
    assert verdict("1 2", draw).message == "No."


@pytest.mark.parametrize("kind", problems.all_problems(), ids=lambda k: f"{k.chapter}-{k.name}")
def test_every_key_and_mistake_can_be_typed_with_points_or_with_commas(kind):
    draws = [kind.draw(seed) for seed in range(8)]
    assert len({form_wanted(draw.answer_key) for draw in draws}) == 1, (
        "the form tells the draws apart"
    )
    for draw in draws:
        for value in (draw.key, *(value for value, _ in draw.worked.wrong)):
            expected, text = draw.check(value), written(value, 9) or "none"
            decimal_commas = text.replace(",", ";").replace(".", ",")
            for typed in (text, text.replace(", ", ","), decimal_commas):
                found = verdict(typed, draw)
                assert (found.state, found.message) == (expected.state, expected.message) or (
                    "Do you mean" in found.message and typed == decimal_commas
                ), typed
