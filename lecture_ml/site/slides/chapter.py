"""Find figures, demos, code and questions by name in a chapter's finished page."""

import ast
import re
from copy import copy
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag

from lecture_ml.quizzes.catalogue import quiz
from lecture_ml.quizzes.questions import Question

LISTING = re.compile(r"<pre tabindex=.*?</pre>", re.DOTALL)


class Chapter:
    """Each method takes a name. One that is not there raises a ValueError that lists the rest."""

    def __init__(self, site: Path, docname: str) -> None:
        html = (site / f"{docname}.html").read_text(encoding="utf-8")
        up = "../" * docname.count("/")  # to the site's root, which is one step from a deck
        # Parsing is slow, so the menus and the listings of source code are cut away first.
        html = html[html.index('<article class="bd-article"') : html.rindex("</article>")]
        html = LISTING.sub("", html).replace(f'"{up}_', '"../_')
        self.page: Any = BeautifulSoup(html, "html.parser")
        for unwanted in [*self.page("a", class_="headerlink"), *self.page("source")]:
            unwanted.decompose()
        for image in self.page("img", loading=True):
            del image["loading"]  # the next slide, and the printer, need it at once
        self.address, self.slug = f"../{docname}.html", docname.rpartition("/")[2]
        self.title = self.page.h1.get_text()
        self._named = {
            kind: {e["id"].removeprefix(f"{kind}-"): e for e in self.page(tag, f"lml-{kind}")}
            for kind, tag in (("figure", "figure"), ("demo", "div"))
        }

    def figure(self, name: str) -> Any:
        """Return a figure's ``img``."""
        return copy(self._by_id("figure", name).img)

    def demo(self, name: str) -> Any:
        """Return a demo, with its controls gathered in one box."""
        demo, box = (
            copy(self._by_id("demo", name)),
            Tag(name="div", attrs={"class": "lml-controls"}),
        )
        box.extend(demo.select(".lml-control"))
        demo.insert(0, box)
        return demo

    def callout(self, demo: str, word: str) -> str:
        """Return the HTML of the "Predict" before a demo, or of the "Notice" after it."""
        element = self._by_id("demo", demo)
        search = element.find_previous if word == "Predict" else element.find_next
        if not (label := search("strong", string=f"{word}.")):
            raise ValueError(f"The chapter has no '> **{word}.**' for the demo {demo!r}.")
        paragraph = copy(label.parent)
        paragraph.strong.decompose()
        for link in paragraph.select("a"):
            link.unwrap()
        return str(paragraph)

    def code(self, name: str) -> str:
        """Return the text of a function that the chapter defines."""
        cells = [pre.get_text() for cell in self.page("div", "cell_input") for pre in cell("pre")]
        functions = {
            node.name: ast.get_source_segment(cell, node) or ""
            for cell in cells
            if "def " in cell
            for node in ast.parse(cell).body
            if isinstance(node, ast.FunctionDef)
        }
        return _chosen("function", name, functions)

    def question(self, name: str) -> Question:
        """Return a question of the chapter's quiz."""
        return quiz(self.slug).named(name)

    def _by_id(self, kind: str, name: str) -> Any:
        return _chosen(kind, name, self._named[kind])


def _chosen(kind: str, name: str, known: dict[str, Any]) -> Any:
    if name not in known:
        raise ValueError(f"The chapter has no {kind} {name!r}. It has: {', '.join(known)}.")
    return known[name]
