"""Run a cell of a chapter, which the reader may have edited."""

from functools import cache
from typing import Any

from lecture_ml.answers import diagnoses
from lecture_ml.answers.result import prose_html
from lecture_ml.answers.running import cut, describe
from lecture_ml.site.browser import worker
from lecture_ml.site.browser.worker.parts import cells_needed
from lecture_ml.site.browser.worker.session import Session
from lecture_ml.site.browser.worker.statements import Shown


def run(sources: list[str], cell: int) -> dict[str, Any]:
    r"""Return what each cell that ran has ``shown``, and the cells that every cell ``needs``.

    >>> run(["a = 2", "b = 1 / 0", "a * 3"], 2)["shown"][2]["printed"]
    '6\n'
    """
    shown = _session().run(sources, cell, _tell)
    return {
        "shown": {number: _for_the_page(each) for number, each in shown.items()},
        "needs": [sorted(needed) for needed in cells_needed(sources)],
    }


@cache
def _session() -> Session:
    return Session()


def _tell(done: int, total: int) -> None:
    earlier = f"Running the earlier cells that this one needs: {done + 1} of {total}…"
    for listener in worker.listeners:
        listener(earlier if done < total else "Running…")


def _for_the_page(shown: Shown) -> dict[str, Any]:
    error = None
    if shown.error is not None:
        advice = prose_html(diagnoses.of_error(shown.error))
        error = {"text": cut(describe(shown.error)), "advice": advice}
    warned = [cut(f"{category.__name__}: {message}") for category, message in shown.warned]
    return vars(shown) | {"warned": warned, "lacks": sorted(shown.lacks), "error": error}
