"""Homework is read without running it, and reading agrees with running."""

import json
import random
from types import SimpleNamespace

import pytest

from lecture_ml import problems
from lecture_ml.answers.key import Key
from lecture_ml.answers.running import show
from lecture_ml.checking.cells import Cell
from lecture_ml.marking.homework import mark_homework
from lecture_ml.marking.reading.answers import read_answers
from lecture_ml.marking.running.runner import Runner
from tests.marking.made_up import lay, notebook


def draw(name, value):
    key = Key(value, 0.001)

    def check(answer):
        return key.check(name, answer, "")

    problem, worked = SimpleNamespace(name=name, tolerance=0.001), SimpleNamespace(parts=[])
    return SimpleNamespace(problem=problem, worked=worked, key=value, answer_key=key, check=check)


def marked(tmp_path, text, keys, runner=None):
    files = {"a.ipynb": lay(tmp_path, {"a.ipynb": text}) / "a.ipynb"}
    return mark_homework(files, [draw(*pair) for pair in keys.items()], runner)


RIGHT = [
    *[(0.4, f"x = {text}") for text in ('"0.4"', "40%", "0,4", "40 %  # so", "'2/5'", "2 / 5")],
    *[(0.05, "x = 0,05"), (-0.5, "x = −0.5"), (0.4, "%time x = 0.4"), (0.4, "  x: float = 0.4")],
    *[([0.4, 0.6], f"x = {text}") for text in ("[0,4; 0,6]", "0.4 0.6", "['40%', '60%']")],
    *[("yes", "x = yes"), ("yes", "a = 'yes'\nx = a"), (["a", "b"], "x = [a, b]")],
    (0.4, "a, b = 2, 4\nb += 1\nx = round(a / b, 3)\nprint(x)"),
    (0.4, "from math import sqrt\nimport numpy as n\nx = sqrt(4) / n.sqrt(25)"),
    (0.4, "x = 0.4\nimport matplotlib.pyplot as plt\nplt.plot(x)\nx = ..."),
]


@pytest.mark.parametrize(("key", "cell"), RIGHT)
def test_what_practice_accepts_is_right_with_no_code_run(tmp_path, key, cell):
    assert marked(tmp_path, notebook(cell), {"x": key}).of("x").passed


@pytest.mark.parametrize(
    ("cells", "state"),
    [
        ([f"step = {n}; x = step" for n in range(1, 8)], "not yet right"),
        ([f"step = {n}; x = step" for n in range(7, 2, -1)], "right"),
        (["x = 3", "x = 3 +"], "not yet right"),
        (["x = 3", "x = (3\nif"], "not yet right"),
        (["x = ..."], "not attempted"),
        (["x = 3", "for x in range(9): pass"], "not marked"),
        (["x = 3", "globals()['x'] = 4"], "not marked"),
        (["x = 9 ** 9 ** 9"], "not marked"),
        (["x = [0] * 10 ** 12"], "not marked"),
        (["x = round(3, -10 ** 12)"], "not marked"),
        (["x = open('a.ipynb').read()"], "not marked"),
    ],
)
def test_the_last_answer_counts_and_is_never_guessed(tmp_path, cells, state):
    assert marked(tmp_path, notebook(*cells), {"x": 3}).of("x").state == state


@pytest.mark.parametrize(("cell", "words"), [("x = 2 × 3", "one number"), ("x = 2 ^ 3", "`**`")])
def test_a_slip_is_named(tmp_path, cell, words):
    assert words in marked(tmp_path, notebook(cell), {"x": 8}).of("x").message


def test_whatever_is_read_is_what_running_gives():
    lines = [
        *("a = 2", "a += 1", "b = a * 3", "x = b / a", "x = a", "a, x = x, a", "del a", "y = x"),
        *("y = [2, 1]", "z = y", "z.sort()", "z += [3]", "y[0] = 5", "x = sum(y)", "y = [x, b]"),
        *("if b: x = 7", "print(z.pop())", "(x := 8)", "from math import pi as x", "round = min"),
        *("x = round(9, 1)", "def f(): y.append(1)", "f()", "def f():\n global x\n x = 6"),
    ]
    start, read = "a = b = x = 1; y = [3]; z = [4]; f = len", 0
    for seed in range(3000):
        cells = [start, *random.Random(seed).choices(lines, k=5)]
        try:
            exec("\n".join(cells), variables := {"print": id})
        except (NameError, TypeError, AttributeError, IndexError):
            continue
        for name, answer in read_answers(map(Cell, cells), ["x", "y"]).items():
            read += answer is not None
            assert answer is None or answer.value == variables[name], cells
    assert read > 1000


def test_every_kind_of_key_can_be_read(tmp_path):
    draws = [kind.draw("a student") for kind in problems.all_problems()]
    text = notebook(*(f"{draw.problem.name} = {show(draw.key)}" for draw in draws))
    marks = mark_homework({"a.ipynb": lay(tmp_path, {"a.ipynb": text}) / "a.ipynb"}, draws, None)
    assert marks.not_right(draw.problem.name for draw in draws) == []


def test_a_misspelt_name_is_reported(tmp_path):
    keys = {"area_from_scores": 0.75, "share_1": 1, "share_2": 2}
    marks = marked(tmp_path, notebook("Area_from_scores = 0.75", "share_1 = 1"), keys)
    (problem,) = marks.problems
    assert "sets `Area_from_scores`, but the answer's name is `area_from_scores`" in problem


def test_an_answer_in_a_markdown_cell_is_counted_or_reported(tmp_path):
    starter = {"lecture_ml": {"role": "starter", "exercise": "x"}}
    cells = [
        {"cell_type": "markdown", "source": "I think it is\nx = 3", "metadata": starter},
        {"cell_type": "markdown", "source": "`y = 4`"},
    ]
    marks = marked(tmp_path, json.dumps({"cells": cells}), {"x": 3, "y": 4})
    assert marks.of("x").passed
    assert marks.problems == ["a.ipynb: cell 2 is text and not code, so its `y` was not counted."]


def test_code_is_run_for_the_rest_and_the_last_answer_still_counts(tmp_path):
    cells = [
        "early = np.mean([later])",
        "later = 2\nshare = 40%",
        *(f"guess = int(np.abs({n}))" for n in (3, 4)),
        "order = [2, 1]",
        "order.sort()",
        "broken = 3",
        "broken = np.nothing",
        "dies = 3",
        "import os\ndies = os._exit(1)",
        "from fractions import Fraction\nthird = Fraction(1, 3)",
    ]
    right = {"early": 2, "share": 0.4, "order": [1, 2], "third": 0.333}
    wrong = {"guess": 3, "broken": 3, "dies": 3}
    marks = marked(tmp_path, notebook(*cells), right | wrong, Runner())
    assert marks.not_right(right | wrong) == [*wrong]
    assert "line 1: broken = np.nothing" in marks.of("broken").message
    assert "kernel dies" in marks.of("dies").message
