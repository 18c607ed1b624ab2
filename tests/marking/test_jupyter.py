"""What works in Jupyter works in the marker. The cases share a process, each with an answer."""

import pytest

from lecture_ml import exercises
from lecture_ml.answers.running import show
from lecture_ml.exercises.values import ByHand
from lecture_ml.marking.files import walk
from lecture_ml.marking.marker import Marker
from tests.marking.made_up import lay, notebook

FILES = {
    "data/one.txt": "1",
    "work/one.csv": "1",
    "work/old.py": "ONE = 0",
    "work/other.ipynb": '{"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [{'
    '"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": 1, "source": "o=1"}]}',
}
CASES = {  # each ends by setting `one`, on which its answer depends
    "colab": [
        "from google.colab import drive, files\ndrive.mount('/x')\nfor f in files.upload(): 0"
    ],
    "upload": ["from google.colab import files\nsent = files.upload()", "print(len(sent))"],
    "shell": ["from IPython import get_ipython\nget_ipython().run_line_magic('matplotlib', 'qt')"],
    "display": [
        "from IPython.display import Markdown, clear_output\nclear_output(wait=True)\n"
        "display({'text/plain': 'a'}, raw=True)\ndisplay(Markdown('a'), display_id=True).update(1)"
    ],
    "run": ["%%writefile s.py\nran = 1", "%run s.py", "one = ran"],
    "run a missing file": ["%run absent.py\none = 1"],
    "bare run": ["%%writefile t.py\nbare = 1", "run t.py", "one = bare"],
    "run a notebook": ["%run other.ipynb\none = o"],
    "module": ["%%writefile old.py\nONE = 1", "from old import ONE as one"],
    "data": ["one = np.loadtxt('one.csv') * int(open('../data/one.txt').read())"],
    "last": ["1", "2", "one = _ - __"],
    "out": [("3", 41), "one = Out[41] / _41"],
    "await": ["import asyncio\none = await asyncio.sleep(0, 1)"],
    "pickle": ["import pickle\nclass A:\n    n = 1\none = pickle.loads(pickle.dumps(A())).n"],
    "their machine": ["import os, no_such as ns\nns.theme()\nos.chdir('/no/such/folder')"],
    "set-up": ["%load_ext no_such\n%pip install no_such\nfound = !ls\nlen(found)"],
    "timeit": ["t = %timeit -n 9 -o 1 + 1\none = t.best >= 0"],
    "future": ["from __future__ import annotations\ndef f(x: Later): return x\none = f(1)"],
    "cd": ["%cd ../data\none = int(open('one.txt').read())\n%cd -"],
    "our files": [
        "for n in ('log.jsonl', '../log.jsonl', 'timeout.txt'): open(n, 'w').write('x\\n')"
    ],
}
BY_HAND = [
    exercise
    for exercise in exercises.all_exercises()
    if isinstance(exercise, ByHand) and not hasattr(exercise, "given")
]


@pytest.fixture(scope="module")
def marks(tmp_path_factory):
    cells = []
    for (*earlier, last), exercise in zip(CASES.values(), BY_HAND):
        answer = f"{exercise.name} = {show(exercise.key)} if one == 1 else None"
        cells += [*earlier, f"one = 1\n{last}\n{answer}" if "one" not in last else last]
        cells += [answer + "\none = 0"] if "one" in last else ["one = 0"]
    folder = lay(tmp_path_factory.mktemp("login1"), FILES | {"work/a.ipynb": notebook(*cells)})
    found = Marker().mark_files({p.relative_to(folder).as_posix(): p for p in walk(folder)})
    assert (folder / "work/old.py").read_text() == "ONE = 0"
    return found


@pytest.mark.parametrize(("case", "exercise"), [*zip(CASES, BY_HAND)], ids=list(CASES))
def test_it_costs_no_answer(marks, case, exercise):
    assert marks.of(exercise.name).passed, (marks.of(exercise.name), marks.problems)


def test_an_answer_that_needs_what_is_missing_is_told_so(tmp_path):
    cells = "from mine import n\ntwelve_row_error = n / 6", "digits_k = np.loadtxt('k.csv')"
    marks = Marker().mark([lay(tmp_path, {"a.ipynb": notebook(*cells)}) / "a.ipynb"])
    assert "No module named 'mine'" in str(marks.of("twelve_row_error"))
    assert "k.csv not found" in str(marks.of("digits_k")) and not marks.of("digits_k").passed
