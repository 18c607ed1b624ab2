"""Let a reader edit and run a chapter's cells. The page fetches nothing for it until a click."""

import ast
import hashlib
import json
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from lecture_ml.checking.cells import parsed
from lecture_ml.site.browser.addresses import addresses
from lecture_ml.site.browser.markup import render
from lecture_ml.site.browser.worker.parts import cells_needed
from lecture_ml.site.pages import CALLS_UP

ID = "lml-cell-"
LOADER = Path(__file__).with_name("loader.js")


def setup(app: Sphinx) -> None:
    """Mark the cells as each page is read, and add their text to its end as it is written."""
    app.connect("doctree-read", _mark, priority=400)  # before any code is folded or dropped
    app.connect("html-page-context", _add_loader)


def to_run(source: str) -> str:
    r"""Return a cell's code. Of one that only calls up a demo, a quiz or a listing, the imports.

    >>> to_run("from lecture_ml import SVC\n\nplots.show_source(SVC)")
    'from lecture_ml import SVC'
    """
    if not CALLS_UP.fullmatch(source):
        return source
    imports = [each for each in parsed(source).body if isinstance(each, ast.ImportFrom)]
    return "\n".join(map(ast.unparse, imports))


def listed(notebook: dict[str, Any]) -> list[dict[str, Any]]:
    """Describe each code cell. Its ``key`` comes from its text, so it outlasts a move."""
    cells = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    sources = [to_run("".join(cell["source"])) for cell in cells]
    described = []
    for number, (source, needs) in enumerate(zip(sources, cells_needed(sources))):
        digest = hashlib.sha256(source.encode()).hexdigest()[:10]
        key = f"{digest}-{sources[:number].count(source)}"
        described.append({"key": key, "source": source, "needs": sorted(needs)})
    return described


def _chapter(app: Sphinx, docname: str) -> dict[str, Any] | None:
    """Return a page's notebook, unless it holds exercises or is not in Python."""
    path = Path(app.env.doc2path(docname))
    if path.suffix != ".ipynb":
        return None
    notebook: dict[str, Any] = json.loads(path.read_bytes())
    metadata = notebook["metadata"]
    is_python = metadata.get("kernelspec", {}).get("language", "python") == "python"
    is_for_answers = metadata.get("lecture_ml", {}).keys() - {"saved"}
    return notebook if is_python and not is_for_answers else None


def _mark(app: Sphinx, doctree: nodes.document) -> None:
    if not (notebook := _chapter(app, app.env.docname)):
        return
    places = [i for i, cell in enumerate(notebook["cells"]) if cell["cell_type"] == "code"]
    for box in doctree.findall(nodes.container):
        if box.get("nb_element") == "cell_code_source" and not CALLS_UP.fullmatch(box.astext()):
            box.parent["ids"].append(f"{ID}{places.index(box.parent['cell_index'])}")
    for quote in doctree.findall(nodes.block_quote):
        if quote.astext().startswith("Try it."):
            quote["classes"].append("lml-try")


def _add_loader(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    body = context.get("body", "")
    if f'id="{ID}' in body and "data-lml=" not in body and (notebook := _chapter(app, page)):
        settings = addresses(app, page, context) | {
            "data-folder": context["pathto"]("_static/lecture_ml/browser/", 1),
            "data-page": page,
        }
        loader = LOADER.read_text(encoding="utf-8")
        context["body"] += render("cells", cells=listed(notebook), settings=settings, loader=loader)
