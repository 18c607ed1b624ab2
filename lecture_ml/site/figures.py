"""Number and caption each figure that a notebook shows."""

from html import escape
from io import BytesIO
from pathlib import Path

from docutils import nodes
from PIL import Image
from sphinx.application import Sphinx

from lecture_ml.site.edition.contents import number_of
from lecture_ml.site.outputs import FigureMark
from lecture_ml.site.pictures import picture_html, save

STACKED = ' <span class="lml-stacked">Here the panels are stacked, the left one on top.</span>'


def setup(app: Sphinx) -> None:
    """Replace the marks as each page is written."""
    app.add_node(FigureMark)
    app.connect("doctree-resolved", _place)


def figure_picture(app: Sphinx, mark: nodes.Element, docname: str) -> str:
    """Save a mark's pictures into the site, and return the HTML that shows them on a page."""
    folder = Path(app.outdir, "_images")
    folder.mkdir(parents=True, exist_ok=True)
    files = [save(content, folder) for content in mark["pictures"]]
    return picture_html(folder, "../" * docname.count("/") + "_images/", mark["alt"], *files)


def _place(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    chapter = number_of(docname)
    for count, mark in enumerate(list(doctree.findall(FigureMark)), start=1):
        number = f"{chapter}.{count}" if chapter else count
        heights = [Image.open(BytesIO(content)).height for content in mark["pictures"]]
        stacked = STACKED if heights[-1] > heights[0] else ""
        html = (
            f'<figure class="lml-figure" id="figure-{escape(mark["name"]) or count}">'
            f"{figure_picture(app, mark, docname)}<figcaption><b>Figure {number}.</b> "
            f"{escape(mark['alt'])}{stacked}</figcaption></figure>"
        )
        mark.replace_self(nodes.raw("", html, format="html"))
