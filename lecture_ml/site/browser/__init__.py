"""Python in the page: the chapters' cells, the exercises, practice, the playground and progress.

``docs/reference/browser.md`` describes the parts.
"""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from lecture_ml.site.browser import archive, cells, exercises, listing, pages, review, runtime
from lecture_ml.site.browser.addresses import addresses


def setup(app: Sphinx) -> None:
    """Connect the parts."""
    for part in (runtime, archive, cells, exercises, listing, pages, review):
        part.setup(app)
    app.connect("html-page-context", _add_script)


def _add_script(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    """Give the script, and the addresses that it needs, to those pages alone that use it."""
    if tree is None or not any("data-lml=" in raw.astext() for raw in tree.findall(nodes.raw)):
        return
    settings = addresses(app, page, context)
    app.add_js_file("lecture_ml/browser/start.js", loading_method="defer", **settings)
    for sheet in ("browser", "playground", "practice"):
        app.add_css_file(f"lecture_ml/browser/{sheet}.css")
