"""Exercises that are answered in words."""

import json
import re

import pytest
from IPython.core.formatters import DisplayFormatter

from lecture_ml import exercises
from lecture_ml.authoring.notebooks import notebook_text
from lecture_ml.exercises import State, catalogue
from lecture_ml.marking.marker import Marker
from lecture_ml.material import edition
from lecture_ml.site.browser.exercises import for_the_page

NAME = "perfect_training_score"


@pytest.mark.parametrize("slug", catalogue.slugs())
def test_each_is_complete_and_is_never_right(slug):
    for exercise in catalogue.written_exercises(slug):
        assert exercises.get(exercise.name) is exercise and "_" in exercise.name
        assert len(exercise.hints) >= 2 and len(exercise.rubric) >= 2 and exercise.model_answer
        assert not any("$" in hint for hint in exercise.hints), "a hint cannot hold LaTeX"
        for text in (exercise.task, exercise.solution()):
            assert not re.search(r"```\{|:::|\{\w+\}`", text), "JupyterLab cannot show MyST"
            assert not re.search(r"[\a\b\f\r\t\v]", text), "LaTeX needs a raw string"
        assert exercise.check_source(exercise.starter).state is State.NOT_ATTEMPTED
        assert exercise.check_source(exercise.model_answer).state is State.NOT_MARKED


@pytest.mark.parametrize("withheld", [False, True])
def test_the_rubric_and_the_worked_answer_are_folded_or_withheld(tmp_path, withheld):
    chapters = [5] if withheld else []
    (tmp_path / "_config.yml").write_text(f"sphinx:\n config:\n  lecture_ml_withhold: {chapters}")
    with edition.using(tmp_path):
        shown, _ = DisplayFormatter().format(exercises.check(NAME))
        notebook = notebook_text(tmp_path, "05_neighbours")
        page = json.dumps(for_the_page(json.loads(notebook), "exercises", None))
    assert set(shown) == {"text/plain", "text/markdown"}
    for words in ("its own nearest neighbour, at a distance", "My friend should keep"):
        assert (words in shown["text/markdown"], words in page) == (not withheld, not withheld)
        assert words not in notebook + shown["text/plain"]


def test_it_earns_no_mark_and_troubles_no_marker(tmp_path):
    notebook = json.loads(notebook_text(tmp_path, "05_neighbours"))
    cells = {cell["id"]: cell for cell in notebook["cells"]}
    cells[f"{NAME}-written"]["source"] = "Each row's nearest neighbour is itself: $d = 0$."
    cells["twelve_row_error-starter"]["source"] = "twelve_row_error = 1 / 6"
    (tmp_path / "a.ipynb").write_text(json.dumps(notebook))
    marks = Marker().mark([tmp_path / "a.ipynb"])
    assert marks.problems == [] and marks.of("twelve_row_error").passed
    assert NAME not in [*marks.results, *(exercise.name for exercise in exercises.all_exercises())]
