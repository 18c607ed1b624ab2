"""Inside a job's process: note each file of the package or the course that the job reads."""

import json
import os
import sys
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).resolve().parents[2]
CHAPTERS = PACKAGE / "chapters"
LISTINGS = ("os.scandir", "os.listdir")

_seen: set[str] = set()
_libraries: set[str] = set()  # the modules of others that were loaded before the job began


def watch() -> None:
    """From now on, have Python tell us of every file that is opened and folder that is listed."""
    _libraries.update(name for name in sys.modules if not name.startswith("lecture_ml"))
    sys.addaudithook(_note)


def report(file: str, course: str) -> None:
    """Write into a file the modules that were imported, the files opened and the folders listed."""
    modules = [m for name, m in list(sys.modules.items()) if name not in _libraries]
    sources = (getattr(module, "__dict__", {}).get("__file__") for module in modules)
    imported = {Path(source).resolve() for source in sources if source}
    opened = {Path(name).resolve() for name in list(_seen)}
    # To find a demo by name, the catalogue glances at every chapter. Only its import counts.
    opened = {path for path in opened if not _is_glance(path)}
    if len({path.parent for path in imported if path.parent.parent == CHAPTERS}) > 1:
        opened.add(CHAPTERS)  # the job may have asked for all the chapters, so a new one matters
    ours = [str(path) for path in imported | opened if _is_ours(path, Path(course).resolve())]
    Path(file).write_text(json.dumps(sorted(ours)), encoding="utf-8")


def _note(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open" or event in LISTINGS:
        name = "." if arguments[0] is None else arguments[0]
        by_import = "importlib" in sys._getframe(1).f_code.co_filename
        if not by_import and not isinstance(name, int):
            _seen.add(os.path.abspath(os.fsdecode(name)))  # noqa: PTH100, as a Path is slow to make


def _is_glance(path: Path) -> bool:
    return path.is_relative_to(CHAPTERS) and (path.suffix == ".py" or path.is_dir())


def _is_ours(path: Path, course: Path) -> bool:
    """A virtual environment may lie in the course's folder. Its libraries go by their versions."""
    if path.is_relative_to(PACKAGE):
        return True
    elsewhere = (Path(sys.prefix).resolve(), course / "_build")
    return path.is_relative_to(course) and not any(map(path.is_relative_to, elsewhere))
