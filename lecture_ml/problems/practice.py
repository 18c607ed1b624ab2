"""Practice without end: what a notebook and a page share, and the notebook's way in."""

import os
from dataclasses import replace

from lecture_ml.answers.result import Result, State, Text
from lecture_ml.answers.typed import UnreadableError, read_answer
from lecture_ml.problems.catalogue import chapter_problems
from lecture_ml.problems.problem import Draw
from lecture_ml.problems.writing import written

IN_A_ROW = 3
RULE = (
    f"You have mastered a kind once you get {IN_A_ROW} in a row right at the first try; "
    "a problem whose working you saw first does not count."
)


def practise(chapter: str) -> None:
    """In a notebook, offer a chapter's problems, each with new numbers as often as you like.

    ``chapter`` is a name such as ``"05_neighbours"``.
    """
    from IPython import get_ipython
    from IPython.display import display

    from lecture_ml.demos.catalogue import SITE_BUILD

    kinds = chapter_problems(chapter)
    if os.environ.get(SITE_BUILD) or not hasattr(get_ipython(), "kernel"):
        print("To practise, run this in Jupyter, or open the chapter's exercises on the website.")
        return
    from lecture_ml.problems.widgets import Practice

    display(Practice(kinds).box)


class _Unread(Result):
    """Shown as advice, with no verdict in front of it."""

    def _repr_html_(self) -> str:
        return Text(self.message)._repr_html_()


def verdict(text: str, draw: Draw) -> Result:
    """Judge what a reader has typed. Text that cannot be read is not attempted, and not wrong."""
    try:
        answer = read_answer(text, draw.answer_key)
    except UnreadableError as error:
        cause = "That could not be read, so it does not count. " if text.strip() else ""
        return _Unread(draw.problem.name, State.NOT_ATTEMPTED, f"{cause}{error}")
    result = draw.check(answer)
    if result.passed:
        return result
    return replace(result, details=(("Your answer", written(answer, 6) or "none"),))
