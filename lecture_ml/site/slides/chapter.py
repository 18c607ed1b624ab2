"""Find figures, demos, code and questions by name in a chapter's finished page."""

import ast
import json
import re
from collections.abc import Sequence
from copy import copy
from pathlib import Path
from typing import Any

import numpy as np
from bs4 import BeautifulSoup, Tag

from lecture_ml import demos
from lecture_ml.demos.controls import Control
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
        whole: Any = BeautifulSoup(html, "html.parser")
        self.page = whole.article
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

    def demo(self, name: str, settings: Sequence[str] = ()) -> Any:
        """Return a demo, with its controls gathered in one box. A setting is such as ``k=3``."""
        demo = copy(self._by_id("demo", name))
        box = Tag(name="div", attrs={"class": "lml-controls"})
        box.extend(demo("div", "lml-control"))
        demo.insert(0, box)
        if settings:
            _set_controls(demo, demos.get(name).inputs, settings)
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


def _set_controls(demo: Any, controls: dict[str, Control], settings: Sequence[str]) -> None:
    """Move the controls, and show the frame that they then choose."""
    positions = {name: control.values.index(control.start) for name, control in controls.items()}
    for setting in settings:
        name, _, value = setting.partition("=")
        if name not in controls or value not in controls[name].texts:
            offer = "; ".join(f"{n}= {', '.join(c.texts)}" for n, c in controls.items())
            raise ValueError(f"The demo cannot be set to {setting}. Choose from: {offer}.")
        positions[name] = controls[name].texts.index(value)
    for element, position in zip(demo(["input", "select"]), positions.values()):
        element["value"] = position
        for number, option in enumerate(element("option")):
            option.attrs = {"value": number} | ({"selected": ""} if number == position else {})
    data, sizes = json.loads(demo.script.string), [len(c.values) for c in controls.values()]
    frame = data["frames"][np.ravel_multi_index(list(positions.values()), sizes)]
    demo.img["src"] = data["url"] + frame[0]


def _chosen(kind: str, name: str, known: dict[str, Any]) -> Any:
    if name not in known:
        raise ValueError(f"The chapter has no {kind} {name!r}. It has: {', '.join(known)}.")
    return known[name]
