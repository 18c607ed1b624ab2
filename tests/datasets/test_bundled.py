import numpy as np
import pandas as pd
import pytest
import sklearn.datasets

from lecture_ml import datasets
from lecture_ml.datasets.bundled import FOLDER


@pytest.mark.parametrize(
    ("name", "n"),
    [("iris", 150), ("athletes", 202), ("cars", 804), ("old_faithful", 272), ("digits", 5000)]
    + [("penguins", 342), ("breast_cancer", 569), ("wine", 178), ("meats", 215)]
    + [("concrete", 1030), ("mortgages", 2380)],
)
def test_tables_are_whole_named_and_credited(name, n):
    data = getattr(datasets, f"load_{name}")()
    assert data.X.shape == (n, len(set(data.feature_names)))
    assert data.X.dtype == float and np.isfinite(data.X).all()
    assert data.y is None if name == "old_faithful" else data.y.shape == (n,)
    assert data.credit and not data.simulated and data.target_name not in data.feature_names


def test_iris_is_scikit_learns_and_each_load_is_fresh():
    datasets.load_iris().X[:] = 0
    ours, theirs = datasets.load_iris(), sklearn.datasets.load_iris()
    np.testing.assert_array_equal(ours.X, theirs.data)
    np.testing.assert_array_equal(ours.y, theirs.target_names[theirs.target])


@pytest.mark.parametrize("name", ["load_iris", "load_wine", "load_breast_cancer"])
def test_scikit_learns_habits_give_scikit_learns_numbers(name):
    ours, theirs = getattr(datasets, name), getattr(sklearn.datasets, name)()
    for X, y in (ours(return_X_y=True), (ours().data, ours().target)):
        np.testing.assert_array_equal(X, theirs.data)
        np.testing.assert_array_equal(y, theirs.target)
    np.testing.assert_array_equal(ours().target_names[y], ours().y)


def test_the_tumours_and_mortgages_are_labelled_the_right_way_round():
    assert np.sum(datasets.load_breast_cancer().y == "malignant") == 212
    loans = datasets.load_mortgages()
    denied = loans.y[loans.column("Black") == 1] == "denied"
    assert (denied.sum(), len(denied)) == (96, 339)


def test_the_athletes_columns_mean_what_they_say():
    data = datasets.load_athletes("sex")
    bmi = data.column("weight") / (data.column("height") / 100) ** 2
    np.testing.assert_allclose(data.column("body mass index"), bmi, rtol=0.01)
    assert [np.sum(data.y == sex) for sex in ("female", "male")] == [100, 102]
    assert len(set(datasets.load_athletes().y)) == 10


def test_credit_keeps_the_complete_rows_and_counts_the_rest():
    data, raw = datasets.load_credit(), pd.read_csv(FOLDER / "credit.csv")
    complete = raw.dropna()
    np.testing.assert_array_equal(data.column("income"), complete["Income"])
    np.testing.assert_array_equal(data.column("home=owner"), complete["Home"] == "owner")
    np.testing.assert_array_equal(data.column("job=part-time"), complete["Job"] == "partime")
    assert data.y.tolist() == complete["Status"].tolist()
    assert f"{len(raw) - len(complete)} of {len(raw)}" in data.notes[0]


def test_digits_baskets_and_photograph():
    digits, baskets = datasets.load_digits(), datasets.load_groceries()
    assert digits.y.tolist() == np.repeat(range(10), 500).tolist() and np.ptp(digits.X) == 255
    assert len(baskets) == 9835 and len(frozenset().union(*baskets)) == 169
    assert sum("whole milk" in basket for basket in baskets) == 2513
    assert all(item == item.strip() for basket in baskets for item in basket)
    assert datasets.load_photograph().shape == (400, 600, 3)


@pytest.mark.parametrize(
    ("name", "shape"),
    [("ames", (2930, 81)), ("flights", (33678, 19)), ("flights_weather", (26115, 15))],
)
def test_raw_tables_open_in_pandas(name, shape):
    assert pd.read_csv(datasets.data_path(name)).shape == shape


def test_an_unknown_raw_table_lists_the_others():
    with pytest.raises(ValueError, match="'penguins'.*'ames'"):
        datasets.data_path("houses")
