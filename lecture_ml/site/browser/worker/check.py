"""Check an answer that was typed into a page."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from lecture_ml import exercises
from lecture_ml.answers.result import Result
from lecture_ml.checking import libraries
from lecture_ml.checking.cells import Cell, bound
from lecture_ml.checking.judge import Finding, Judge
from lecture_ml.checking.rebound import BUILT_IN
from lecture_ml.site.browser import worker

ELSEWHERE = "This verdict is on the `{}` that another of your answers on this page sets."
IN_JUPYTER = {  # the libraries that come with the course
    *("IPython", "PIL", "ipywidgets", "lecture_ml", "matplotlib", "mpl_toolkits", "pandas"),
    *("pylab", "scipy", "sklearn", "tqdm"),
}
NEEDS = "Your code needs `{}`, which the page lacks. "
GO_TO_JUPYTER = "Jupyter has it: download your answers and go on there, or do without it here."
SPELLING = "Look at its spelling: no library of that name comes with the course."
PASSED_OVER = "Any plot or other work with a library that the page lacks is left out here: {}."


class PageJudge(Judge):
    """Tells the page whose code is about to run, so that the page can time it."""

    has_libraries = False

    def begin(self, step: str, names: list[str], cell: Cell) -> bool:
        for listener in worker.listeners:
            listener(str(cell.exercise))
        return True


def run(name: str, source: str, chapter: Mapping[str, str] | None = None) -> dict[str, Any]:
    """Return the verdict, its feedback as HTML with all text escaped, and the answers it rests on.

    ``chapter`` holds the text of the page's answers by name, in order.

    >>> run("insect_neighbours", "insect_neighbours = [7, 5, 1]")["state"]
    'right'
    """
    texts = {**(chapter or {}), name: source}
    cells = [Cell(text, number, key) for number, (key, text) in enumerate(texts.items(), start=1)]
    judge = PageJudge([exercises.get(name)])
    judge.alone(cells)
    if _others_could_help(judge.best[name], cells):
        judge.together(cells)
    result, cell, after = judge.best[name]
    result = _with_a_word_on_libraries(result, cell)
    if cell.exercise != name:
        result = replace(result, message=f"{ELSEWHERE.format(name)} {result.message}")
    rests_on = sorted({str(other.exercise) for other in after if result.passed} - {name})
    return {"state": result.state.value, "html": result._repr_html_(), "restsOn": rests_on}


def _with_a_word_on_libraries(result: Result, cell: Cell) -> Result:
    """Name the library that a wrong answer needed, or else those that the cell did without."""
    evidence = " ".join(text for label, text in result.details if "printed" not in label.lower())
    needed = re.search(rf"{libraries.LACKS} ([\w.]+)", evidence)
    if needed and not result.passed:
        advice = GO_TO_JUPYTER if needed[1].partition(".")[0] in IN_JUPYTER else SPELLING
        return replace(result, message=NEEDS.format(needed[1]) + advice)
    if names := [f"`{name}`" for name in libraries.lacking(cell.source)]:
        note = PASSED_OVER.format(", ".join(names))
        return replace(result, message=f"{result.message} {note}".strip())
    return result


def _others_could_help(finding: Finding, cells: Sequence[Cell]) -> bool:
    """Spare the reader the wait for a whole chapter's code, where it would change nothing."""
    name, source = finding.result.name, finding.cell.source
    words = set(re.findall(r"\w+", source))
    wanted = words if finding.lacks_a_name else words & BUILT_IN
    if f"def {name}" in source:  # a later cell can change a variable that the function reads
        wanted |= bound(source)
    reaches_in = rf"import *\*|\bglobal\b|\b{name}[.\[]"
    return any(
        bound(cell.source) & (wanted - {"np"} | {name}) or re.search(reaches_in, cell.source)
        for cell in cells
        if cell != finding.cell
    )
