"""What a new folder installs, and what git sees of it. browser/test_workflow.py builds one."""

import subprocess
from pathlib import Path

import pytest

from lecture_ml.authoring.publishing import files_for
from lecture_ml.authoring.publishing.origin import UNKNOWN, origin_of
from lecture_ml.cli import main

GIT = {"vcs_info": {"vcs": "git", "commit_id": "abc123", "requested_revision": "main"}}


def git(folder, *arguments):
    command = ["git", "-C", folder, "-c", "user.name=a", "-c", "user.email=a@a.example"]
    return subprocess.check_output([*command, *arguments], text=True).strip()


@pytest.mark.parametrize(
    ("record", "address", "can_travel"),
    [
        (
            GIT | {"url": "https://me:pw@a.example/b.git"},
            "git+https://a.example/b.git@abc123",
            True,
        ),
        (GIT | {"url": "file:///srv/ml"}, "git+file://localhost/srv/ml@abc123", False),
        ({"url": "https://me:pw@a.example/m.whl?token=pw"}, "https://a.example/m.whl", True),
        ({"url": "file:///deleted/since.whl"}, "file:///deleted/since.whl", False),
        ({}, UNKNOWN, False),
    ],
)
def test_the_package_comes_from_where_it_came(record, address, can_travel):
    files = files_for(origin := origin_of(record))
    assert files[Path("requirements.txt")].decode() == f"lecture-ml[book] @ {address}\n"
    assert files[Path("binder/requirements.txt")].decode() == f"lecture-ml[notebook] @ {address}\n"
    assert origin.can_travel == can_travel


def test_a_wheel_goes_with_the_folder(tmp_path):
    (wheel := tmp_path / "my files/lecture_ml-1.2-py3-none-any.whl").parent.mkdir()
    wheel.write_bytes(b"a wheel")
    files = files_for(origin_of({"url": wheel.as_uri()}))
    assert files[Path("requirements.txt")].decode() == f"./package/{wheel.name}[book]\n"
    assert files[Path("package", wheel.name)] == b"a wheel"


def test_a_checkout_gives_the_last_commit_that_its_remote_has(tmp_path):
    git(tmp_path, "init", "-qb", "main")
    git(tmp_path, "commit", "-qm", "Pushed", "--allow-empty")
    git(tmp_path, "remote", "add", "origin", "git@a.example:school/ml.git")
    git(
        tmp_path,
        "update-ref",
        "refs/remotes/origin/main",
        pushed := git(tmp_path, "rev-parse", "@"),
    )
    git(tmp_path, "branch", "-qu", "origin/main")
    git(tmp_path, "commit", "-qm", "Not pushed", "--allow-empty")
    found = origin_of({"url": tmp_path.as_uri()})
    assert found.address == f"git+https://a.example/school/ml@{pushed}"


def test_git_sees_the_whole_course_and_nothing_private(tmp_path):
    main(["init", str(tmp_path)])
    (tmp_path / "book/own").mkdir()
    (tmp_path / "book/own/houses.csv").touch()
    course = {p.relative_to(tmp_path).as_posix() for p in tmp_path.rglob("*") if p.is_file()}
    private = "week5/homework.html any.xlsx exam/key_A.html private/notes/05.md _build/html/a.html "
    private += "edition/private/a.py book/week5/seed.txt book/Roster.csv book/a_grades/ann.html"
    for name in private.split():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    git(tmp_path, "init", "-q")
    assert set(git(tmp_path, "ls-files", "--others", "--exclude-standard").splitlines()) == course
