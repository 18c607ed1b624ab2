"""Chapter 20 must give a true report on any file by changing its settings."""

import re
from pathlib import Path

import nbformat
import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import balanced_accuracy_score, mean_absolute_error

from lecture_ml import demos, plots
from lecture_ml.datasets import load_cars, load_credit, load_iris
from lecture_ml.plots.figures import add_legend, figure_of, to_image

CHAPTER = Path(__file__).parents[3] / "book/practice/20_own_data.ipynb"
CELLS = [cell.source for cell in nbformat.read(CHAPTER, 4).cells if cell.cell_type == "code"]
SETTINGS = next(i for i, source in enumerate(CELLS) if source.startswith("path = "))
QUESTION = "How satisfied were you, on the whole, with the $5 or $10 "


def few_rows(rng):
    table = load_iris().to_frame().iloc[[*range(7), *range(50, 58), 100]]
    return table.rename(columns={table.columns[-1]: "answer"})


def many_classes(rng):
    kinds = np.repeat(np.arange(14), 8)
    names = [f"Greater spotted bird of kind {kind}" for kind in kinds]
    return pd.DataFrame({"wing": rng.normal(kinds), "tail": rng.normal(kinds % 4), "answer": names})


def all_categories(rng):
    choices = ["Agree", "Neither agree nor disagree"]
    table = pd.DataFrame({QUESTION + meal: rng.choice(choices, 220) for meal in ("lunch", "tea")})
    return table.assign(answer=rng.choice(["yes", "no"], 220))


def a_quantity(rng):
    cars = load_cars().select("mileage", "cylinders").rows(rng.permutation(800)[:80])
    return cars.to_frame().set_axis(["mileage", "cylinders", "answer"], axis=1)


def a_small_quantity_and_its_leak(rng):
    table = pd.DataFrame({"heat": rng.normal(20, 5, 40), "answer": rng.normal(4e-4, 2e-5, 40)})
    return table.assign(milligrams=(1000 * table["answer"]).round(3))


def many_gaps(rng):
    table = pd.DataFrame(rng.normal(size=(60, 3)), columns=["a", "b", "c"])
    table["answer"] = np.where(table["a"] > 0, 1, 0)
    for j in range(3):  # no row is complete
        table.iloc[j::3, j] = np.nan
    table["answer"] = table["answer"].mask(table.index < 4)
    return table.assign(**{"Patient ID": [f"p{row // 2}" for row in range(60)]})


@pytest.fixture
def execute(monkeypatch):
    def draw(axes, alt, name):
        add_legend(figure_of(axes))
        if name in ("features_alone", "strongest_feature", "test_mistakes"):
            to_image(figure_of(axes))

    monkeypatch.setattr(plots, "show", draw)
    monkeypatch.setattr(demos, "show", lambda name: None)

    def run(cells, variables=None):
        variables = variables or {}
        for source in cells:
            exec(source, variables)
        return variables

    return run


def up_to(text):
    return CELLS[: 1 + next(i for i, source in enumerate(CELLS) if text in source)]


def with_settings(path, more="", cells=CELLS):
    mine = f"path = {str(path)!r}\ntarget = 'answer'\n{more}"
    return [*cells[: SETTINGS + 1], mine, *cells[SETTINGS + 1 :]]


def test_the_untidy_file_holds_the_real_loans(execute):
    data = execute(up_to("data = read_table"))["data"]
    data, loans = data.rows(~np.isnan(data.X).any(axis=1)), load_credit()
    loans = loans.rows(np.arange(len(loans.X) - 5))
    same = np.arange(len(loans.X)) != np.searchsorted(data.row_numbers, 35)  # "see file"
    assert data.y.tolist() == loans.y[same].tolist()
    assert data.column("term") * 12 == pytest.approx(loans.column("loan term")[same])
    for name in ("income", "assets", "records=yes", "home=rent"):
        assert data.column(name).tolist() == loans.column(name)[same].tolist()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("make", "name", "n_new", "cautions"),
    [
        (few_rows, "t.xlsx", 5, ["never predicted: ['virginica']", "rough guide"]),
        (many_classes, "t.csv", 28, ["rough guide"]),
        (all_categories, "t.csv", 55, ["were kept: 212", "not clearly better"]),
        (a_quantity, "t.csv", 20, []),
        (a_small_quantity_and_its_leak, "t.csv", 10, ["'milligrams' alone is nearly perfect"]),
        (many_gaps, "t.csv", 18, ["no features: 4", "medians: 56", "split by patient id"]),
    ],
)
def test_a_students_file(execute, tmp_path, make, name, n_new, cautions):
    table, path = make(np.random.default_rng(0)), tmp_path / name
    (table.to_excel if name.endswith("xlsx") else table.to_csv)(path, index=False)
    run = execute(with_settings(path))
    assert run["is_quantity"] == ("quantity" in make.__name__)
    truth = table["answer"].to_numpy()[run["test"].row_numbers - 2]
    measure = mean_absolute_error if run["is_quantity"] else balanced_accuracy_score
    assert run["score"] == pytest.approx(measure(truth, run["predicted"]))
    stated = re.search(r"(\S+) ± (\S+);", " ".join(run["report"]).replace(",", "")).groups()
    assert [*map(float, stated)] == pytest.approx([run["score"], run["margin"]], rel=0.005)
    assert all(
        caution in " ".join(run["doubts"] + run["report"] + run["cautions"]) for caution in cautions
    )
    assert len(run["learning"]) > 1 and np.isfinite(run["learning"]).all()
    written = pd.read_csv(tmp_path / "t_predictions.csv", index_col="row in file")
    assert len(written) == n_new
    again = written["predicted answer"][run["test"].row_numbers].tolist()
    assert again == pytest.approx(run["predicted"].tolist())
    execute([source for source in CELLS if "read_table(" in source], run)  # a second run of a cell


def test_minimum_distance_wins_by_finding_the_bad_loans(execute):
    run = execute(up_to("def prepared"))
    execute(["from lecture_ml import MinimumDistanceClassifier"], run)
    execute([next(s for s in CELLS if "scores, means" in s).partition("scores, means")[0]], run)
    X, y = run["X"], run["y"]
    for name in ("minimum distance", "5-NN", "forest"):
        guesses = run["prepared"](run["models"][name]).fit(X[:2000], y[:2000]).predict(X[2000:])
        bad, good = (np.mean(guesses[y[2000:] == c] == c) for c in ("bad", "good"))
        assert (good - bad > 0.15) == (name != "minimum distance"), name


@pytest.fixture
def report_on(execute, tmp_path, monkeypatch):
    monkeypatch.setattr(plots, "show", lambda *args, **options: None)

    def run(table, more=""):
        table.to_csv(tmp_path / "t.csv", index=False)
        cells = [source for source in up_to("write_predictions") if "plots.show" not in source]
        return execute(with_settings(tmp_path / "t.csv", more, cells))

    return run


def test_coin_tosses_for_patients_score_as_coin_tosses(report_on):
    rng, who = np.random.default_rng(0), np.repeat(np.arange(80), 8)
    table = pd.DataFrame(rng.normal(size=(80, 4))[who] + rng.normal(0, 0.02, (640, 4)))
    table = table.add_prefix("x").assign(patient=who, answer=rng.choice(["a", "b"], 80)[who])
    run = report_on(table)
    assert not set(run["train"].identifiers) & set(run["test"].identifiers)
    assert abs(run["score"] - 0.5) < run["margin"] and run["margin"] > 0.15
    assert "not clearly better" in " ".join(run["cautions"])
    assert report_on(table, "group = False")["score"] > 0.95


def test_a_column_of_words_that_gives_the_class_away_is_doubted(report_on):
    kinds = np.tile(np.arange(5), 20)
    table = pd.DataFrame({"size": np.random.default_rng(0).normal(size=100)})
    run = report_on(table.assign(ward=[f"w{k}" for k in kinds], answer=[f"k{k}" for k in kinds]))
    assert "'ward' alone" in run["doubts"][0] and "NOT TO BE TRUSTED" in run["report"][3]
    assert run["score"] == 1 and run["margin"] > 0.1


def test_a_code_in_the_target_is_doubted_until_it_is_declared(report_on):
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"heat": rng.normal(size=60), "answer": rng.uniform(1, 900, 60)})
    table.loc[::9, "answer"] = -200
    assert "-200 may be a code" in report_on(table)["doubts"][0]
    assert report_on(table, "missing=[-200]")["doubts"] == []


def test_new_rows_come_from_the_second_file_and_empty_ones_get_no_prediction(report_on, tmp_path):
    (tmp_path / "new.csv").write_text("id,mileage,cylinders\nA,9000,4\nB,,\nC,,6\n")
    run = report_on(a_quantity(np.random.default_rng(0)), f"new_path = r'{tmp_path / 'new.csv'}'")
    assert pd.read_csv(tmp_path / "new_predictions.csv")["row in file"].tolist() == [2, 4]
    assert "row 3, where every feature is missing" in run["new"].notes[0]
