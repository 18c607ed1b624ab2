"""Answers as people type them."""

import pytest

from lecture_ml import problems
from lecture_ml.answers.typed import UnreadableError, form_wanted, read_answer
from lecture_ml.exercises import State
from lecture_ml.problems.practice import verdict
from lecture_ml.problems.problem import Problem, Worked
from lecture_ml.problems.writing import written

PAIR, COUNTS, SET = [0.1, 0.2], [1, 2, 3], {1, 2}


def draw_with(key, *wrong):
    def work():
        return Worked(task=[], key=key, steps=[], wrong=[(value, "No.") for value in wrong])

    return Problem("A title", lambda dice: {}, work).draw(0)


@pytest.mark.parametrize(
    ("key", "meant", "texts"),
    [
        (0.1, 0.8, ["0.8", "0,8", ",8", " .8 ", "4/5", "4 / 5", "80%", "80 %", "0.8.", "8E-1"]),
        (0.1, 0.8, ["⅘", "０．８", "[0.8]", "'0.8'", "1,6/2", "+0.8", "0,800"]),
        (1, -3, ["-3", "−3", "– 3", "(−3)", "-3.0", "6/-2"]),
        (4.2, 4.153, ["4,153"]),
        (PAIR, [0.8, -0.5], ["[0.8, -0.5]", "0.8,-0.5", "0,8 −0,5", "(0,8; −0,5)", "0,8, - 0,5"]),
        (PAIR, [0.8, -0.5], ["4/5 and -1/2", "80%,-50%", "0,8,-0,5", "0,8 ; -0,5;", "0.8\t-.5"]),
        (PAIR, [4, 2], ["4, 2", "4 2", "4 ,2", "4;2", "4.0,2"]),
        ([1, 2], [3, 3], ["3,3"]),
        ([1, 2], [7.5, 9.4], ["7,5 9,4"]),
        (COUNTS, [7, 5, 1], ["7,5,1", "7 5 1", "7,5, 1", "7, 5, and 1", "[7, 5, 1", "7,5,1,"]),
        (SET, [4, 2, 7], ["{4,2,7}", "4 2,7"]),
        (SET, [4], ["4"]),
        (SET, [], ["None", "{}", "[ ]"]),
        (set(), [4], ["4"]),
        ("katydid", "house cricket", ["house cricket", '"house  cricket"', "“house cricket”."]),
        ({"A"}, ["b", "C"], ["b C", "b,C", "['b', 'C']", "b and C"]),
        (["house cricket", 0.1], ["katydid", 0.5], ["katydid, 0,5", "katydid; 1/2"]),
    ],
)
def test_what_is_read(key, meant, texts):
    assert {text: read_answer(text, draw_with(key).answer_key) for text in texts} == dict.fromkeys(
        texts, meant
    )


@pytest.mark.parametrize(
    ("key", "advice", "texts"),
    [
        (0.1, "one number", ["", " ", "half", "1/0", "1 1/2", "1½", "3²", "1 2", "1.2.3", "2*3"]),
        (0.1, "one number", ["nan", "inf", "1e999", "1" * 301, "√2", "<b>1</b>", "1,2,3", "-"]),
        (1300, "1250 or 1.250", ["1,250"]),
        (PAIR, "Type 2 numbers", ["", "0.8", "1 2 3", "0,8,0,5", "w=1, b=2", "1,,2", "1 - 2"]),
        (PAIR, "one number or two", ["0,8"]),
        (COUNTS, "Type 3 numbers", ["751", "7 5", "a b c"]),
        (SET, "Type the numbers in any order", ["", "1 x"]),
        ("katydid", "a word", ["", "3", "?"]),
        ({"A"}, "the words", ["1 2"]),
    ],
)
def test_what_cannot_be_read_says_what_is_wanted_and_is_not_wrong(key, advice, texts):
    for text in texts:
        with pytest.raises(UnreadableError, match=advice):
            read_answer(text, draw_with(key).answer_key)
        assert verdict(text, draw_with(key)).state is State.NOT_ATTEMPTED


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
            for typed in (text, text.replace(",", ";").replace(".", ",")):
                found = verdict(typed, draw)
                assert (found.state, found.message) == (expected.state, expected.message) or (
                    "Do you mean" in found.message and typed != text
                ), typed
