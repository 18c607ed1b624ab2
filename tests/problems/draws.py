"""The key and the numbers of some draws of a kind, for a check by other means."""

import re

import numpy as np
import pytest
from scipy.optimize import linprog

from lecture_ml import problems


def draws(name):
    return [(draw.key, draw.numbers) for draw in map(problems.get(name).draw, range(30))]


def parts_of(name):
    """Yield each draw, its key without the reason, the text of that reason, and its numbers."""
    for draw in map(problems.get(name).draw, range(30)):
        *key, option = draw.key
        reasons = re.findall(r"(?m)^\d\. (.*)", draw.task.rpartition("(c)")[2])
        yield draw, key, reasons[option - 1], draw.numbers


def check_the_bug(draw, result, meant, **given):
    """The printed code gives the key, and the working's correction of its line gives ``meant``."""

    def run(lines):
        variables = dict(given)
        exec("\n".join(lines), variables)
        return variables[result]

    lines = re.findall(r"(?m)^\d  (.*)", draw.task)
    value, line, _ = draw.key
    assert max(map(len, lines)) <= 41 and run(lines) == value != pytest.approx(meant)
    correction = re.search(r"should be `(.*?)`", draw.solution())[1]
    lines[line - 1] = lines[line - 1].replace(lines[line - 1].strip(), correction)
    assert run(lines) == pytest.approx(meant)


def separable(X, y):
    signed = np.where(y, -1, 1)[:, None] * np.c_[X, np.ones(len(X))]
    return linprog(np.zeros(3), signed, -np.ones(len(X)), bounds=(None, None)).success
