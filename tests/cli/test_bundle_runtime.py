"""`lecture-ml bundle-runtime`, with stand-ins for npm and pip. `make runtime` uses real ones."""

import hashlib
import json
import shutil
import subprocess
import tarfile
from io import BytesIO
from pathlib import Path

import pytest

from lecture_ml.cli import main
from lecture_ml.site.browser import runtime

LOCK = {"info": {}, "packages": {"numpy": {"name": "numpy", "file_name": "other.whl"}, "scipy": {}}}


def tarball():
    buffer = BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as tar:
        for name in (*runtime.PYODIDE_FILES, "console.html"):
            content = (json.dumps(LOCK) if name == runtime.LOCK else name).encode()
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(content)
            tar.addfile(member, BytesIO(content))
    return buffer.getvalue()


@pytest.fixture
def published(monkeypatch):
    """The files that the two registries hold."""
    files = {runtime.TARBALL: tarball(), runtime.WHEEL: b"wheel"}
    checksums = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    wanted = {
        f"pyodide@{runtime.PYODIDE}": runtime.TARBALL,
        f"numpy=={runtime.NUMPY}": runtime.WHEEL,
    }

    def run(command, **options):
        (name,) = [wanted[word] for word in command if word in wanted]
        if name not in files:
            return subprocess.CompletedProcess(command, 1, "", "no such version")
        Path(command[-1], name).write_bytes(files[name])
        return subprocess.CompletedProcess(command, 0, "", "")

    monkeypatch.setattr(runtime, "SHA256", checksums)
    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr(shutil, "which", lambda program: program)
    return files


@pytest.fixture
def course(tmp_path):
    (tmp_path / "_config.yml").touch()
    return tmp_path


def contents(course):
    return {path.name: path.read_bytes() for path in course.glob("_runtime/*")}


def test_the_copy_is_whole_and_its_lock_names_our_wheel_alone(published, course):
    assert main(["bundle-runtime", str(course)]) == 0
    files = contents(course)
    assert (
        set(files) == set(runtime.files_in(course / "_runtime"))
        and runtime.location("", course) == "_runtime/"
    )
    numpy = {"name": "numpy", "file_name": runtime.WHEEL, "version": runtime.NUMPY}
    numpy["sha256"] = hashlib.sha256(files[runtime.WHEEL]).hexdigest()
    assert json.loads(files[runtime.LOCK])["packages"] == {"numpy": numpy}


@pytest.mark.parametrize("name", [runtime.TARBALL, runtime.WHEEL])
def test_a_failure_names_the_file_and_keeps_the_earlier_copy(published, course, capsys, name):
    main(["bundle-runtime", str(course)])
    before = contents(course)
    published[name] = b"something else"
    assert main(["bundle-runtime", str(course)]) == 2
    assert f"{name} is not the published file" in capsys.readouterr().err
    del published[name]
    assert main(["bundle-runtime", str(course)]) == 2
    error = capsys.readouterr().err
    assert f"could not fetch {name}" in error and "no such version" in error
    assert contents(course) == before


def test_it_says_what_it_lacks(published, course, capsys, monkeypatch):
    assert main(["bundle-runtime", str(course / "elsewhere")]) == 2
    assert "has no _config.yml" in capsys.readouterr().err
    monkeypatch.setattr(shutil, "which", lambda program: None)
    assert main(["bundle-runtime", str(course)]) == 2
    assert "needs npm" in capsys.readouterr().err
    assert not (course / "_runtime").exists()
