"""A failure of the marker is never a mark, and a worker's words are never trusted."""

import errno
import shutil
import sys
from types import SimpleNamespace

import pytest

from lecture_ml.cli import main
from lecture_ml.marking.marker import Marker
from lecture_ml.marking.running import process
from tests.marking.made_up import ERROR, HAND, lay, notebook, table, zipped


def no_space(*args, **kwargs):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize(
    ("owner", "name", "failure", "words"),
    [
        (shutil, "copyfile", no_space, "No space left"),
        (shutil, "copyfileobj", no_space, "No space left"),
        (shutil, "disk_usage", lambda path: SimpleNamespace(free=0), "is full"),
        (process, "_START", "import no_such_module", "No module named 'no_such_module'"),
        (Marker, "mark_files", lambda *args: 1 / 0, "ZeroDivisionError"),
    ],
    ids=range(5),
)
def test_marking_stops_and_keeps_nothing(
    tmp_path, monkeypatch, capsys, owner, name, failure, words
):
    lay(tmp_path, {"in/a.zip": zipped({"a.ipynb": notebook(HAND)}), "in/b/none.txt": ""})
    shutil.copyfile(tmp_path / "in/a.zip", tmp_path / "in/b/a.zip")
    monkeypatch.setattr(owner, name, failure)
    assert main(["grade", str(tmp_path / "in"), "--no-sandbox", "--jobs", "1"]) == 2
    assert words in capsys.readouterr().err
    assert {path.name for path in tmp_path.glob("in_grades/**/*.*")} <= {".unfinished"}


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
def test_a_signal_from_elsewhere_costs_no_mark(tmp_path):
    """Ctrl-C can reach a worker first on Windows, and a system short of memory ends any process."""
    once = repr(str(tmp_path / "once"))
    interrupted = f"import os\nos.kill(os.getpid(), 2)\n{HAND}"
    ended = (
        f"import os\nif not os.path.exists({once}):\n open({once}, 'w'); os.kill(os.getpid(), 9)"
    )
    lay(tmp_path, {"in/a.ipynb": notebook(interrupted, f"{ended}\n{ERROR}")})
    assert main(["grade", str(tmp_path / "in"), "--no-sandbox"]) == 0
    row = table(tmp_path / "in_grades/gradebook.csv")["a"]
    assert (row["right"], row["problems"], (tmp_path / "once").exists()) == ("2", "", True)


def test_nonsense_in_the_log_is_passed_over(tmp_path):
    result = {"state": "right", "message": "", "details": [], "cause": "none"}
    events = [[], 7, {"result": 7}, {"result": result | {"name": "../other"}}, {"flag": "=" * 900}]
    cell = (
        "import json, sys\nframe = sys._getframe()\n"
        "while not hasattr(frame.f_locals.get('self'), 'room'): frame = frame.f_back\n"
        f"for event in {events}: print(json.dumps(event), file=frame.f_locals['self'].room.log)\n"
    )
    path = lay(tmp_path, {"a.ipynb": notebook(cell + ERROR)}) / "a.ipynb"
    marks = Marker().mark([path])
    assert [*marks.results] == ["twelve_row_error"] and marks.of("twelve_row_error").passed
    assert 200 < len(marks.flags[0]) < 300
