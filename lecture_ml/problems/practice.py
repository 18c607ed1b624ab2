"""Practice without end: what a notebook and a page share."""

from dataclasses import replace

from lecture_ml.answers.result import Result, State, Text
from lecture_ml.answers.typed import UnreadableError, read_answer
from lecture_ml.problems.problem import Draw
from lecture_ml.problems.writing import written

IN_A_ROW = 3
RULE = (
    f"You have mastered a kind once you get {IN_A_ROW} in a row right at the first try; "
    "a problem whose working you saw first does not count."
)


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
