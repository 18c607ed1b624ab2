"""Choose what students get of a lecturer's folder. A withheld solution is in none of it."""

import ast
import json
import re
from collections.abc import Iterable
from pathlib import Path

from lecture_ml.exercises import assignment
from lecture_ml.exercises.catalogue import EXERCISES, RECORDED
from lecture_ml.exercises.exercise import Exercise
from lecture_ml.exercises.recording import examples_only, recording
from lecture_ml.material import edition
from lecture_ml.material.edition import DeclarationError
from lecture_ml.material.settings import is_withheld


def public_files() -> dict[str, bytes]:
    """Return the files that checking and practice need, by their paths in the course's folder.

    A withheld chapter's exercises are there as a recording, in the place of their code.
    """
    withheld = _withheld()
    files = {}
    for slug in withheld:
        text = recording(exercise for exercise, _ in EXERCISES.in_edition(slug))
        files[f"{edition.FOLDER}/{RECORDED}/ch{slug}.json"] = text.encode()
    # A helper, or a spare copy of a file, may hold the solution too. It goes only if it is used.
    waiting = [path for path in _for_python() if not _is_copy_of(path, withheld)]
    chosen = [path for path in waiting if not (withheld and _is_accessory(path))]
    while True:
        files |= contents(chosen)
        waiting = [path for path in waiting if path not in chosen]
        chosen = [path for path in waiting if _is_named_in(path, files)]
        if not chosen:
            return files


def declarations() -> list[Path]:
    """Return all the lecturer's files of declarations and their helpers, private ones included."""
    course = edition.course()
    private = (course / assignment.PRIVATE / assignment.KIND).rglob("*") if course else []
    own = [path for path in private if path.is_file() and path.suffix not in (".pyc", ".ipynb")]
    return [*edition.files(), *sorted(own)]


def contents(paths: Iterable[Path]) -> dict[str, bytes]:
    """Return what the lecturer's files hold, by their paths in the course's folder."""
    return {p.relative_to(str(edition.course())).as_posix(): p.read_bytes() for p in paths}


def is_private(exercise: Exercise) -> bool:
    """Whether it is a part of a private assignment."""
    return bool(exercise.assignment) and assignment.get_assignment(exercise.assignment).is_private


def withheld_exercises() -> list[Exercise]:
    """Return the lecturer's own exercises in the chapters whose solutions are withheld."""
    return [exercise for slug in _withheld() for exercise, _ in EXERCISES.in_edition(slug)]


def public_recording(exercises: Iterable[Exercise]) -> str:
    """Return what students are given to check these private or withheld exercises with."""
    exercises = list(exercises)
    content = json.loads(examples_only(filter(is_private, exercises)))
    withheld = recording(exercise for exercise in exercises if not is_private(exercise))
    content["exercises"] += json.loads(withheld)["exercises"]
    return json.dumps(content)


def prove_nothing_needs_the_withheld() -> None:
    """Raise a DeclarationError if a published file imports one that is not published."""
    withheld = _withheld()
    if not withheld:
        return
    for name in public_files():
        path = Path(str(edition.course()), name)
        for node in ast.walk(ast.parse(path.read_bytes())) if path.suffix == ".py" else ():
            for stem in _imported_exercises(node, path):
                if stem[2:] in withheld:
                    message = (
                        f"This imports {stem}.py, whose solutions are withheld, so the page will "
                        "not have it. Move what both files need into one whose name starts with _."
                    )
                    raise DeclarationError(path, getattr(node, "lineno", 1), message)


def _withheld() -> list[str]:
    return [slug for slug in EXERCISES.own() if is_withheld(slug)]


def _for_python() -> list[Path]:
    """Demos and quizzes are in the pages themselves."""
    return [path for path in edition.files() if _kind(path) not in ("demos", "quizzes")]


def _kind(path: Path) -> str:
    return path.relative_to(str(edition.course())).parts[1]


def _is_copy_of(path: Path, withheld: list[str]) -> bool:
    """Whether it is a withheld file, or one like ``ch05_neighbours.py.bak``."""
    return _kind(path) == "exercises" and any(f"ch{slug}.py" in path.name for slug in withheld)


def _is_accessory(path: Path) -> bool:
    """Whether a file declares nothing, and so matters only if another file uses it."""
    declares = re.fullmatch(f"ch{edition.SLUG}|__init__", path.stem) and path.suffix == ".py"
    return not (declares or path in assignment.files().values())


def _is_named_in(path: Path, files: dict[str, bytes]) -> bool:
    name = path.stem if path.suffix == ".py" else path.name
    return any(re.search(rb"\b%b\b" % re.escape(name).encode(), text) for text in files.values())


def _imported_exercises(node: ast.AST, path: Path) -> list[str]:
    """Return the files of exercises that a relative import names, such as ``ch05_neighbours``."""
    if not (isinstance(node, ast.ImportFrom) and node.level):
        return []
    folder = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
    files = [folder, *(folder / alias.name for alias in node.names)]
    return [file.name for file in files if file.parent.name == "exercises"]
