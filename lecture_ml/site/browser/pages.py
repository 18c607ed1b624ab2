"""Put the playground, practice and the table of progress where a comment asks for them."""

import re
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from lecture_ml.plots.style import COLOURS, GREY, MARKERS
from lecture_ml.problems.practice import IN_A_ROW, RULE
from lecture_ml.quizzes.markup import quiz_html
from lecture_ml.site.browser.listing import assignments_in, chapters_in, kinds_in
from lecture_ml.site.browser.live import live_html
from lecture_ml.site.browser.markup import render
from lecture_ml.site.browser.starts import starts
from lecture_ml.site.browser.worker.models import MODELS
from lecture_ml.site.browser.worker.playground import MOST_POINTS, SIDE


def setup(app: Sphinx) -> None:
    """Look for ``<!-- lecture_ml: playground -->``, and likewise for the other parts."""
    app.connect("doctree-read", _place)


def _place(app: Sphinx, doctree: nodes.document) -> None:
    for raw in list(doctree.findall(nodes.raw)):
        found = re.fullmatch(r"<!-- lecture_ml: (.*) -->\s*", raw.astext())
        match found[1].split() if found else []:
            case ["playground"]:
                html = _playground()
            case ["live", name]:
                html = live_html(name)
            case ["progress"]:
                parts = [name for page in assignments_in(app) for name in page["exercises"]]
                html = render("progress", chapters=_chapters(app), parts=parts)
            case ["practice", slug]:
                html = render("practice", kinds=kinds_in(slug), rule=RULE, in_a_row=IN_A_ROW)
            case ["review"]:
                html = render("review", empty_quiz=quiz_html([]), in_a_row=IN_A_ROW)
            case ["revision"]:
                html = _revision(app)
            case _:
                continue
        raw.replace_self(nodes.raw("", html, format="html"))


def _playground() -> str:
    data = {"starts": starts(), "side": SIDE, "mostPoints": MOST_POINTS}
    data |= {"colours": COLOURS, "markers": MARKERS, "grey": GREY}
    return render("playground", models=MODELS.values(), data=data)


def _revision(app: Sphinx) -> str:
    if chapters := [chapter for chapter in _chapters(app) if chapter["kinds"]]:
        return render("revision", chapters=chapters, rule=RULE, in_a_row=IN_A_ROW)
    return "<p>This site has no problems to practise.</p>"


def _chapters(app: Sphinx) -> list[dict[str, Any]]:
    app.env.note_reread()  # as it depends on other pages
    return [
        chapter | {"url": app.builder.get_relative_uri(app.env.docname, chapter["docname"])}
        for chapter in chapters_in(app)
    ]
