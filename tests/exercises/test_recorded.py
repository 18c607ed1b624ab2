"""An exercise's recording judges as the exercise does, and holds nothing of its solution."""

import json
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pytest

from lecture_ml.answers.compare import same
from lecture_ml.answers.sealed import fits, seal
from lecture_ml.authoring.proofs import prove
from lecture_ml.exercises import State, get
from lecture_ml.exercises.catalogue import EXERCISES
from lecture_ml.exercises.recorded import read_recording
from lecture_ml.exercises.recording import recording
from lecture_ml.material import edition
from lecture_ml.site.browser import archive

FORMAT_1 = Path(__file__).with_name("recording_format_1.json")  # never edit it: add another
CHAPTERS = ("05_neighbours", "14_kmeans", "18_association")
OWN = '''
from lecture_ml.exercises.declare import by_hand, coding, explain
from ._private import SECRET_factor

@by_hand("A value", "Work it out.", hints=["Think."], tolerance=0.01, takeaway="SECRET")
def own_value():
    """SECRET working."""
    return 48.625 * 1  # SECRET

@coding("A function", "Write it.", hints=["Think."], example=(1,), cases=lambda rng, n: (n,))
def own_double(x):
    """Return twice x."""
    return x + x  # SECRET

@explain("Why", "Explain.", hints=["Think."], rubric=["SECRET point."])
def own_words():
    """SECRET answer."""
'''


@pytest.mark.parametrize("slug", CHAPTERS)
def test_a_recording_gives_the_same_verdicts_and_diagnoses(slug):
    declared = EXERCISES.chapter(slug)
    for real, copy in zip(declared, read_recording(recording(declared)), strict=True):
        assert (copy.name, copy.task, copy.starter) == (real.name, real.task, real.starter)
        assert copy.check_source(real.starter).state is State.NOT_ATTEMPTED
        right = real.answer_from(real.reference)
        if real.name == "athlete_model":  # its answer is a model, which cannot be recorded
            assert copy.check(right).state is State.NOT_MARKED
            continue
        assert copy.check(right).state is real.check(right).state, real
        for diagnosis, function in real.mistakes:
            result = copy.check(real.answer_from(function))
            assert not result.passed, real
            assert result.message == diagnosis or getattr(real, "accept", None), real


def test_an_answer_that_only_a_judge_could_pass_is_not_called_wrong():
    real = get("digits_k")
    (copy,) = read_recording(recording([real]))
    other = next(k for k in (1, 3, 5) if k != real.key)
    assert real.check(other).passed and copy.check(other).state is State.NOT_MARKED
    assert copy.check(25).message == real.check(25).message


def test_a_seal_takes_just_what_the_comparison_takes():
    rng = np.random.default_rng(0)
    for key in rng.normal(0, 50, 100).round(2):
        for tolerance in (0, 0.01, 0.5):
            sealed = seal([key, {"A", "b"}], tolerance, "salt")
            for gap in (0, tolerance, -tolerance, *rng.uniform(-2, 2, 4) * max(tolerance, 1e-3)):
                answer = (key + gap, ["B", "a"])
                assert fits(sealed, answer) == same(answer, [key, {"A", "b"}], tolerance)
    assert not any(fits(seal(1, 0.1, ""), answer) for answer in ("1", [1], None, np.nan, object()))


def test_the_first_format_still_opens():
    value, function = read_recording(FORMAT_1.read_text(encoding="utf-8"))
    assert value.check(0.17).passed and not value.check(0.2).passed
    assert function.check(lambda X, q: np.linalg.norm(X - q, axis=1)).passed
    assert "square root" in function.check(lambda X, q: ((X - q) ** 2).sum(axis=1)).message
    with pytest.raises(ValueError, match="newer version"):
        read_recording('{"format": 2}')


@pytest.fixture
def course(tmp_path):
    files = {
        "_config.yml": "sphinx: {config: {lecture_ml_withhold: [5]}}",
        "edition/exercises/ch05_neighbours.py": OWN,
        "edition/exercises/ch05_neighbours.py.bak": OWN,
        "edition/exercises/notes on 5.txt": "SECRET",
        "edition/exercises/_private.py": "SECRET_factor = 2",
    }
    for name, text in files.items():
        (tmp_path / "course" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "course" / name).write_text(text, encoding="utf-8")
    with edition.using(tmp_path / "course"):
        yield tmp_path / "course"


def test_the_pages_archive_checks_a_withheld_exercise_and_holds_none_of_it(course, tmp_path):
    prove()
    packed = ZipFile(BytesIO(archive.pack()[1]))
    for name in packed.namelist():
        if not name.startswith("lecture_ml/"):
            assert b"SECRET" not in packed.read(name) and b"48.6" not in packed.read(name), name
    packed.extractall(tmp_path / "page")
    answers = ["own_value = 48.63", "own_value = 48.6", "own_double = lambda x: 2 * x"]
    script = (
        "import json; from lecture_ml.site.browser.worker.check import run\n"
        f"print(json.dumps([run(text.split()[0], text)['state'] for text in {answers}]))"
    )
    with edition.using(tmp_path / "page"):
        reply = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path / "page")
    assert json.loads(reply) == ["right", "not yet right", "right"]


def test_a_published_file_may_use_a_helper_but_not_a_withheld_file(course):
    other = course / "edition/exercises/ch06_minimum_distance.py"
    other.write_text(OWN.replace("own_", "other_"), encoding="utf-8")
    assert "edition/exercises/_private.py" in ZipFile(BytesIO(archive.pack()[1])).namelist()
    other.write_text("from . import ch05_neighbours" + OWN.replace("own_", "other_"))
    del sys.modules[edition.load(other).__name__]
    with pytest.raises(edition.DeclarationError, match=r"line 1: This imports ch05_neighbours"):
        prove()
