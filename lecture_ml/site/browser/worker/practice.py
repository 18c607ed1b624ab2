"""Draw a problem for a page, or judge an answer to it. The seed is all that need be remembered."""

from typing import Any

from lecture_ml import problems
from lecture_ml.answers.typed import form_wanted
from lecture_ml.problems.practice import verdict


def run(name: str, seed: int, answer: str | None = None) -> dict[str, Any]:
    """Return the task and its working as HTML or, given an answer, the verdict on it.

    >>> run("vote_error", 1, "1/3")["state"]
    'right'
    """
    draw = problems.get(name).draw(seed)
    if answer is None:
        return {
            "task": draw.task.html,
            "form": form_wanted(draw.answer_key),
            "working": draw.solution().html,
        }
    result = verdict(answer, draw)
    return {"state": result.state.value, "html": result._repr_html_()}
