"""Python in the page: the exercises, practice, the playground and the reader's progress.

``docs/reference/browser.md`` describes the parts.
"""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from lecture_ml.site.binder import binder_url
from lecture_ml.site.browser import archive, exercises, listing, pages, review, runtime


def setup(app: Sphinx) -> None:
    """Connect the parts."""
    for part in (runtime, archive, exercises, listing, pages, review):
        part.setup(app)
    app.connect("html-page-context", _add_script)


def _add_script(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    """Give the script, and the addresses that it needs, to those pages alone that use it."""
    if tree is None or not any("data-lml=" in raw.astext() for raw in tree.findall(nodes.raw)):
        return
    repository = app.config.lecture_ml_repository
    source = f"{page}.ipynb" if context["page_source_suffix"] == ".ipynb" else "book"
    settings: dict[str, Any] = {
        "data-runtime": app.config.lecture_ml_runtime,
        "data-archive": app.config.lecture_ml_archive,
        "data-install": context["pathto"](app.config.root_doc),
        "data-binder": binder_url(repository, source) if repository else "",
    }
    app.add_js_file("lecture_ml/browser/start.js", loading_method="defer", **settings)
    for sheet in ("browser", "playground", "practice"):
        app.add_css_file(f"lecture_ml/browser/{sheet}.css")
