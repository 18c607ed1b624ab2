"""Find figures, demos, code and questions by name in a chapter's finished page."""

import ast
from copy import copy
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag

from lecture_ml.quizzes.catalogue import quiz
from lecture_ml.quizzes.questions import Question


class Chapter:
    """Each method takes a name. One that is not there raises a ValueError that lists the rest."""

    def __init__(self, site: Path, docname: str) -> None:
        html = (site / f"{docname}.html").read_text(encoding="utf-8")
        up = "../" * docname.count("/")  # to the site's root, which is one step from a deck
        whole: Any = BeautifulSoup(html.replace(f'"{up}_', '"../_'), "html.parser")
        self.page = whole.article
        for unwanted in self.page.select(".headerlink, picture source"):
            unwanted.decompose()
        for image in self.page.select("img[loading]"):
            del image["loading"]  # the next slide, and the printer, need it at once
        self.address, self.slug = f"../{docname}.html", docname.rpartition("/")[2]
        self.title = self.page.h1.get_text()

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
        cells = [cell.get_text() for cell in self.page.select(".cell_input pre")]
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
        found = self.page.select(f".lml-{kind}")
        return _chosen(kind, name, {e["id"].removeprefix(f"{kind}-"): e for e in found})


def _chosen(kind: str, name: str, known: dict[str, Any]) -> Any:
    if name not in known:
        raise ValueError(f"The chapter has no {kind} {name!r}. It has: {', '.join(known)}.")
    return known[name]
