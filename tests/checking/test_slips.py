"""Beginners' slips of notation get their own names, in the page and in a live notebook."""

import json
import subprocess
import sys

import pytest

from lecture_ml import exercises
from lecture_ml.answers.result import Cause
from lecture_ml.exercises import State, check_source

VALUE, LIST, FUNCTION = "twelve_row_error", "insect_neighbours", "distances_to"
DEF = "def distances_to(X, q):\n    "
SLIPS = [
    *[(VALUE, f"{VALUE} = {text}", words) for text, words in {
        "2^2 / 24": "`^` is not a power",
        "0.4^2": "`^` is not a power",
        "e^(1.2)": "`np.exp(1.2)`",
        "e ** -1.8": "`np.exp(1.2)`",
        "np.e^(1.2)": "`^` is not a power",
        "np.ones(2) ^ np.zeros(2)": "For the XOR of two conditions",
        "6^-1": "`^` is not a power",
        "0,167": "decimals with a point",
        "0,05": "decimals with a point",
        "1 - 0,833": "decimals with a point",
        "'0,167'": "decimals with a point",
        "17%": "does not mean per cent",
        "16.7 %  # of the rows": "does not mean per cent",
        "'17%'": "does not mean per cent",
        "'1/6'": "Quotes make text",
        "1 − 5/6": "keyboard's minus",
        "1 – 5/6": "keyboard's minus",
        "2 × 1/12": "Write `*`",
        "1 ÷ 6": "Write `/`",
        "⅙": "a division",
        "0.41²": "a power with `**`",
        "√2": "np.sqrt",
        "1\u00a0/ 6": "invisible character, a no-break space",
        "（1 / 6)": "Write `(`",
        "2(1/12)": "`*` for every multiplication",
        "2 x 0.08": "`*` for every multiplication",
        "sqrt(1/36)": "Write `np.sqrt`",
        "math.sqrt(1/36)": "`import math`",
        "true": "Write `True`",
        "2 errors": "without its unit",
        "1:6": "ratio as a division",
        "2/12 = 0.167": "either the working or its result",
        "... 0.167": "Take away the `...`",
        "...\n0.167": f"Write `{VALUE} =` in front",
        "float(input('Error? '))": "`input()` has nobody",
        "katydid": "put it in quotes",
    }.items()],
    (VALUE, "0.167", f"Write `{VALUE} =` in front"),
    (VALUE, "print(1 / 6)", f"Write `{VALUE} =` in front"),
    (VALUE, f"{VALUE}: 0.167", "One `=` gives"),
    (VALUE, f"{VALUE} == 1 / 6", "One `=` gives"),
    (VALUE, f"{VALUE} = ...\n{VALUE} == 1 / 6", "One `=` gives"),
    (VALUE, "twelve_rows_error = 1 / 6", "sets `twelve_rows_error`, but the checker looks for"),
    (FUNCTION, "def Distance_to(X, q):\n    return 0", "sets `Distance_to`, but"),
    (VALUE, f"sum = 2\n{VALUE} = sum([1, 1]) / 12", "hides Python's built-in function `sum`"),
    (LIST, f"{LIST} = [“7”, 5, 1]", "plain quote"),
    (LIST, f"{LIST} = [‘7’, 5, 1]", "plain quote"),
    (LIST, f"{LIST} = [7 5 1]", "comma between the items"),
    (LIST, f"{LIST} = 7 5 1", "several numbers as a list"),
    (LIST, f"{LIST} = 7", "a list of 3 numbers, but yours is a single number."),
    (VALUE, f"{VALUE} = [1 / 6]", "a single number, but yours is a list of 1 number."),
    (VALUE, f"plt.plot([1])\n{VALUE} = 1 / 6", "`import matplotlib.pyplot as plt`"),
    (LIST, f"{LIST} = [7,0, 5,0, 1,0]", "decimals with a point"),
    (FUNCTION, DEF + "return ((X - q)^2).sum(axis=1) ** 0.5", "`^` is not a power"),
    (FUNCTION, DEF + "return ((X - q) ** 2).sum(axis=1) ** 0,5", "decimals with a point"),
    (FUNCTION, DEF + "sum = sum((X - q).T ** 2)\n    return sum", "hides Python's built-in"),
    (FUNCTION, DEF + "max = 0\n    return max(X)", "built-in function `max`"),
    (FUNCTION, DEF + "return input()", "`input()` has nobody"),
    (FUNCTION, DEF + "a = 1\n  return a", "wrong indentation"),
    (FUNCTION, DEF + "if len(X) = 1:\n        return 0", "write `==`"),
]  # fmt: skip

# Each session is a list of cells. Its result is what the last cell shows, as text and as HTML.
IN_IPYTHON = """
import json, sys
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config
shell, shown = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False})), []
for cells in json.load(sys.stdin):
    shell.reset()
    with capture_output():
        for cell in ["from lecture_ml import exercises; import numpy as np", *cells]:
            result = shell.run_cell(cell, store_history=True).result
    shown.append([str(result), result._repr_html_()])
json.dump(shown, sys.stdout)
"""
SESSIONS = {
    "hidden in a function": (FUNCTION, "sum = 1", DEF + "return [sum(x - q) for x in X]"),
    "hidden in a value": (VALUE, "min = 1", f"{VALUE} = 0.5", f"{VALUE} = min([1, 2]) / 6"),
    "corrected": (
        VALUE,
        "min = 1",
        *[f"{VALUE} = min([5]) / 6", "del min"],
        f"{VALUE} = min([5]) / 6",
    ),
    "unread edit": (VALUE, f"{VALUE} = 1 / 6", f"{VALUE} = 17%"),
    "starter": (FUNCTION, exercises.get(FUNCTION).starter),
    "right": (VALUE, "sum = 1", f"{VALUE} = sum / 6"),
} | {source: (name, f"{name} = ...", source) for name, source, _ in SLIPS if "input" not in source}


@pytest.fixture(scope="module")
def notebook():
    cells = [[*cells, f"exercises.check({name!r})"] for name, *cells in SESSIONS.values()]
    command = [sys.executable, "-c", IN_IPYTHON]
    shown = subprocess.check_output(command, input=json.dumps(cells), text=True)
    return dict(zip(SESSIONS, json.loads(shown), strict=True))


@pytest.mark.parametrize(("name", "source", "words"), SLIPS)
def test_a_slip_is_named(name, source, words, notebook):
    result = check_source(name, source)
    assert result.state is State.NOT_YET_RIGHT and words in result.message, result
    if source in notebook:
        assert f"not yet right. {result.message}" in notebook[source][0]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        (VALUE, f"{VALUE} = 5 % 3  # 2^2, or 0,5"),
        (VALUE, f"a, b = 0,1\n{VALUE} = (a > 0) ^ (b > 0)"),
        (VALUE, f"a = 1\n{VALUE} = (a ^ 1) + (0 ^ a) + (a ^ (1 - a))"),
        (LIST, f"{LIST} = [7,5,2]"),
        (LIST, f"{LIST} = [7,5, 2]"),
        (LIST, f"{LIST} = 7,5,2"),
    ],
)
def test_sound_python_is_not_taken_for_a_slip(name, source):
    message = check_source(name, source).message
    assert "In Python" not in message and message


@pytest.mark.parametrize("source", ["answer == 1 / 6", "answer = 1 / 6"])
def test_another_name_in_the_exercises_own_cell_is_pointed_out(source):
    result = check_source(VALUE, source)
    assert result.cause is Cause.SLIP and f"`{VALUE}" in result.message


def test_a_notebook_names_the_hidden_built_in_while_it_is_the_cause(notebook):
    assert "built-in function `sum`" in notebook["hidden in a function"][0]
    assert "built-in function `min`" in notebook["hidden in a value"][0]
    assert "built-in" not in notebook["corrected"][0] + notebook["right"][0]


def test_a_notebook_says_when_the_answer_is_from_before_an_edit(notebook):
    assert "before your last edit" in notebook["unread edit"][0]


def test_a_notebook_folds_the_hints_under_an_answer_that_is_not_right(notebook):
    text, html = notebook["starter"]
    hints = exercises.get(FUNCTION).hints
    assert html.count("<details>") == len(hints) + 1 and "Worked solution" in html
    assert "Hint" not in text + notebook["right"][1]
