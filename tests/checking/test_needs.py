"""Which cells a cell needs."""

import numpy as np
import pytest

from lecture_ml.checking.cells import Cell
from lecture_ml.checking.needs import for_answer, for_cells
from lecture_ml.site.browser.worker import check as page

# Each case is a notebook. Its last cell needs those marked with *, and no others.
CASES = [
    ["a = 1", "*a = 2", "b = 3", "print(a)"],
    ["*a = 1", "*b = a", "a = 2", "print(b)"],
    ["*a = 1", "*a += 1", "print(a)"],
    ["*a = 1", "*if 2 < len(''): a = 2", "print(a)"],
    ["*a = [1]", "*a[0] = 2", "*a.append(3)", "n = a.count(1)", "print(a)"],
    ["a = i = row = 5", "a = 0\nfor i in range(2): a += i\nprint([row for row in (a, 1)])"],
    ["*k = 1", "print([k * i for i in range(2)], (lambda i: i)(1))"],
    ["k = 1", "*def f(x): return x * k", "*k = 2", "x = 3", "print(f(1))"],
    ["*k = 2", "def f(): return k\nprint(f())"],
    ["k = 2", "def f(): return k"],
    ["*def g(): return 1", "*def f(): return g()", "print(f())"],
    ["*log = []", "*def note(): log.append(1)", "*note()", "print(log)"],
    ["*n = 0", "*def up():\n    global n\n    n += 1", "*up()", "print(n)"],
    ["*import random", "*r = random.Random(0)", "*a = r.random()", "b = 1", "print(r.random())"],
    ["*import math as m", "m.sqrt(2)", "print(m.pi)"],
    ["*import numpy", "*numpy.seterr(all='warn')", "print(numpy.geterr())"],
    ["*from math import *", "a = 1", "print(pi)"],
    ["*import math", "*class A:\n    def f(self): return math.pi", "*a = A()", "print(a.f())"],
    ["*a = [1]", "*b = a", "c = list(range(2))", "*b.append(2)", "c.append(2)", "print(a)"],
    ["*a = [[1]]", "*row = a[0]", "*a[0][0] = 5", "print(row)"],
    ["*a = [1]", "b = a", "b = [3]", "b.append(2)", "print(a)"],
    ["*a = [1]", "*b = a", "*b += [2]", "print(a)"],
    ["*a = [1]", "*b = [2]", "*for x in (a, b): x.append(3)", "print(a)"],
    ["*a = [[1]]", "b = [[2]]", "for x, y in zip(a, b): y.append(3)", "print(a)"],
    ["*a = [1]", "*def f(n, x): x.append(n)", "*n = f(1, x=a)", "f(a, [])", "print(a)"],
    ["*a = [1]", "*def f(x): x[0] = 2", "*def g(y): f(y)", "*g(a)", "print(a)"],
    ["*a = [1]", "def f(x):\n    x = x.copy()\n    x[0] = 2", "f(a)", "print(a)"],
    ["*import numpy as np", "*a = np.ones(2)", "*b = np.add(a, 1, out=a)", "print(a)"],
    ["*s = iter('abc')", "*first = next(s)", "print(next(s))"],
    [
        "*from lecture_ml.autodiff import Tensor",
        "*w = Tensor(2.0)",
        "*loss = w * w",
        "*loss.backward()",
        "print(w.grad)",
    ],
    ["*import random", "*random.seed(1)", "*a = random.random()", "print(random.random())"],
]


@pytest.mark.parametrize("texts", CASES)
def test_a_cell_needs_just_the_cells_that_decide_what_it_prints(texts, capsys):
    cells = [Cell(text.lstrip("*"), number) for number, text in enumerate(texts)]
    needed = for_cells(cells[-1:], cells).cells
    assert needed == [cell for cell in cells if texts[cell.number][0] == "*"] + cells[-1:]
    for chosen in (cells, needed):
        with np.errstate():
            exec("\n".join(cell.source for cell in chosen), {})
    lines = capsys.readouterr().out.splitlines()
    assert lines[:1] == lines[1:]


def test_an_answer_may_need_a_later_cell_and_what_that_needs():
    texts = ["def my_f(x): return root(x)", "half = 0.5", "b = 1", "def root(x): return x**half"]
    cells = [Cell(text, number) for number, text in enumerate(texts)]
    assert [cell.number for cell in for_answer("my_f", cells).cells] == [0, 1, 3]


@pytest.mark.parametrize(
    ("helper", "state"),
    [
        ("root = np.sqrt", "right"),
        ("root = np.square", "not yet right"),
        ("def root(x:", "not yet right"),
    ],
)
def test_a_verdict_rests_on_the_answers_that_it_uses_and_on_no_other(helper, state):
    source = "def distances_to(X, q):\n    return root(((X - q) ** 2).sum(axis=1))"
    others = {"insect_neighbours": "import numpy as np\nX = q = 1", "twelve_row_error": helper}
    reply = page.run("distances_to", source, others)
    assert (reply["state"], reply["restsOn"]) == (state, ["twelve_row_error"])
