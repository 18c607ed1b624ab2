"""Small repairs to the pages that Jupyter Book makes."""

import re
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

CALLS_UP = re.compile(r"(from .*\n+)*(demos\.show|quiz|plots\.show_source)\(.*\)\s*")
DRAWING = re.compile(
    r"^(from lecture_ml\.plots[^\n]*\n+)*\S[^\n]*= plots\.panels\(.*^plots\.show\(.*",
    re.MULTILINE | re.DOTALL,
)


def setup(app: Sphinx) -> None:
    """Connect the repairs."""
    app.connect("doctree-read", _tidy_code)
    app.connect("doctree-read", _keep_punctuation_with_mathematics)
    app.connect("doctree-read", _note_mathematics_in_outputs, priority=900)
    app.connect("build-finished", _keep_jekyll_away)
    app.add_js_file("lecture_ml/page.js", loading_method="defer")
    app.add_js_file("lecture_ml/print.js", loading_method="defer")
    app.add_css_file("lecture_ml/print.css", priority=900)  # last, so that it has the last word


def _keep_jekyll_away(app: Sphinx, error: Exception | None) -> None:
    """Without this file, GitHub Pages leaves out every folder whose name starts with _."""
    Path(app.outdir, ".nojekyll").touch()


def _tidy_code(app: Sphinx, doctree: nodes.document) -> None:
    """Fold away the code that draws; drop code that only calls up a demo, quiz or listing."""
    for cell in list(doctree.findall(lambda node: _has_class(node, "cell_input"))):
        code = cell.astext()
        if CALLS_UP.fullmatch(code):
            cell.parent.remove(cell)
        elif drawing := DRAWING.search(code):
            folded = [
                nodes.raw(
                    "",
                    '<details class="lml-drawing"><summary>Drawing code</summary>',
                    format="html",
                ),
                nodes.literal_block(drawing[0], drawing[0], language="python"),
                nodes.raw("", "</details>", format="html"),
            ]
            cell.parent.insert(1, folded)
            if before := code[: drawing.start()].rstrip():
                cell[0] = nodes.literal_block(before, before, language="python")
            else:
                cell.parent.remove(cell)


def _keep_punctuation_with_mathematics(app: Sphinx, doctree: nodes.document) -> None:
    """A browser may break the line after any formula, and start the next with a full stop."""
    for formula in list(doctree.findall(nodes.math)):
        parent = formula.parent
        after = next(iter(parent[parent.index(formula) + 1 :]), None)
        if isinstance(after, nodes.Text) and (tail := re.match(r"[.,;:?!)”’-]+", after)):
            parent.replace(after, nodes.Text(after[tail.end() :]))
            joined = nodes.inline("", "", formula.deepcopy(), nodes.Text(tail[0]))
            joined["classes"].append("lml-unbroken")
            parent.replace(formula, joined)


def _has_class(node: nodes.Node, name: str) -> bool:
    return isinstance(node, nodes.container) and name in node["classes"]


def _note_mathematics_in_outputs(app: Sphinx, doctree: nodes.document) -> None:
    """Sphinx gives MathJax to a page whose prose needs it. A quiz may need it too."""
    if any('class="math"' in raw.astext() for raw in doctree.findall(nodes.raw)):
        app.env.domaindata["math"]["has_equations"][app.env.docname] = True
