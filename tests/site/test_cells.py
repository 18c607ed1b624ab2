"""A chapter's cells, run in any order, as the page runs them."""

import contextlib
import io
import itertools
import sys

import numpy as np
import pytest

from lecture_ml.site.browser.cells import listed
from lecture_ml.site.browser.worker import cells, extras
from lecture_ml.site.browser.worker.session import Session

NUMPY = "import numpy as np"
CHAPTERS = [
    ["n = 1", "n += 1\nprint(n)", "n *= 10\nprint(n)", "n = 0\nprint(n)"],
    [f"{NUMPY}\nrng = np.random.default_rng(0)", "print(rng.random())", "print(rng.random())"],
    ["a = [1]\nn = 1", "b = a", "n += 1\nprint(n)", "b.append(2)\nprint(n)", "print(a)"],
    ["a = [1]", "def grow(x):\n    x.append(2)", "grow(a)\nprint(a)", "grow(a)", "print(a)"],
    ["def f():\n    return k", "k = 1\nprint(f())", "k = 2\nprint(f())"],
    [
        "for k in (1, 2):\n    best = k",
        "print(best)",
        "for k in (3,):\n    best = k",
        "print(best)",
    ],
    [NUMPY, "print(np.ones(1) / 3)", "np.set_printoptions(2)", "print(np.ones(1) / 3)"],
    ["a = 1", "print(a)\ndel a", "a = 2\nprint(a)"],
]


def from_the_top(sources):
    variables, outputs = {}, []
    with np.printoptions():
        for source in sources:
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                exec(source, variables)
            outputs.append(printed.getvalue())
    return outputs


@pytest.mark.parametrize("sources", CHAPTERS)
def test_the_order_of_the_clicks_makes_no_difference(sources):
    expected, session = from_the_top(sources), Session()
    for cell in itertools.chain(*itertools.product(range(len(sources)), repeat=2)):
        shown = session.run(sources, cell)[cell]
        assert (shown.error, shown.printed) == (None, expected[cell])


def test_an_earlier_cell_runs_only_if_it_is_needed_and_has_not_run():
    sources, session = (
        ["a = 1", "def f():\n    return 2\nslow = 1 / 0", "print(a + f())"],
        Session(),
    )
    assert list(session.run(sources, 2)) == [0, 2]
    assert list(session.run(sources, 2)) == [2]
    shown = session.run(["a = 5", *sources[1:]], 2)
    assert list(shown) == [0, 2] and shown[2].printed == "7\n"


def test_a_name_from_a_later_cell_or_a_deleted_line_is_unknown():
    session = Session()
    session.run(["pass", "a = 1"], 1)
    assert isinstance(session.run(["print(a)", "a = 1"], 0)[0].error, NameError)


@pytest.mark.parametrize(
    ("source", "advice", "text"),
    [
        ("import math\na = 1 / 0", "divided by zero", "line 2: a = 1 / 0"),
        ("a = (1", "cannot read this code", "SyntaxError"),
        ("a = input()", "input", "EOFError"),
    ],
)
def test_an_error_in_an_earlier_cell_is_explained_there(source, advice, text):
    shown = cells.run([source, "print(a)"], 1)["shown"]
    assert list(shown) == [0]
    assert advice in shown[0]["error"]["advice"] and text in shown[0]["error"]["text"]


def test_what_needs_an_absent_library_is_passed_over_with_all_that_it_would_change(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    sources = [
        "import pandas as pd\nsums, n = [], 2",
        "print(n)\nfor k in range(n):\n    sums.append(pd.Series([k]).sum())\nprint(n + 1)",
        "print(sums)",
    ]
    shown = Session().run(sources, 2)
    assert [(each.printed, each.lacks) for each in shown.values()] == [
        ("", set()),
        ("2\n3\n", {"pandas"}),
        ("", {"pandas"}),
    ]
    assert extras.wanted_by(ModuleNotFoundError(name="seaborn")) == ""


@pytest.mark.parametrize(
    ("source", "alt"),
    [
        ("from lecture_ml import plots\nplots.show(plots.panels(), 'Empty axes.')", "Empty axes."),
        ("import matplotlib.pyplot as plt\nplt.plot([1, 2]);", "The figure that this cell draws."),
    ],
)
def test_a_figure_goes_to_the_page_once(source, alt):
    session = Session()
    (figure,) = session.run([source, "1"], 0)[0].figures
    assert figure["alt"] == alt and figure["png"].startswith("iVBOR") and figure["width"] == 640
    assert session.run([source, "1"], 1)[1].figures == []


def test_a_cell_keeps_its_key_when_it_moves_and_a_copy_has_another():
    def keys(*sources):
        notebook = {"cells": [{"cell_type": "code", "source": source} for source in sources]}
        return [cell["key"] for cell in listed(notebook)]

    assert keys("a", "b") == keys("b", "a")[::-1]
    assert len(set(keys("a", "a"))) == 2
