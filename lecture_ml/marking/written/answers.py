"""Find what a student wrote under a question, in whichever cells they wrote it."""

import hashlib
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from lecture_ml.authoring.assignments import WORKING
from lecture_ml.checking.cells import bound
from lecture_ml.exercises import Exercise
from lecture_ml.exercises.written import PLACEHOLDER
from lecture_ml.marking.notebooks import ONLY_SHOWS, tag
from lecture_ml.papers.people import Person

Stored = dict[str, Any]
LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no spreadsheet takes these for a number, a date or a word
MOST_PICTURES, LARGEST_PICTURE = 6, 1_000_000
_QUESTION = re.compile(r"\s*## (?:Part \d+\.|\d+\.\d+) (.*)")
_MARKS_AND_TIME = re.compile(r"\*[\d.]+ marks, about \d+ minutes\*")


@dataclass
class Answer:
    """The words and the code under one question, and the pictures that were saved with them."""

    question: str
    words: list[str] = field(default_factory=list)
    code: list[str] = field(default_factory=list)
    pictures: list[str] = field(default_factory=list)  # as data: addresses
    is_code: bool = False  # whether the code is the answer, and not only the working behind it

    def __bool__(self) -> bool:
        return bool(self.words or self.code or self.pictures)

    @property
    def label(self) -> str:
        """A name such as ``KQZ-TMW-RBD``, which depends on the answer and not on its author.

        Sheets hold these labels, so the rule must never change.
        """
        parts = self.code if self.is_code else self.words or self.code or self.pictures
        text = " ".join([self.question, *parts])
        digest = hashlib.sha256(json.dumps(text.split()).encode()).digest()
        letters = "".join(LETTERS[byte % len(LETTERS)] for byte in digest[:9])
        return f"{letters[:3]}-{letters[3:6]}-{letters[6:]}"

    def unsigned(self, person: Person) -> "Answer":
        """Return it without the student's full name, address or number. One word may be a term."""
        words = re.findall(r"[^\s,._]+", person.name)
        orders = [words[turn:] + words[:turn] for turn in range(len(words)) if len(words) > 1]
        names = [r"[\s,._]+".join(map(re.escape, order)) for order in orders]
        names += [re.escape(text) for text in person.ids if re.search(r"@|\d{6}|[a-z]\d", text)]
        if not names:
            return self
        pattern = re.compile(rf"\b({'|'.join(names)})\b", re.IGNORECASE)
        words, code = ([pattern.sub("[name]", t) for t in part] for part in (self.words, self.code))
        return replace(self, words=words, code=code)


def answer_in(notebooks: Iterable[Path], exercise: Exercise) -> Answer:
    """Return all that these notebooks hold under the question. A copy adds nothing.

    If they hold nothing there, a person gets all the cells that may be the answer.
    """
    answer = Answer(exercise.name, is_code=exercise.is_checked)
    contents = [path.read_bytes() for path in notebooks]
    for find_cells in (_cells_under, _loose_cells):
        for content in contents:
            with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
                cells = find_cells(json.loads(content), exercise)
                _read(cells, exercise, answer)  # the marker reports a damaged file
        if answer:
            break
    del answer.pictures[MOST_PICTURES:]
    return answer


def _read(cells: list[Stored], exercise: Exercise, answer: Answer) -> None:
    for cell in cells:
        text = "".join(cell["source"])
        if not _heading(cell):
            is_code = cell["cell_type"] == "code" and tag(cell, "role") != "written"
            own = text.replace(PLACEHOLDER.strip("*"), "").replace(WORKING, "").strip()
            if own.strip("*\n ") and not ONLY_SHOWS.fullmatch(own):
                _add(answer.code if is_code else answer.words, own)
        for picture in _pictures(cell):
            _add(answer.pictures, picture)
    if cells and _heading(cells[0]) and not answer.words:
        _add(answer.words, _typed_into_the_task(cells[0], exercise))


def _cells_under(notebook: Stored, exercise: Exercise) -> list[Stored]:
    """Return the question's own cells, wherever they are, and those that were added among them."""
    found, is_inside = [], False
    for cell in notebook["cells"]:
        if tag(cell, "role") or tag(cell, "exercise"):
            is_inside = tag(cell, "exercise") == exercise.name
        elif heading := _heading(cell):  # some editors drop the cells' metadata
            is_inside = heading == exercise.title
        elif "".join(cell["source"]).startswith(("## Before you hand it in", "## Practice")):
            is_inside = False
        sets_it = cell["cell_type"] == "code" and exercise.name in bound("".join(cell["source"]))
        if is_inside or sets_it:
            found.append(cell)
    return found


def _loose_cells(notebook: Stored, exercise: Exercise) -> list[Stored]:
    """Return the student's own cells, if nothing in the notebook shows where the answer is."""
    subject = tag(notebook, "assignment") or tag(notebook, "chapter")
    is_of_other_work = subject not in (None, exercise.assignment, exercise.chapter)
    if is_of_other_work or _cells_under(notebook, exercise):
        return []
    kind = "code" if exercise.is_checked else "markdown"
    return [c for c in notebook["cells"] if c["cell_type"] == kind and not tag(c, "role")]


def _heading(cell: Stored) -> str:
    """Return the question's title, if this is the cell that asks it."""
    found = _QUESTION.match("".join(cell["source"]))
    is_task = cell["cell_type"] == "markdown" and tag(cell, "role") in (None, "task")
    return found[1].strip() if found and is_task else ""


def _typed_into_the_task(cell: Stored, exercise: Exercise) -> str:
    lines = "".join(cell["source"]).strip().splitlines()[1:]
    task = exercise.task
    added = [text for text in lines if text.strip() not in task and not _MARKS_AND_TIME.match(text)]
    return "\n".join(added)


def _pictures(cell: Stored) -> list[str]:
    bundles = [output.get("data", {}) for output in cell.get("outputs", [])]
    pictures = []
    for bundle in [*bundles, *cell.get("attachments", {}).values()]:
        for kind in ("image/png", "image/jpeg"):
            data = "".join("".join(bundle.get(kind, "")).split())
            if len(data) <= LARGEST_PICTURE and re.fullmatch(r"[A-Za-z0-9+/=]+", data):
                pictures.append(f"data:{kind};base64,{data}")
    return pictures


def _add(texts: list[str], text: str) -> None:
    if text and text not in texts:
        texts.append(text)
