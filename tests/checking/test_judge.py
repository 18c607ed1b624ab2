"""One verdict: from ``check_source``, from the page and from the marker."""

import json
import math
import random

import numpy as np
import pytest

from lecture_ml import exercises
from lecture_ml.answers.result import prose_html
from lecture_ml.checking.cells import Cell
from lecture_ml.checking.judge import Judge
from lecture_ml.checking.stand_in import StandIn
from lecture_ml.exercises import State, check_source
from lecture_ml.marking.marker import Marker
from lecture_ml.site.browser.worker import check as page

HAND, ERROR, DISTANCES, VOTE = NAMES = (
    "insect_neighbours",
    "twelve_row_error",
    "distances_to",
    "neighbours_vote",
)
DEF, VOTERS = "def distances_to(X, q):\n    return ", "def neighbours_vote(d, y, k):\n    v = "
# For each exercise: right, wrong, polluting, borrowing and broken answers.
ANSWERS = {
    HAND: [
        f"{HAND} = [7, 5, 1]",
        f"{HAND} = ...",
        f"  {HAND} = [7, 5, 1]",
        f"{HAND} = [7, 5, 1]\nnp.random.seed = np.sqrt = 0",
        f"max = min = 7\n{HAND} = [max, 5, 1]",
        f"def root(x):\n    return x ** 0.5\n{HAND} = [1, 5, 7]",
        f"from numpy import sum\n{HAND} = [7, 5, 1]\n{ERROR} = 1 / 6",
        f"{HAND} = [seven, 5, 1]",
        "[7, 5, 1]",
    ],
    ERROR: [
        f"sum = 1\n{ERROR} = sum / 6",
        f"%time {ERROR} = 1 / 6\n1 / 0",
        f"{ERROR} = min({HAND}) / 6",
        f"{ERROR} = 0,167",
        f"np = None\n{ERROR} = 5 / 6",
        f"root = np.sqrt\n{ERROR} = int(input()) / 6",
        f"import math\nmath.dist = None\n{ERROR} = 17%",
    ],
    DISTANCES: [
        DEF + "[sum((x - q) ** 2) ** 0.5 for x in X]",
        DEF + "np.sqrt(((X - q) ** 2).sum(axis=1))\ndistances_to([[1]], 'a')",
        DEF + "root(((X - q) ** 2).sum(axis=1))",
        DEF + "sum((X - q) ** 2, axis=1) ** 0.5",
        "import math\n" + DEF + "[math.dist(x, q) for x in X]",
        "POWER = 1\n" + DEF + "((X - q) ** 2).sum(axis=1) ** POWER",
        DEF + "...",
    ],
    VOTE: [
        VOTERS + "list(y[np.argsort(d)[:k]])\n    return max(v, key=v.count)",
        VOTERS + "list(y[np.argsort(distances_to(d[:, None], 0 * d[:1]))[:k]])\n"
        "    return max(v, key=v.count)",
        "seven, POWER = 7, 0.5\n" + VOTERS + "y\n    return v[0]",
    ],
}


@pytest.fixture(autouse=True)
def the_page_has_loaded_no_library(monkeypatch):
    monkeypatch.setattr(page.extras, "find_spec", lambda name: None)


def mix(seed):
    rng = random.Random(seed)
    return {name: rng.choice(ANSWERS[name]) for name in NAMES}


def in_the_page(texts):
    return {name: page.run(name, source, texts)["state"] for name, source in texts.items()}


def from_the_marker(folder, *chapters, **fields):
    cells = []
    for texts in chapters:
        cells.append({"cell_type": "markdown", "metadata": {"lecture_ml": {"role": "title"}}})
        for name, source in texts.items():
            tag = {"lecture_ml": {"role": "starter", "exercise": name}}
            cells.append({"cell_type": "code", "source": source, "metadata": tag, **fields})
    (folder / "a.ipynb").write_text(json.dumps({"cells": cells}))
    marks = Marker().mark([folder / "a.ipynb"])
    assert marks.problems == []
    return {name: marks.of(name).state for texts in chapters for name in texts}


@pytest.mark.parametrize("seed", range(6))
def test_the_page_and_the_marker_agree(seed, tmp_path):
    assert in_the_page(mix(seed)) == from_the_marker(tmp_path, mix(seed))


@pytest.mark.parametrize("seed", range(6, 46))
def test_the_page_agrees_with_the_whole_rule_and_with_check_source(seed):
    """The marker's process is slow to start, so these mixes call its judge directly."""
    texts = mix(seed)
    cells = [Cell(texts[name], number, name) for number, name in enumerate(NAMES)]
    judge = Judge(map(exercises.get, NAMES))
    judge.alone(cells)
    judge.together(cells)
    judge.with_needs(cells)
    states = in_the_page(texts)
    assert states == {name: judge.best[name].result.state for name in NAMES}
    for name, source in texts.items():
        alone = check_source(name, source)
        assert page.run(name, source)["state"] == alone.state
        assert states[name] == "right" or not alone.passed


def test_the_cases_in_which_the_page_and_the_marker_once_differed(tmp_path):
    texts = {name: ANSWERS[name][i] for name, i in zip(NAMES, (3, 0, 0, 1))}
    texts[DISTANCES] = ANSWERS[DISTANCES][1]
    assert in_the_page(texts) == from_the_marker(tmp_path, texts) == dict.fromkeys(NAMES, "right")
    texts = {ERROR: ANSWERS[ERROR][0], DISTANCES: ANSWERS[DISTANCES][0]}
    assert set(in_the_page(texts).values()) == {"right"}
    assert set(from_the_marker(tmp_path, texts).values()) == {"right"}


PLT, PD, SIXTH = "import matplotlib.pyplot as plt\n", "import pandas as pd\n", f"{ERROR} = 1 / 6\n"
DOES_WITHOUT = [
    f"%matplotlib inline\n{PLT}{PD}import seaborn as sns\nfrom scipy.stats import *\n{SIXTH}",
    f"from lecture_ml import KMeans, demos, plots\nimport lecture_ml.plots\n{SIXTH}",
    f"{PLT}plt.rcParams['font.size'] = 9\nplt.plot([1, 2])\nplt.show()\n{SIXTH}",
    f"{PLT}fig, axes = plt.subplots(2, 3)\nn = 0\nfor ax in axes.flat:\n"
    f"    ax.plot([n])\n    n += 1\n{ERROR} = 1 / n",
    f"{PD}pd.set_option('display.width', 9)\nprint(pd.DataFrame([1]).head())\n{SIXTH}",
    f"{PD}{SIXTH}print(pd.Series([{ERROR}]).sum() + 1)",
    f"{PD}{ERROR} = 0 if isinstance(6, pd.DataFrame) else 1 / 6",
    # The page cannot know that these are slips, so they must cost nothing in the marker either.
    f"import matplotlb.pyplot as plt\n{SIXTH}",
    f"from sklearn.neighbors import KNeighbourClassifier\n{SIXTH}",
    f"{PLT}plt.plto([1])\n{SIXTH}",
    f"{PLT}plt.plot([1, 2], [1, 2, 3])\n{SIXTH}",
]
WRONG_ANYWAY = [
    f"{PLT}plt.plot([1])\n{ERROR} = 5 / 6",
    f"{PLT}plt.plot(undefined)\n{SIXTH}",
    f"{PLT}with plt.xkcd():\n    1 / 0\n{SIXTH}",
    f"from lecture_ml import plots, KMean\n{SIXTH}",
    f"{PD}{SIXTH}{ERROR} = pd.Series([5]).mean()",
    f"{SIXTH}{PD}if pd.Series([5]).mean() > 1:\n    {ERROR} = 5 / 6",
    f"{PLT}wrong = [1]\nplt.plot(wrong.append(1) or [])\n{ERROR} = len(wrong) / 6",
]


@pytest.mark.parametrize("source", DOES_WITHOUT + WRONG_ANYWAY)
def test_a_library_that_the_answer_does_not_need_changes_no_verdict(source, tmp_path):
    expected = {ERROR: "right" if source in DOES_WITHOUT else "not yet right"}
    assert in_the_page({ERROR: source}) == from_the_marker(tmp_path, {ERROR: source}) == expected


def test_a_function_may_draw_with_a_library_that_another_answer_imported(tmp_path):
    draws = "def distances_to(X, q):\n    plt.plto(X)\n    return np.linalg.norm(X - q, axis=1)"
    texts = {ERROR: PLT + SIXTH, DISTANCES: draws}
    assert in_the_page(texts) == from_the_marker(tmp_path, texts) == dict.fromkeys(texts, "right")


@pytest.mark.parametrize(
    ("name", "source", "library"),
    [
        (ERROR, f"{PD}{ERROR} = pd.Series([1, 0, 0, 0, 0, 0]).mean()", "pandas"),
        (ERROR, f"{PD}{ERROR} = pd.Series([1]).sum() / 6", "pandas"),
        (HAND, f"{PD}{HAND} = [pd.Series([7]).sum(), 5, 1]", "pandas"),
        (DISTANCES, f"from scipy.spatial.distance import cdist\n{DEF}cdist([q], X)[0]", "scipy"),
    ],
)
def test_the_page_names_a_library_that_the_answer_needs(name, source, library, monkeypatch):
    reply = page.run(name, source)
    words = prose_html(f"needs `{library}`, which the page has not loaded yet")
    assert reply["state"] == "not yet right" and words in reply["html"]
    assert reply["lacks"] == [library] and check_source(name, source).passed
    monkeypatch.undo()  # as if the reader had let the page load it
    assert page.run(name, source)["state"] == "right"


def test_the_page_says_what_it_left_out_and_does_not_send_a_misspelling_to_jupyter():
    assert "is left out here" in page.run(ERROR, f"{PLT}plt.plot([1])\n{SIXTH}")["html"]
    html = page.run(ERROR, f"import maths\n{ERROR} = maths.sqrt(1 / 36)")["html"]
    assert "spelling" in html and "Jupyter" not in html


def test_no_exercise_takes_a_stand_in_for_an_answer():
    assert [e.name for e in exercises.all_exercises() if e.check(StandIn("pandas")).passed] == []


def test_the_page_forgives_the_habits_of_jupyter_that_the_marker_does(tmp_path):
    texts = {
        HAND: f"files = !ls\n?np.mean\ndisplay(1, raw=False)\n{HAND} = [7, 5, 1]",
        ERROR: f"# timed\n%%time\n{SIXTH}",
        DISTANCES: "In [1]: def distances_to(X, q):\n   ...:     return np.hypot.reduce(X - q, 1, "
        "initial=0)",
    }
    assert in_the_page(texts) == from_the_marker(tmp_path, texts) == dict.fromkeys(texts, "right")


def test_a_verdict_names_the_answers_on_which_it_rests():
    texts = {HAND: ANSWERS[HAND][5], DISTANCES: ANSWERS[DISTANCES][2], VOTE: ANSWERS[VOTE][0]}
    assert page.run(DISTANCES, texts[DISTANCES], texts)["restsOn"] == [HAND]
    assert page.run(VOTE, texts[VOTE], texts)["restsOn"] == []


def test_an_answer_that_needs_earlier_code_is_told_what_that_code_hid():
    source = DEF + "[root(sum((x - q) ** 2)) for x in X]"
    reply = page.run(DISTANCES, source, {ERROR: "root, sum = np.sqrt, 1"})
    assert reply["state"] == "not yet right" and "which hides Python" in reply["html"]


def test_chapters_share_variables_only_in_a_notebook_that_jupyter_has_run(tmp_path):
    first, second = {"kinds_of_learning": "one = 1"}, {ERROR: f"{ERROR} = one / 6"}
    assert from_the_marker(tmp_path, first, second)[ERROR] == "not yet right"
    assert from_the_marker(tmp_path, first, second, execution_count=1)[ERROR] == "right"


@pytest.mark.parametrize(
    "slip",
    [
        "np.random.seed = np.random.default_rng = np.linalg.norm = np.sqrt = 0",
        "import builtins, math, random; builtins.sorted = math.dist = random.seed = 0",
        "def distances_to(X, q):\n    np.sqrt = np.random.seed = 0",
    ],
)
def test_what_an_answer_breaks_is_put_back(slip):
    def tools():
        return np.random.seed, np.random.default_rng, np.sqrt, sorted, math.dist, random.seed

    before = tools()
    assert not check_source(DISTANCES, slip).passed
    assert tools() == before


def test_an_error_after_the_answer_is_shown_and_costs_nothing():
    result = check_source(ERROR, f"{ERROR} = 1 / 6\nprint('so far')\n1 / 0")
    assert result.passed and "line 3: 1 / 0" in str(result) and "so far" in str(result)
    assert check_source(ERROR, f"1 / 0\n{ERROR} = 1 / 6").state is State.NOT_YET_RIGHT


def test_what_is_printed_is_shown_whole_or_cut_with_a_word():
    def printed(lines):
        source = f"for i in range({lines}): print('line', i)\n{ERROR} = 1 / 6"
        return dict(check_source(ERROR, source).details)["Your cell printed"].splitlines()

    assert printed(500) == [f"line {i}" for i in range(500)]
    flood = printed(50_000)
    assert (flood[0], flood[-1]) == ("line 0", "line 49999") and len(flood) < 200
    assert sum("characters are left out" in line for line in flood) == 1


@pytest.mark.parametrize("returned", ["np.linalg.norm(X - q, axis=1)", "...", "0"])
def test_what_a_function_prints_is_shown_whatever_the_verdict(returned):
    source = "import sys\ndef distances_to(X, q):\n print('A'); print('B', file=sys.stderr)\n"
    details = dict(check_source(DISTANCES, f"{source} return {returned}").details)
    assert "A\nB" in details.values()
