"""Do what a chapter's "Try it" prompt says, so that a test can look at what the reader will see.

A prompt is a Markdown cell straight after a code cell. It starts with ``> **Try it.**``, and
gives each edit as "change `old` to `new`", where ``old`` stands exactly once in that code cell.
"""

import re
import warnings
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import nbformat

from lecture_ml.site.browser.cells import to_run
from lecture_ml.site.browser.worker.session import Session

BOOK = Path(__file__).parents[2] / "book"
OPENING = "> **Try it.**"
EDIT = re.compile(r"[Cc]hange\s+`([^`]+)`\s+to\s+`([^`]+)`")


class Outcome(NamedTuple):
    printed: str
    variables: dict


def prompts(slug):
    """For each prompt, the code cells before its own, and its own cell with the edits made."""
    (path,) = BOOK.glob(f"*/{slug}.ipynb")
    code, found, previous = [], [], None
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type == "code":
            code.append(cell.source)
        elif cell.source.startswith(OPENING):
            assert previous == "code", f"This must follow its cell: {cell.source}"
            edited, edits = code[-1], EDIT.findall(cell.source.replace("\n> ", " "))
            assert edits, f"This names no edit: {cell.source}"
            for old, new in edits:
                assert edited.count(old) == 1, f"`{old}` must stand once in the cell above"
                edited = edited.replace(old, new)
            found.append((code[:-1], edited))
        previous = cell.cell_type
    return found


def try_it(slug, number):
    """Follow the chapter's prompt with this number, counted from 1, as the page does."""
    earlier, edited = prompts(slug)[number - 1]
    session = Session()
    with mock.patch("lecture_ml.plots.show"):
        shown = session.run([*map(to_run, earlier), edited], len(earlier))
    for each in shown.values():
        if each.error:
            raise each.error
    last = shown[len(earlier)]
    for category, message in last.warned:
        warnings.warn(message, category, stacklevel=2)
    return Outcome(last.printed, session.interpreter.variables)
