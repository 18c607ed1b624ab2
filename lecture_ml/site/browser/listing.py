"""List the exercises of the notebooks that this site has, which may not be all of them."""

import json
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from lecture_ml.exercises.written import PLACEHOLDER
from lecture_ml.problems import catalogue
from lecture_ml.site.browser.exercises import Notebook, is_answered_in_the_page, published, tag
from lecture_ml.site.edition.contents import pages

FILE = "_static/lecture_ml/browser/exercises.json"


def setup(app: Sphinx) -> None:
    """Write the list by which an import tells an answer from a starter."""
    app.connect("build-finished", _write)


def chapters_in(app: Sphinx) -> list[dict[str, Any]]:
    """Return each chapter's docname, number, title, exercises, starters and kinds of problem."""
    return [page for page in answered_in(app) if page["number"] is not None]


def assignments_in(app: Sphinx) -> list[dict[str, Any]]:
    """Return the notebook and the parts' names of each assignment that is answered in the page."""
    return [
        {"notebook": page["docname"], "exercises": [*page["exercises"], *page["written"]]}
        for page in answered_in(app)
        if page["number"] is None
    ]


def answered_in(app: Sphinx) -> list[dict[str, Any]]:
    """Return the same for every page that takes answers. An assignment's number is None."""
    texts = {docname: published(app, docname) for docname in pages(app)}
    notebooks = {docname: json.loads(text) for docname, text in texts.items() if text}
    return [
        {"docname": docname} | _contents(notebook)
        for docname, notebook in notebooks.items()
        if is_answered_in_the_page(notebook)
    ]


def kinds_in(slug: str) -> dict[str, str]:
    """Return the titles of a chapter's kinds of problem, by name. It may have none."""
    kinds = catalogue.chapter_problems(slug) if slug in catalogue.slugs() else []
    return {kind.name: kind.title for kind in kinds}


def _contents(notebook: Notebook) -> dict[str, Any]:
    def texts(role: str) -> dict[str, str]:
        cells = [cell for cell in notebook["cells"] if tag(cell, "role") == role]
        return {tag(cell, "exercise"): "".join(cell["source"]) for cell in cells}

    def heading(text: str) -> str:
        return text.partition("\n")[0].lstrip("# ")

    titles = {name: heading(task) for name, task in texts("task").items()}
    slug = tag(notebook, "chapter")
    return {
        "number": int(slug.partition("_")[0]) if slug else None,
        "title": heading("".join(notebook["cells"][0]["source"])).removeprefix("Exercises: "),
        "exercises": {name: titles.get(name, name) for name in texts("starter")},
        "written": {name: titles.get(name, name) for name in texts("written")},
        "starters": texts("starter"),
        "kinds": kinds_in(slug) if texts("practice") else {},
    }


def _write(app: Sphinx, error: Exception | None) -> None:
    path = Path(app.outdir, FILE)
    if error is None and path.parent.is_dir():
        listing = {
            name: {
                "title": title,
                "starter": chapter["starters"].get(name, ""),
                "page": app.builder.get_target_uri(chapter["docname"]),
            }
            | ({"placeholder": PLACEHOLDER} if name in chapter["written"] else {})
            for chapter in answered_in(app)
            for name, title in (chapter["exercises"] | chapter["written"]).items()
        }
        path.write_text(json.dumps(listing), encoding="utf-8")
