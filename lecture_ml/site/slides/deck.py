"""Write a deck's slides as a page for reveal.js."""

import re
from math import ceil
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from jinja2 import Environment, FileSystemLoader

from lecture_ml.problems.writing import written
from lecture_ml.quizzes.text import text_html
from lecture_ml.site.slides.chapter import Chapter
from lecture_ml.site.slides.markdown import Markdown, coloured
from lecture_ml.site.slides.outline import Slide, SlideError
from lecture_ml.site.stills import stills_of

TEMPLATES = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)
TEMPLATES.filters |= {"quiz_text": text_html, "written": written}
OWN_PICTURE = re.compile(r"!\[.*\]\(.*\) *")


class Deck:
    """The slides, each with what it takes from its chapter."""

    def __init__(
        self, slides: list[Slide], chapter: Chapter, markdown: Markdown, byline: str
    ) -> None:
        self.chapter, self.markdown, self.byline = chapter, markdown, byline
        self.slides = [(slide, self._parts(slide)) for slide in slides]
        self.minutes = sum(slide.minutes for slide in slides)

    def html(self, *, with_notes: bool, with_private_notes: bool = False) -> str:
        """Return the whole page."""
        shown = {"with_notes": with_notes, "with_private_notes": with_private_notes}
        return TEMPLATES.get_template("deck.html").render(deck=self, **shown)

    def _parts(self, slide: Slide) -> dict[str, Any]:
        """Return what stands on a slide, under the names that the template uses."""
        if slide.reference is None:
            return self._own(slide.text)
        try:
            parts = self._borrowed(slide)
        except ValueError as error:
            raise SlideError(str(error), slide.reference.line) from None
        return {"text": self.markdown.block(slide.text)} | parts

    def _own(self, lines: list[str]) -> dict[str, Any]:
        """Pictures on lines of their own take the room that the text leaves, as a figure does."""
        pictures = [line for line in lines if OWN_PICTURE.fullmatch(line)]
        if not pictures or any(line.startswith("```") for line in lines):
            return {"text": self.markdown.block(lines)}
        rest = [line for line in lines if line not in pictures]
        is_long = sum(ceil(len(line) / 76) for line in rest) > 3
        return {
            "text": self.markdown.block(rest),
            "images": [self.markdown.inline(line) for line in pictures],
            "layout": "beside" if is_long and len(pictures) == 1 else "above",
        }

    def _borrowed(self, slide: Slide) -> dict[str, Any]:
        assert slide.reference
        kind, name, _, options = slide.reference
        if options and kind != "predict":
            raise ValueError(f"Only {{predict}} takes anything after its name: {options[0]}.")
        match kind:
            case "figure":
                image = self.chapter.figure(name)
                return {"images": [image], "layout": _layout(image, slide.text)}
            case "predict":
                return self._prediction(name, options, slide.text)
            case "demo":
                demo, notice = self.chapter.demo(name), self.chapter.callout(name, "Notice")
                layout = _layout(demo.img, ["its controls", "and two lines", "of caption"])
                return {"demo": demo, "layout": layout, "notice": notice, "stills": stills_of(demo)}
            case "code":
                return {"code": coloured(self.chapter.code(name))}
            case "question":
                return {"question": self.chapter.question(name)}
        raise ValueError(
            f"A slide can take a figure, predict, demo, code or question, not {kind!r}."
        )

    def _prediction(self, name: str, options: tuple[str, ...], lines: list[str]) -> dict[str, Any]:
        """A quotation on the slide is asked in place of the chapter's question."""
        quoted = [line[1:].strip() for line in lines if line.startswith(">")]
        rest = [line for line in lines if not line.startswith(">")]
        question = self.markdown.block(quoted) or self.chapter.callout(name, "Predict")
        demo = self.chapter.demo(name, [option for option in options if option != "controls"])
        room, text = [re.sub("<.*?>", "", question), *rest], self.markdown.block(rest)
        if "controls" not in options:
            layout = _layout(demo.img, room)
            return {"images": [demo.img], "layout": layout, "predict": question, "text": text}
        for element in (demo, *demo(id=True), *demo("label")):  # the next slide has the same demo
            key = "for" if element.name == "label" else "id"
            element[key] = f"{element[key]}-predict"
        demo.append(BeautifulSoup(f'<div class="predict">{question}</div>{text}', "html.parser"))
        layout = _layout(demo.img, [*room, "its controls"])
        return {"demo": demo, "layout": f"asking {layout}", "text": ""}


def _layout(image: Any, lines: list[str]) -> str:
    """Put a picture beside the text or above it: wherever it will be larger. Sizes are pixels."""
    width, height = int(image["width"]), int(image["height"])
    text = sum(100 if "$$" in line else 46 * ceil(len(line) / 76) for line in lines)
    beside, above = min(800 / width, 590 / height), min(1184 / width, (590 - text) / height)
    return "beside" if beside > above else "above"
