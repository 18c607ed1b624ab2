"""Spaced review: list what can be asked and where it is taught. See docs/reference/review.md."""

import json
import shutil
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from lecture_ml.papers.mathml import with_mathml
from lecture_ml.quizzes.catalogue import QUIZZES, quiz
from lecture_ml.quizzes.markup import item_of, question_html
from lecture_ml.site.browser.exercises import PROGRESS_PAGE
from lecture_ml.site.browser.listing import assignments_in, chapters_in
from lecture_ml.site.browser.review.items import items_of
from lecture_ml.site.edition.contents import chapters

SCRIPTS = "_static/lecture_ml/browser"
LOADER = Path(__file__).with_name("loader.js")


def setup(app: Sphinx) -> None:
    """Write the lists after each build, and let each chapter remember its quiz."""
    app.connect("html-page-context", _add_loader)
    app.connect("build-finished", _write)


def _add_loader(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    slug = page.rpartition("/")[2]
    if f'data-item="{slug}/' in context.get("body", ""):
        settings: dict[str, Any] = {
            "data-module": context["pathto"](f"{SCRIPTS}/quizzes.js", 1),
            "data-chapter": slug,
        }
        app.add_js_file(None, body=LOADER.read_text(encoding="utf-8"), **settings)


def _write(app: Sphinx, error: Exception | None) -> None:
    folder = Path(app.outdir, SCRIPTS, "review")
    if error or not folder.parent.is_dir():
        return
    shutil.rmtree(folder, ignore_errors=True)  # a chapter may have been cut
    folder.mkdir()
    listed = {chapter["number"]: chapter for chapter in chapters_in(app)}
    pages = chapters(app)
    entries = []
    items: dict[str, Any] = {}
    for number in listed | pages:
        page, exercises = pages.get(number), listed.get(number, {})
        entry = _entry(app, number, page, exercises)
        slug = entry["slug"]
        questions = quiz(slug).questions if page and slug in QUIZZES.slugs() else []
        forms = {item_of(q, slug): with_mathml(question_html(q, slug)) for q in questions}
        (folder / f"{slug}.json").write_text(json.dumps(forms), encoding="utf-8")
        entries.append(entry)
        items |= items_of(app, slug, page, entry["kinds"], questions)
    has_progress = PROGRESS_PAGE in app.env.found_docs
    progress = app.builder.get_target_uri(PROGRESS_PAGE) if has_progress else None
    syllabus = {"chapters": entries, "items": items, "progress": progress}
    syllabus["assignments"] = assignments_in(app)
    (folder / "syllabus.json").write_text(json.dumps(syllabus), encoding="utf-8")


def _entry(app: Sphinx, number: int, page: str | None, exercises: dict[str, Any]) -> dict[str, Any]:
    """Describe a chapter. An edition may have kept its page, its exercises, or both."""
    docname = page or exercises["docname"].removesuffix("_exercises")
    title = exercises.get("title") or app.env.titles[docname].astext()
    return {
        "slug": docname.rpartition("/")[2],
        "number": number,
        "title": title.removeprefix(f"{number}. "),
        "notebook": exercises.get("docname"),
        "exercises": [*exercises.get("exercises", ()), *exercises.get("written", ())],
        "kinds": list(exercises.get("kinds", ())),
    }
