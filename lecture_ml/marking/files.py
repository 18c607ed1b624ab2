"""Which files are notebooks, and which lie beside one when it runs."""

import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from lecture_ml.papers.homework.sheet import is_sheet

Files = dict[str, Path]  # where each is, by the relative path that the student gave it
MOST_BESIDE, BYTES_BESIDE = 1000, 200_000_000
# A browser may add an ending of its own to a download.
NOTEBOOK_ENDING = re.compile(r"\.ipynb( ?\(\d+\))?(\.json|\.txt)?$", re.IGNORECASE)


def is_notebook(path: Path) -> bool:
    """Whether this is a file that is named like a notebook."""
    return bool(NOTEBOOK_ENDING.search(path.name)) and not path.is_dir()


def holds_answers(path: Path) -> bool:
    """Whether this is a notebook, or a file that the homework's page saved."""
    return is_notebook(path) or is_sheet(path)


def entries(folder: Path) -> list[Path]:
    """Return what a folder holds, without Jupyter's checkpoints and other hidden copies."""
    hidden = (".", "__MACOSX", "__pycache__")
    return sorted(entry for entry in folder.iterdir() if not entry.name.startswith(hidden))


def walk(folder: Path) -> Iterator[Path]:
    """Yield the files at any depth, the shallowest first.

    A cloned repository can hold a link to any file of the lecturer's, so a link is followed only to
    a file within the folder.
    """
    waiting, top = deque([folder]), folder.resolve()
    while waiting:
        for entry in entries(waiting.popleft()):
            if entry.is_symlink():
                if entry.is_file() and entry.resolve().is_relative_to(top):
                    yield entry
            elif entry.is_dir():
                waiting.append(entry)
            elif entry.is_file():
                yield entry


def notebooks_in(folder: Path) -> list[Path]:
    """Return the notebooks at any depth."""
    return sorted(filter(is_notebook, walk(folder)))


def beside(notebook: Path) -> Files:
    """Return a notebook and the files near it. Its folder may be anything, so not all are seen."""
    near = [notebook]
    with suppress(PermissionError):
        near.extend(islice(walk(notebook.parent), MOST_BESIDE))
    return {path.relative_to(notebook.parent).as_posix(): path for path in near}


def within_limits(files: Files) -> Files:
    """Return as many as may be copied for a notebook's use, modules first and then the smallest."""
    sizes = {name: path.stat().st_size for name, path in files.items() if path.is_file()}
    order = sorted(sizes, key=lambda name: (name.count("/"), name[-3:] != ".py", sizes[name]))
    kept, room = {}, BYTES_BESIDE
    for name in order[:MOST_BESIDE]:
        if sizes[name] <= room:
            kept[name], room = files[name], room - sizes[name]
    return kept
