"""Find the course's folder, where a lecturer may keep declarations. See docs/guide/edition.md."""

import os
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module, invalidate_caches
from pathlib import Path
from types import ModuleType
from zlib import crc32

VARIABLE = "LECTURE_ML_COURSE"
FOLDER = "edition"
PACKED = "_lecture_ml.json"  # marks the course's folder in the page, where it holds the settings
SLUG = r"[0-9]{2}_[a-z0-9_]+"


class DeclarationError(ValueError):
    """A fault in one of the lecturer's files."""

    def __init__(self, path: Path, line: int, message: str) -> None:
        super().__init__(path, line, message)

    def __str__(self) -> str:
        return "{}, line {}: {}".format(*self.args)


def course() -> Path | None:
    """Return the folder that the variable names, or else the course that we are working in."""
    if named := os.environ.get(VARIABLE):
        return None if named == os.devnull else Path(named).resolve()
    try:
        here = Path.cwd()
    except OSError:  # the working folder has been deleted
        return None
    return next((path for path in (here, *here.parents) if is_course(path)), None)


def is_course(folder: Path) -> bool:
    """Whether the folder has a ``_config.yml`` that is this course's."""
    try:
        return (folder / PACKED).is_file() or b"lecture_ml" in (folder / "_config.yml").read_bytes()
    except OSError:
        return False


@contextmanager
def using(folder: Path | None) -> Iterator[None]:
    """Make this the course, or with None have none, here and in any process that is started."""
    before = os.environ.get(VARIABLE)
    os.environ[VARIABLE] = str(folder.resolve()) if folder else os.devnull
    try:
        yield
    finally:
        os.environ.pop(VARIABLE, None)
        os.environ.update({} if before is None else {VARIABLE: before})


def files() -> list[Path]:
    """Return all the lecturer's files, less those that editors and Python leave behind."""
    if not (folder := course()):
        return []
    found = (path.relative_to(folder) for path in (folder / FOLDER).rglob("*") if path.is_file())
    litter = re.compile(r"/\.|/__pycache__/|[~#]$")
    return sorted(folder / path for path in found if not litter.search(path.as_posix()))


def load(path: Path) -> ModuleType:
    """Import ``edition/KIND/chSLUG.py``. Its folder joins no path, so it can hide no library."""
    root = path.parents[1]
    package = f"lecture_ml._edition_{crc32(os.fsencode(root)):x}"
    name = f"{package}.{path.parent.name}.{path.stem}"
    if name not in sys.modules:
        sys.modules.setdefault(package, ModuleType(package)).__path__ = [str(root)]
        invalidate_caches()
    with blaming(path):
        return import_module(name)


@contextmanager
def blaming(path: Path, line: int = 1) -> Iterator[None]:
    """Report an error at the last line of the lecturer's that it passed, or else at this one."""
    try:
        yield
    except DeclarationError:
        raise
    except Exception as error:
        places = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
        message = str(error)
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno))
            message = error.msg
        own = [(Path(f), n) for f, n in places if n and Path(f).is_relative_to(path.parents[1])]
        path, line = own[-1] if own else (path, line)
        raise DeclarationError(path, line, f"{type(error).__name__}: {message}") from error
