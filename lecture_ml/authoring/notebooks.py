"""Write the exercise notebooks from their declarations, and never over anyone's answers."""

import json
from collections.abc import Callable
from hashlib import sha256
from os.path import relpath
from pathlib import Path
from typing import Any

from lecture_ml.checking.host import SET_UP
from lecture_ml.exercises.catalogue import EXERCISES, chapter_exercises, written_exercises
from lecture_ml.problems.catalogue import PROBLEMS

Notebook = dict[str, Any]
FORMAT = 1  # of the metadata under "lecture_ml"; docs/reference/exercises.md describes it

INSTRUCTIONS = """\
Run the next cell first. In each exercise, put your answer in place of the `...`, run that cell,
and then run the check below it. Keep the names as they are: the checker finds your answers by
name. If you are stuck, run the check and open the hints under it, one at a time. A worked
solution follows the last."""
PRACTICE = """\
## Practice

These problems are for pencil and paper. Each comes with new numbers as often as you like."""
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def notebook_path(course: Path, slug: str) -> Path:
    """Return where a chapter's exercise notebook is kept."""
    return course / "book" / "exercises" / f"{slug}_exercises.ipynb"


def chapter_path(course: Path, slug: str) -> Path | None:
    """Return the chapter's own page, if the course has it."""
    pages = sorted(path for end in ("ipynb", "md") for path in course.glob(f"book/*/{slug}.{end}"))
    return next((path for path in pages if path.parent.name != "slides"), None)


def blank_notebook(course: Path, slug: str) -> Notebook:
    """Return a chapter's exercise notebook, with no answers."""
    number = int(slug[:2])
    heading, _, opening = (EXERCISES.modules(slug)[0].__doc__ or slug).strip().partition("\n")
    if page := chapter_path(course, slug):
        address = Path(relpath(page, notebook_path(course, slug).parent)).as_posix()
        opening = f"These exercises go with [chapter {number}]({address}). {opening.strip()}"
    title = f"# Exercises: {heading.rstrip('.')}\n\n{opening.strip()}".strip()
    cells = [
        cell("markdown", "title", title),
        cell("markdown", "instructions", INSTRUCTIONS),
        cell("code", "setup", SET_UP),
    ]
    in_order = [*chapter_exercises(slug), *written_exercises(slug)]
    for position, exercise in enumerate(in_order, start=1):
        name, task = exercise.name, f"## {number}.{position} {exercise.title}\n\n{exercise.task}"
        kind, role = ("code", "starter") if exercise.is_checked else ("markdown", "written")
        cells += [
            cell("markdown", "task", task, name),
            cell(kind, role, exercise.starter, name),
            cell("code", "check", f'exercises.check("{name}")', name),
        ]
    if slug in PROBLEMS.slugs():
        call = f'from lecture_ml.problems import practise\n\npractise("{slug}")'
        cells += [cell("markdown", "practice-heading", PRACTICE), cell("code", "practice", call)]
    metadata = METADATA | {"lecture_ml": {"chapter": slug, "format": FORMAT}}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def cell(kind: str, role: str, source: str, name: str | None = None) -> dict[str, Any]:
    """Return a cell that has a role, and perhaps belongs to the exercise with this name."""
    metadata: dict[str, Any] = {"lecture_ml": {"role": role} | ({"exercise": name} if name else {})}
    if role in ("starter", "working"):
        metadata["tags"] = ["raises-exception"]  # Run All goes on past an error in this cell
    return {
        "cell_type": kind,
        "id": f"{name}-{role}" if name else role,
        "metadata": metadata,
        "source": source.splitlines(keepends=True),
        **({"execution_count": None, "outputs": []} if kind == "code" else {}),
    }


def as_text(notebook: Notebook) -> str:
    """Return the notebook as Jupyter would save it."""
    return json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def notebook_text(course: Path, slug: str, tidy: Callable[[str], str] = str) -> str:
    """Return the file of a chapter's exercise notebook."""
    return sealed(blank_notebook(course, slug), tidy)


def sealed(notebook: Notebook, tidy: Callable[[str], str] = str) -> str:
    """Return a notebook's file. It holds a digest of its cells, which any answer will spoil."""
    notebook = json.loads(tidy(as_text(notebook)))
    notebook["metadata"]["lecture_ml"]["blank"] = _digest(notebook)
    return as_text(notebook)


def write_notebook(path: Path, text: str) -> bool:
    """Write an exercise notebook, unless it is up to date. Return whether it was written."""
    new = json.loads(text)
    if path.exists():
        try:
            old = json.loads(path.read_bytes())
            written, blank = old["metadata"]["lecture_ml"].get("blank"), is_blank(old)
        except (ValueError, LookupError, TypeError, AttributeError):
            written, blank = None, False
        if written == _digest(new):
            return False
        if not blank:
            raise ValueError(
                f"{path} is out of date, but may hold someone's answers, so it is left as it is. "
                "Move it out of the course's folder, and run this again."
            )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
    return True


def is_blank(notebook: Notebook) -> bool:
    """Whether the notebook's cells still read as they were written."""
    return _digest(notebook) == notebook["metadata"]["lecture_ml"].get("blank")


def is_adapted(notebook: Notebook, slug: str) -> bool:
    """Whether a lecturer's declarations have a part in this notebook, or once had."""
    if slug in EXERCISES.own() or slug in PROBLEMS.own():
        return True
    tags = [cell["metadata"].get("lecture_ml", {}) for cell in notebook["cells"]]
    return not all(EXERCISES.find(tag["exercise"]) for tag in tags if tag.get("role") == "task")


def _digest(notebook: Notebook) -> str:
    texts = ["".join(cell["source"]).strip() for cell in notebook["cells"]]
    return sha256(json.dumps([text for text in texts if text]).encode()).hexdigest()[:16]
