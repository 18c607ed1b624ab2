"""`lecture-ml grade`, from a platform's download to its upload, and when it is interrupted."""

import csv
import json
import signal
import subprocess
import sys
import time
from zipfile import ZipFile

import pytest

from lecture_ml import exercises
from lecture_ml.cli import main
from tests.marking.made_up import CANVAS, ERROR, HAND, lay, notebook, table, zipped

SQUARED = "def distances_to(X, q):\n    return ((X - q) ** 2).sum(axis=1)"
BORROWED = "from lecture_ml.metrics import r2_score as r_squared"
GUESSES = [f"twelve_row_error = {n} / 6" for n in (4, 3, 1, 2)]


def test_from_a_download_to_an_upload(tmp_path, capsys):
    download = {
        "astudent_101_9001_a.ipynb": notebook(exercises.solution("insect_neighbours"), SQUARED),
        "astudent_101_9002_b-1.ipynb": notebook(*GUESSES, BORROWED),
        "bstüdent_102_9003_a.zip": zipped({"a.ipynb": notebook(HAND, SQUARED)}),
        "=stray<b>_999_9004_a.ipynb": "damaged",
    }
    lay(tmp_path, {"w5.zip": zipped(download), "export.csv": CANVAS})
    options = "--roster", str(tmp_path / "export.csv"), "--assignment", "Week 5"
    assert main(["grade", str(tmp_path / "w5.zip"), *options]) == 0
    said, out = capsys.readouterr().out, tmp_path / "w5_grades"
    assert "from Canvas" in said and "roster, so no mark is filled in: =stray<b>" in said
    assert "counts 13_regression, which was handed in only by: A, Student" in said
    assert "--chapters 5 " in said and "column 'Week 5', out of 14." in said
    assert "If this was group work" in said

    rows = table(out / "gradebook.csv")
    first, _, absent, stray = rows
    assert [row["right"] for row in rows.values()] == ["3", "1", "0", "0"]
    assert rows[absent]["problems"] == "No submission matches." and stray.startswith("'=stray")
    total = int(rows[first]["total"])
    marks = [f"{round(14 * right / total, 2):g}" for right in (3, 1)]
    with (out / "upload.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row[4:] for row in csv.reader(file)][2:] == [[marks[0]], [marks[1]], [""]]

    flags = table(out / "flags.csv")
    assert [name for name, row in flags.items() if row["flags"]] == [first]
    for words in ("published solution", "4 different values", "calls lecture_ml's r2_score"):
        assert words in flags[first]["flags"]
    with ZipFile(out / "feedback.zip") as archive:
        reply = json.loads(archive.read("astudent_101_9001_a.ipynb"))["cells"][0]["source"]
        assert "square root is missing" in reply and "published" not in reply
        assert ZipFile(archive.open("bstüdent_102_9003_a.zip")).namelist() == ["feedback.txt"]
    page = (out / "summary.html").read_text(encoding="utf-8")
    assert (
        '"n">2</td><td><b>5.3' in page
        and "67%" in page
        and "Student A" not in page
        and "A, " not in page
    )


def test_an_export_with_no_assignment_still_lists_the_class(tmp_path, capsys):
    lay(tmp_path, {"in/c.ipynb": "", "r.csv": 'Name,Username\n"A, Student",a\nB,b\nC,c\n'})
    command = ["grade", str(tmp_path / "in"), "--roster", str(tmp_path / "r.csv")]
    assert main([*command, "--points", "5"]) == 2
    assert main(command) == 0
    said = capsys.readouterr().out
    assert "no file to upload" in said and "No submission: A, Student; B\n" in said
    assert not [*tmp_path.glob("in_grades/upload*")]


def test_overwrite_removes_only_our_own_leftovers(tmp_path):
    earlier = {"feedback/gone.txt": "Feedback for gone", "feedback/mine.txt": "", "upload.csv": ""}
    out = lay(tmp_path / "in_grades", earlier)
    assert main(["grade", str(lay(tmp_path / "in", {"a.ipynb": ""})), "--overwrite"]) == 0
    left = {path.name for path in out.rglob("*")} - {"gradebook.csv", "flags.csv", "summary.html"}
    assert left == {"feedback", "a.txt", "mine.txt"}


def test_an_unwritable_folder_is_found_before_any_code_runs(tmp_path, capsys):
    spy = notebook(f"open({str(tmp_path / 'ran')!r}, 'w')\n{HAND}")
    lay(tmp_path, {"in/a.ipynb": spy, "in_grades/gradebook.csv/x": ""})
    assert main(["grade", str(tmp_path / "in"), "--overwrite", "--no-sandbox"]) == 2
    assert "cannot be written" in capsys.readouterr().err and not (tmp_path / "ran").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="it has no process groups")
def test_a_second_run_is_refused_and_ctrl_c_keeps_the_finished(tmp_path, capsys):
    import fcntl

    runs, held = str(tmp_path / "runs"), str(tmp_path / "held")
    waits = (  # a child shares the lock, which is free again only when both have ended
        f"import fcntl, os, time\nfile = open({held!r}, 'w')\nfcntl.flock(file, fcntl.LOCK_EX)\n"
        f"os.fork()\nprint('held', file=file, flush=True)\ntime.sleep(200)\n{ERROR}"
    )
    first = notebook(f"print('ran', file=open({runs!r}, 'a'), flush=True)\n{HAND}")
    folder = lay(tmp_path / "in", {"a.ipynb": first, "b.ipynb": notebook(waits)})
    (tmp_path / "held").touch()
    arguments = ["grade", str(folder), "--jobs", "1", "--timeout", "300", "--no-sandbox"]
    program = "import signal, sys; signal.signal(2, signal.default_int_handler)\n"
    program += "from lecture_ml.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", program, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as grading:
        while grading.poll() is None and not (tmp_path / "held").read_text():
            time.sleep(0.05)
        assert main(arguments) == 2 and "in use by another" in capsys.readouterr().err
        grading.send_signal(signal.SIGINT)
        assert "finished and kept: 1" in grading.communicate(timeout=60)[0]
    assert grading.returncode == 130
    with (tmp_path / "held").open() as file:
        began = time.monotonic()
        fcntl.flock(file, fcntl.LOCK_EX)
        assert time.monotonic() - began < 100, "the sleepers were left to wake"

    lay(folder, {"b.ipynb": notebook(ERROR)})
    assert main(arguments) == 0
    assert "1 before the interruption" in capsys.readouterr().out
    assert (tmp_path / "runs").read_text() == "ran\n"
    assert [row["right"] for row in table(tmp_path / "in_grades/gradebook.csv").values()] == [
        "1"
    ] * 2
