"""Turn an exercise notebook into a page on which the exercises can be answered."""

import json
from pathlib import Path
from typing import Any

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from sphinx.application import Sphinx

from lecture_ml import exercises
from lecture_ml.answers.result import prose_html
from lecture_ml.authoring.assignments import assignment_text
from lecture_ml.authoring.notebooks import as_text, is_adapted, is_blank, notebook_text
from lecture_ml.exercises import assignment
from lecture_ml.exercises.catalogue import slugs
from lecture_ml.exercises.written import COMPARE
from lecture_ml.material.settings import is_withheld
from lecture_ml.site.browser.assignments import for_reading
from lecture_ml.site.browser.markup import render

Notebook = dict[str, Any]
PROGRESS_PAGE = "book/progress"


def setup(app: Sphinx) -> None:
    """Change each exercise notebook as it is read. The one in `_sources` stays a notebook."""
    app.connect("source-read", _convert)
    app.connect("html-page-context", _drop_blank_download, priority=800)
    app.connect("build-finished", _replace_sources, priority=200)


def tag(part: dict[str, Any], key: str) -> Any:
    """Return what the course's metadata on a notebook or a cell says under ``key``, or None."""
    return part.get("metadata", {}).get("lecture_ml", {}).get(key)


def published(app: Sphinx, docname: str) -> str | None:
    """Return the text of a page's exercise notebook or assignment, or None for any other page.

    It is made afresh if a lecturer's declarations may have outrun the file, or if the file may
    hold answers that are to be withheld. Otherwise edited wording stays, and answers do not.
    """
    path = Path(app.env.doc2path(docname))
    if path.suffix != ".ipynb":
        return None
    text = path.read_text(encoding="utf-8-sig")
    if name := tag(notebook := json.loads(text), "assignment"):
        return _published_assignment(app, path, name)
    if not (slug := tag(notebook, "chapter")):
        return None
    if slug not in slugs():
        raise SystemExit(f"{path} has no declarations. Restore them, or take it out of _toc.yml.")
    if is_adapted(notebook, slug) or (is_withheld(slug) and not is_blank(notebook)):
        return notebook_text(Path(app.srcdir), slug)
    return text if is_blank(notebook) else as_text(unanswered(notebook))


def _published_assignment(app: Sphinx, path: Path, name: str) -> str:
    """It is always made afresh, so that nothing which was typed into the file is published."""
    if name not in assignment.files() or assignment.get_assignment(name).is_private:
        raise SystemExit(f"{path} has no public declaration. Take it out of _toc.yml.")
    return assignment_text(Path(app.srcdir), assignment.get_assignment(name))


def unanswered(notebook: Notebook) -> Notebook:
    """Put the starters back, and clear the outputs, in a notebook that a lecturer has tried."""
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell |= {"outputs": [], "execution_count": None}
        if tag(cell, "role") in ("starter", "written"):
            cell["source"] = exercises.get(tag(cell, "exercise")).starter
    return notebook


def is_answered_in_the_page(notebook: Notebook) -> bool:
    """Whether the notebook's page has editors. An assignment that needs pandas has none."""
    name = tag(notebook, "assignment")
    return not name or assignment.get_assignment(name).works_in_the_page


def for_the_page(notebook: Notebook, docname: str, progress_url: str | None) -> Notebook:
    """Return the notebook with an editor in each starter's place, and nothing to execute."""
    cells = []
    for cell in notebook["cells"]:
        match tag(cell, "role"):
            case "instructions":
                opening = render("opening", docname=docname, progress_url=progress_url)
                cells.append(_html_cell(cell, opening))
            case "starter":
                cells.append(_html_cell(cell, _editor(cell)))
            case "written":
                cells.append(cell | {"source": _place_to_write(cell)})
            case "practice":
                mark = f"<!-- lecture_ml: practice {tag(notebook, 'chapter')} -->"
                cells.append(_html_cell(cell, mark))
            case "setup" | "check" | "working":
                pass
            case _:
                cells.append(cell)
    metadata = notebook["metadata"] | {"mystnb": {"execution_mode": "off"}}
    return notebook | {"cells": cells, "metadata": metadata}


def _editor(cell: dict[str, Any]) -> str:
    exercise = exercises.get(tag(cell, "exercise"))
    solution = "" if exercise.assignment or is_withheld(exercise.chapter) else exercise.solution()
    return render(
        "exercise",
        exercise=exercise,
        starter="".join(cell["source"]),
        hints=[prose_html(hint) for hint in exercise.hints],
        solution=solution and highlight(solution, get_lexer_by_name("python"), HtmlFormatter()),
    )


def _place_to_write(cell: dict[str, Any]) -> str:
    """Return Markdown. The worked answer stands between blocks of HTML, so its formulas are set."""
    exercise, slot = exercises.get(tag(cell, "exercise")), "<!-- the worked answer -->"
    withheld = bool(exercise.assignment) or is_withheld(exercise.chapter)
    hints = [prose_html(hint) for hint in exercise.hints]
    html = render(
        "written", exercise=exercise, hints=hints, withheld=withheld, compare=COMPARE, slot=slot
    )
    blocks = [f"````{{raw}} html\n\n{part}\n````" for part in html.split(slot)]
    return blocks[0] if withheld else f"\n\n{exercise.solution()}\n\n".join(blocks)


def _html_cell(cell: dict[str, Any], html: str) -> dict[str, Any]:
    kept = {"id": cell["id"]} if "id" in cell else {}
    return kept | {"cell_type": "raw", "metadata": {"format": "text/html"}, "source": html}


def _convert(app: Sphinx, docname: str, source: list[str]) -> None:
    if not (text := published(app, docname)):
        return
    notebook = json.loads(text)
    if name := tag(notebook, "assignment"):
        app.env.note_dependency(str(assignment.files()[name]))
    if is_answered_in_the_page(notebook):
        listed = PROGRESS_PAGE in app.env.found_docs and not name
        progress_url = app.builder.get_relative_uri(docname, PROGRESS_PAGE) if listed else None
        source[0] = json.dumps(for_the_page(notebook, docname, progress_url))
    else:
        source[0] = json.dumps(for_reading(notebook))


def _replace_sources(app: Sphinx, error: Exception | None) -> None:
    for docname in [] if error else app.env.found_docs:
        copy = Path(app.outdir, "_sources", f"{docname}.ipynb")
        if copy.exists() and (text := published(app, docname)):
            copy.write_text(text, encoding="utf-8", newline="\n")


def _drop_blank_download(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any
) -> None:
    """The header offers the notebook with no answers in it, which a student would hand in."""
    if 'data-lml="exercises"' in context.get("body", ""):
        for group in context.get("header_buttons", []):
            if group.get("label") == "download-buttons":
                group["buttons"] = [item for item in group["buttons"] if item["type"] != "link"]
