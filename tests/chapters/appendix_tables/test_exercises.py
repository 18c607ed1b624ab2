"""The appendix's exercises pass each sound answer, and name each mistake."""

from pathlib import Path

import nbformat
import pytest

from lecture_ml import exercises
from lecture_ml.exercises import State
from lecture_ml.exercises.catalogue import APPENDICES
from tests.chapters.try_it import try_it

NOTEBOOK = Path(__file__).parents[3] / "book/appendices/tables.ipynb"
each = pytest.mark.parametrize("exercise", APPENDICES.chapter("tables"), ids=lambda e: e.name)


def check(name, old="", new=""):
    """Check the worked solution with one change, as Jupyter does."""
    source = str(exercises.solution(name))
    assert old in source
    exec(source.replace(old, new), variables := {"exercises": exercises})
    return eval(f"exercises.check({name!r})", variables)


@each
def test_the_notebook_has_the_declared_task_and_starter(exercise):
    cells = [cell.source for cell in nbformat.read(NOTEBOOK, 4).cells]
    place = cells.index(f'exercises.check("{exercise.name}")')
    assert cells[place - 2].endswith(f"{exercise.title}\n\n{exercise.task}")
    assert cells[place - 1] == exercise.starter


@each
def test_the_solution_passes_and_other_things_do_not(exercise):
    assert check(exercise.name).passed
    for answer in None, "no idea", []:
        assert exercise.check(answer).state is State.NOT_YET_RIGHT
    for diagnosis, function in exercise.mistakes:
        assert exercise.check(exercise.answer_from(function)).message == diagnosis


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("young_renters", "int(mask.sum())", "mask.sum()"),
        ("bad_by_job", ".mean()", ".mean().sort_values().round(2)"),
        ("bad_by_job", '"Job")', '"Job", dropna=False)'),
        (
            "joined_loans",
            'loans.merge(once, on="Job", how="left", validate="many_to_one")',
            'loans.join(once.set_index("Job"), on="Job").sort_values("Age")',
        ),
        ("penguin_preparer", 'strategy="median"', ""),
        ("penguin_preparer", '"ignore"', '"infrequent_if_exist", sparse_output=False'),
        ("penguin_search", "cv=5", "cv=3, scoring='roc_auc'"),
    ],
)
def test_another_sound_answer_passes(name, old, new):
    assert (result := check(name, old, new)).passed, result


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("bad_by_job", ".mean()", ".sum()", "numbers of bad loans"),
        ("bad_by_job", '== "bad"', '== "good"', "good loans"),
        ("bad_by_job", ')["bad"]', ')[["bad"]]', "a DataFrame"),
        ("bad_by_job", "loans.groupby", "loans.dropna().groupby", "Do not drop"),
        ("joined_loans", ', how="left"', "", "are lost"),
        (
            "joined_loans",
            'once, on="Job", how="left", validate="many_to_one"',
            "contracts",
            "twice",
        ),
        ("penguin_preparer", 'SimpleImputer(strategy="median"), ', "", "has gaps"),
        ("penguin_preparer", ", StandardScaler())", ")", "not standardised"),
        ("penguin_preparer", 'handle_unknown="ignore"', "", "new island"),
        ("penguin_preparer", '["island"]', '["island", "sex"]', "other columns"),
        ("penguin_preparer", "    ]\n)", '    ], remainder="passthrough")', "contains words"),
        ("penguin_search", ".fit(sizes_train, sex_train)", "", "not been run"),
        ("penguin_search", "fit(sizes_train, sex_train)", "fit(sizes, birds.sex)", "test rows too"),
        ("penguin_search", "fit(sizes_train, sex_train)", "fit(sizes_test, sex_test)", "all of"),
        ("penguin_search", "1, 5, 15, 45", "1, 5", "at least three"),
        ("penguin_search", "StandardScaler(), ", "", "scaler in a pipeline"),
    ],
)
def test_a_mistake_is_named(name, old, new, words):
    assert words in (result := check(name, old, new)).message, result


def test_the_prompts_show_what_they_say():
    variables = try_it("tables", 1).variables
    heavy = variables["penguins"][variables["is_heavy_male"]]
    assert len(heavy) > 4 and set(heavy["species"]) == {"Gentoo"}
    assert try_it("tables", 2).printed.endswith("[1. 0. 0.]]\n")
