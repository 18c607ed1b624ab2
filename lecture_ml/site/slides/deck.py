"""Write a deck's slides as a page for reveal.js."""

import re
from math import ceil
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader
from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from lecture_ml.problems.writing import written
from lecture_ml.quizzes.text import text_html
from lecture_ml.site.slides.chapter import Chapter
from lecture_ml.site.slides.outline import Slide, SlideError


def deck_html(slides: list[Slide], chapter: Chapter) -> str:
    """Return the whole page."""
    environment = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)
    environment.filters |= {"markdown": _MARKDOWN.render, "inline": _MARKDOWN.renderInline}
    environment.filters |= {"quiz_text": text_html, "written": written}
    return environment.get_template("deck.html").render(
        chapter=chapter,
        slides=[(slide, _borrowed(slide, chapter)) for slide in slides],
        minutes=sum(slide.minutes for slide in slides),
    )


def _borrowed(slide: Slide, chapter: Chapter) -> dict[str, Any]:
    """Return what a slide takes from its chapter, under the names that the template uses."""
    if slide.reference is None:
        return {}
    kind, name, line = slide.reference
    try:
        match kind:
            case "figure":
                image = chapter.figure(name)
                return {"image": image, "layout": _layout(image, slide.text)}
            case "predict":
                image, text = chapter.demo(name).img, chapter.callout(name, "Predict")
                layout = _layout(image, [re.sub("<.*?>", "", text), *slide.text])
                return {"image": image, "layout": layout, "predict": text}
            case "demo":
                demo = chapter.demo(name)
                layout = _layout(demo.img, ["its controls", "and two lines", "of caption"])
                return {"demo": demo, "layout": layout, "notice": chapter.callout(name, "Notice")}
            case "code":
                return {"code": _coloured(chapter.code(name))}
            case "question":
                return {"question": chapter.question(name)}
        raise ValueError(
            f"A slide can take a figure, predict, demo, code or question, not {kind!r}."
        )
    except ValueError as error:
        raise SlideError(str(error), line) from None


def _layout(image: Any, lines: list[str]) -> str:
    """Put a picture beside the text or above it: wherever it will be larger. Sizes are pixels."""
    width, height = int(image["width"]), int(image["height"])
    text = sum(100 if "$$" in line else 46 * ceil(len(line) / 76) for line in lines)
    beside, above = min(800 / width, 590 / height), min(1184 / width, (590 - text) / height)
    return "beside" if beside > above else "above"


def _coloured(code: str, *_: str) -> str:
    return highlight(code, PythonLexer(), HtmlFormatter(noclasses=True, nowrap=True, style="xcode"))


def _mathematics(latex: str, options: dict[str, Any]) -> str:
    return (r"\[{}\]" if options["display_mode"] else r"\({}\)").format(escapeHtml(latex))


_MARKDOWN = (
    MarkdownIt("commonmark", {"highlight": _coloured, "html": False, "typographer": True})
    .enable(["table", "smartquotes"])
    .use(dollarmath_plugin, renderer=_mathematics)
)
