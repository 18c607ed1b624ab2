"""Write what a student typed into a file, its name or a spreadsheet, so that it stays text."""

import csv
import io
import os
import re
from collections.abc import Iterable
from pathlib import Path

_DEVICE = r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)"  # no file on Windows can have such a name


def printable(text: str) -> str:
    """Spell out control characters, which a terminal would obey, and what UTF-8 cannot hold."""
    unsafe = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]"
    return re.sub(unsafe, lambda match: ascii(match[0])[1:-1], text)


def file_name(text: str) -> str:
    """Return the nearest name that any system allows, with room left for an ending.

    >>> file_name("../Stüdent <3"), file_name("Con")
    ('_._Stüdent _3', 'Con_')
    """
    name = re.sub(r'[/\\:*?"<>|\t\n]|^\.', "_", printable(text))
    return re.sub(_DEVICE, r"\1_", name).encode()[:200].decode(errors="ignore")


def spreadsheet(rows: Iterable[Iterable[object]]) -> bytes:
    """Return CSV, with an apostrophe before any text that would be taken for a formula."""
    text = io.StringIO()
    for row in rows:
        cells = [printable(str(cell)) for cell in row]
        csv.writer(text).writerow(map(_as_text, cells))
    return text.getvalue().encode("utf-8-sig")  # the mark makes Excel read accents correctly


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.lstrip().startswith(tuple("=+-@")) else cell


def write_whole(path: Path, content: bytes) -> None:
    """Write a file that gets its name only once it is complete."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f".{path.name}.part")
    try:
        unfinished.write_bytes(content)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def way_to(course: Path, folder: Path) -> str:
    """Return a path for the folder to record, which still holds when both are moved together."""
    course, folder = course.resolve(), folder.resolve()
    return os.path.relpath(course, folder) if course.drive == folder.drive else str(course)
