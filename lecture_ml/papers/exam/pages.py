"""Lay out the papers and their keys as HTML, to be printed from a browser."""

from collections.abc import Iterator
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from lecture_ml.answers.result import prose_html
from lecture_ml.papers.exam.items import split_marks
from lecture_ml.papers.exam.plan import Plan
from lecture_ml.papers.exam.versions import versions
from lecture_ml.papers.mathml import with_mathml
from lecture_ml.problems.writing import Options, Passage, written
from lecture_ml.quizzes.text import text_html


def pages(plan: Plan, large_print: bool = False) -> Iterator[tuple[str, str]]:
    """Yield the name and the HTML of each paper and each key. They need no other file."""
    environment = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)
    environment.filters |= {
        "typeset": _typeset,
        "prose": prose_html,
        "written": written,
        "passage": lambda parts: Passage.of(parts).html,
        "options": lambda texts: Options(texts).html(),
        "split": split_marks,
        "marks": lambda marks: "1 mark" if marks == 1 else f"{written(marks)} marks",
    }
    template = environment.get_template("paper.html")
    for paper in versions(plan):
        for name, is_key in (("paper", False), ("key", True)):
            html = template.render(plan=plan, paper=paper, is_key=is_key, large=large_print)
            yield f"{name}_{paper.letter}.html", html


def _typeset(text: str) -> str:
    """A browser sets MathML by itself, so a paper needs no script."""
    return with_mathml(text_html(text))
