"""Build ``slides/``: a deck for each chapter that has a file in ``book/slides``.

The site's decks hold none of the speaker's notes. A second copy of each deck, with its notes, is
written beside the site, where only ``lecture-ml serve`` looks for it.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from lecture_ml.site import PRESENTER
from lecture_ml.site.edition.contents import deck_address, deck_source
from lecture_ml.site.slides.chapter import Chapter
from lecture_ml.site.slides.deck import Deck
from lecture_ml.site.slides.markdown import Markdown
from lecture_ml.site.slides.outline import SlideError, add_private_notes, read_outline

REVEAL = ("dist/reveal.js", "dist/reveal.css", "plugin/notes/notes.js", "LICENSE")
PRIVATE_NOTES = "private/notes"  # which git ignores, as a repository may be public too
OUR_AUTHOR = "the lecture_ml authors"  # as _config.yml has it until a lecturer gives their name


def setup(app: Sphinx) -> None:
    """Decks are made last, from the chapters' finished pages, so nothing is drawn twice."""
    app.add_config_value("lecture_ml_course_code", "", "", types=[str, int])
    app.add_config_value("lecture_ml_publish_notes", False, "")
    app.connect("doctree-read", _link_from_chapter)
    app.connect("env-get-outdated", _chapters_with_new_decks)
    app.connect("build-finished", _write_decks)


def _link_from_chapter(app: Sphinx, doctree: nodes.document) -> None:
    docname = app.env.docname
    app.env.metadata[docname]["has_slides"] = has_slides = deck_source(app, docname).exists()
    if has_slides and (title := doctree.next_node(nodes.title)):
        address = deck_address(docname, seen_from=docname)
        link = f'<p class="lml-slides-link"><a href="{address}">Slides for this chapter</a></p>'
        title.parent.insert(title.parent.index(title) + 1, nodes.raw("", link, format="html"))


def _chapters_with_new_decks(app: Sphinx, *_: object) -> set[str]:
    """If a deck has come or gone, so has the link from its chapter, or from any other page."""
    known = app.env.found_docs & app.env.all_docs.keys()
    had = {name for name in known if app.env.metadata[name].get("has_slides")}
    have = {name for name in known if deck_source(app, name).exists()}
    return set() if had == have else app.env.found_docs


def _write_decks(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.name != "html":
        return
    public, private = Path(app.outdir, "slides"), Path(app.outdir).parent / PRESENTER / "slides"
    for folder in (public, private):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
    (public / "reveal").mkdir()
    for name in REVEAL:
        content = (files("sphinx_revealjs") / "_static/revealjs" / name).read_bytes()
        (public / "reveal" / Path(name).name.replace("LICENSE", "LICENSE.txt")).write_bytes(content)
    for docname in sorted(app.env.found_docs):
        if deck_source(app, docname).exists():
            _write_deck(app, docname, public, private)


def _write_deck(app: Sphinx, docname: str, public: Path, private: Path) -> None:
    source = deck_source(app, docname)
    notes, name = Path(app.srcdir, PRIVATE_NOTES, source.name), f"{source.stem}.html"
    lecturer = "" if app.config.author == OUR_AUTHOR else app.config.author
    byline = " · ".join(str(part) for part in (app.config.lecture_ml_course_code, lecturer) if part)
    publish_notes = app.config.lecture_ml_publish_notes is True  # and not a word such as "no"
    with _reporting(app, source):
        slides = read_outline(text := source.read_text(encoding="utf-8-sig"))
        deck = Deck(slides, Chapter(Path(app.outdir), docname), Markdown(app, source, text), byline)
        if notes.exists():
            with _reporting(app, notes):
                add_private_notes(slides, notes.read_text(encoding="utf-8-sig"))
        (public / name).write_text(deck.html(with_notes=publish_notes), encoding="utf-8")
        whole = deck.html(with_notes=True, with_private_notes=True)
        (private / name).write_text(whole, encoding="utf-8")


@contextmanager
def _reporting(app: Sphinx, file: Path) -> Iterator[None]:
    """A fault fails the build, once the other decks have been tried."""
    try:
        yield
    except SlideError as fault:
        logging.getLogger(__name__).error(fault.message, location=f"{file}:{fault.line}")
        app.statuscode = 1
