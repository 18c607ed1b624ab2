"""The parts of Python in the page that need no browser."""

import json
import subprocess
import sys
from html import escape
from io import BytesIO
from zipfile import ZipFile

import pytest
from sphinx.errors import ConfigError

import lecture_ml as ml
from lecture_ml import exercises
from lecture_ml.core.base import Classifier, Clusterer
from lecture_ml.site.browser import archive, runtime
from lecture_ml.site.browser.exercises import for_the_page
from lecture_ml.site.browser.starts import starts
from lecture_ml.site.browser.worker import check, playground
from lecture_ml.site.browser.worker.models import MODELS
from tools.exercise_notebooks import path_of

STARTS = {start["title"]: start for start in starts()}


def fit(name, points, **chosen):
    settings = {setting.argument: setting.first for setting in MODELS[name].settings} | chosen
    picture = playground.run(name, settings, points, list("ABCD"), 4)
    return json.loads(json.dumps(picture, allow_nan=False))  # a browser cannot read NaN


def test_the_runtime_is_the_setting_or_a_whole_copy_or_the_cdn(tmp_path):
    cdn = f"https://cdn.jsdelivr.net/pyodide/v{runtime.PYODIDE}/full/"
    assert runtime.location("", tmp_path) == cdn
    with pytest.raises(ConfigError, match="lecture-ml bundle-runtime"):
        runtime.location("_runtime", tmp_path)
    (tmp_path / "_runtime").mkdir()
    for name in runtime.files_in(tmp_path / "_runtime"):
        with pytest.raises(ConfigError, match=f"it has no {name}"):
            runtime.location("", tmp_path)
        (tmp_path / "_runtime" / name).touch()
    assert runtime.location("", tmp_path) == "_runtime/"
    assert runtime.location(cdn, tmp_path) == cdn


def test_the_archive_is_named_by_its_content(tmp_path):
    (tmp_path / "a.py").write_text("x = 1")
    first = archive.pack(tmp_path)
    (tmp_path / "a.py").write_text("x = 2")
    assert archive.pack(tmp_path)[0] != first[0]
    (tmp_path / "a.py").write_text("x = 1")
    assert archive.pack(tmp_path) == first


def test_a_large_data_file_is_listed_in_the_archive_and_not_held():
    packed = ZipFile(BytesIO(archive.pack()[1]))
    listed = json.loads(packed.read("lecture_ml/large_files.json"))
    assert {"datasets/data/austen_six.txt.gz", "neural/weights/digits_dense.npz"} <= listed.keys()
    assert not {f"lecture_ml/{name}" for name in listed} & set(packed.namelist())


def test_the_archive_checks_an_answer_with_numpy_alone(tmp_path):
    ZipFile(BytesIO(archive.pack()[1])).extractall(tmp_path)
    script = """
import sys
sys.modules.update(dict.fromkeys(["sphinx", "matplotlib", "pandas", "jinja2", "IPython"]))
from lecture_ml.site.browser.worker import playground, respond
print(playground.__file__)
print(respond("check", '{"name": "twelve_row_error", "source": "twelve_row_error = 1 / 6"}'))
"""
    file, reply = subprocess.check_output(
        [sys.executable, "-c", script], cwd=tmp_path, text=True
    ).splitlines()
    assert file.startswith(str(tmp_path)) and json.loads(reply)["state"] == "right"


def test_a_page_has_an_editor_for_each_starter_and_no_code_to_run():
    notebook = json.loads(path_of("05_neighbours").read_bytes())
    cells = for_the_page(notebook, "exercises", None)["cells"]
    assert {cell["cell_type"] for cell in cells} == {"markdown", "raw"}
    (box,) = [cell["source"] for cell in cells if 'data-name="distances_to"' in cell["source"]]
    assert escape(exercises.get("distances_to").starter).replace("&quot;", "&#34;") in box


def test_what_a_right_function_prints_is_shown():
    source = "def distances_to(X, q):\n print('<', X.shape)\n return ((X - q)**2).sum(1)**0.5"
    reply = check.run("distances_to", source)
    assert reply["state"] == "right" and "&lt; (3, 2)" in reply["html"]


def test_the_playground_offers_every_classifier_clusterer_and_density():
    classes = [value for value in vars(ml).values() if isinstance(value, type)]
    classes.remove(ml.MultinomialNB)  # it reads counts, and not points in a plane
    assert set(MODELS) == {
        c.__name__
        for c in classes
        if issubclass(c, Classifier | Clusterer) or hasattr(c, "score_samples")
    }


@pytest.mark.parametrize("name", MODELS)
def test_each_setting_fits_and_the_code_shown_makes_the_same_model(name):
    model, points = MODELS[name], STARTS["Three clouds (simulated)"]["points"][::2]
    usual = {setting.argument: setting.first for setting in model.settings}
    choices = [usual]
    for setting in model.settings:
        texts = list(setting.options)
        kernel = {"kernel": setting.kernels[0]} if setting.kernels else {}
        tried = texts if setting.is_menu else (texts[0], texts[-1])
        choices += [usual | kernel | {setting.argument: text} for text in tried]
    for chosen in choices:
        assert fit(name, points, **chosen).keys() & {"regions", "clusters", "shades"}, chosen
        estimator, code = model.build(chosen)
        assert repr(eval(code, dict(vars(ml)))) == repr(estimator)


@pytest.mark.parametrize("name", MODELS)
def test_awkward_points_give_a_picture_or_a_refusal(name):
    line = [[x, 5, x % 2] for x in range(8)]
    for points in ([], [[1, 1, 0]], [[1, 1, 0], [1, 1, 1]] * 3, [[0, 0, 0], [10, 10, 3]], line):
        picture = fit(name, points)
        words = picture.get("refusal") or picture["caption"]
        assert not {"nan.", "inf.", "-inf."} & set(words.split())


def test_regions_run_from_the_top_left_and_keep_their_class_numbers():
    picture = fit("KNeighborsClassifier", [[1, 9, 3], [9, 9, 1], [1, 1, 0], [9, 1, 2]])
    assert picture["regions"] == [3, 3, 1, 1] * 2 + [0, 0, 2, 2] * 2


def test_every_start_is_inside_the_square_and_credited():
    for start in STARTS.values():
        assert all(0 <= value <= playground.SIDE for point in start["points"] for value in point)
        assert bool(start["credit"]) == bool(start["points"])
        assert ("simulated" in start["title"]) == ("Simulated" in start["credit"])
