import numpy as np
import pandas as pd
import pytest
from scipy.signal import lfilter
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import TimeSeriesSplit

from tests.problems.draws import draws


def test_baseline_errors():
    for key, n in draws("baseline_errors"):
        sales = pd.Series(n["first"] + n["second"])
        assert key == [mean_absolute_error(sales[4:], sales.shift(lag)[4:]) for lag in (1, 4)]


def test_undo_differences():
    for key, n in draws("undo_differences"):
        changes = lfilter([1], [1, -n["w"]], [np.diff(n["values"])[-1], n["b"], n["b"]])
        assert key == pytest.approx(n["values"][-1] + np.cumsum(changes[1:]))


def test_forward_fold_rows():
    for key, n in draws("forward_fold_rows"):
        folds = TimeSeriesSplit(n["n_folds"], test_size=n["size"], gap=n["horizon"] - 1)
        train, test = list(folds.split(np.zeros(n["n"])))[n["fold"] - 1]
        assert key == [test[0] + 1, train[-1] + 1]
