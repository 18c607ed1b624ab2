"""Check an answer that was typed into a page."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lecture_ml import exercises
from lecture_ml.answers.result import Cause, Result
from lecture_ml.answers.running import Outcome
from lecture_ml.checking import libraries, needs, portable
from lecture_ml.checking.cells import Cell
from lecture_ml.checking.host import Finding, Host
from lecture_ml.checking.judge import Judge
from lecture_ml.site.browser import worker
from lecture_ml.site.browser.worker import extras

ELSEWHERE = "This verdict is on the `{}` that another of your answers on this page sets."
IN_JUPYTER = {  # the libraries that come with the course
    *("IPython", "ipywidgets", "lecture_ml", "openpyxl", "tqdm"),
    *extras.LIBRARIES,
}
NOT_LOADED = "Your code needs `{}`, which the page has not loaded yet."
NEEDS = "Your code needs `{}`, which the page lacks. "
GO_TO_JUPYTER = "Jupyter has it: download your answers and go on there, or do without it here."
SPELLING = "Look at its spelling: no library of that name comes with the course."
PASSED_OVER = "Any plot or other work with a library that the page lacks is left out here: {}."


class Page(Host):
    """Tells the page whose code is about to run, so that the page can time it."""

    def __init__(self, cells: list[Cell]) -> None:
        modules = [module for cell in cells for module in libraries.lacking(cell.source)]
        imported = set(map(extras.library_of, modules)) - {""}
        self.lacks = set(extras.absent(imported))
        self.has_libraries = bool(imported) and not self.lacks
        self.stopped_for = ""  # a library that our own package needed, as `to_frame` needs pandas

    def execute(self, cell: Cell, namespace: dict[str, Any]) -> Outcome:
        outcome = super().execute(cell, namespace)
        self.stopped_for = extras.wanted_by(outcome.error) or self.stopped_for
        return outcome

    def begin(self, step: str, names: list[str], cell: Cell) -> bool:
        for listener in worker.listeners:
            listener(str(cell.exercise))
        return True


def run(name: str, source: str, chapter: Mapping[str, str] | None = None) -> dict[str, Any]:
    """Return the verdict, its feedback as HTML with all text escaped, and what it rests on.

    ``chapter`` holds the text of the page's answers by name, in order.

    >>> run("insect_neighbours", "insect_neighbours = [7, 5, 1]")["state"]
    'right'
    """
    texts = {**(chapter or {}), name: source}
    cells = [Cell(text, number, key) for number, (key, text) in enumerate(texts.items(), start=1)]
    exercise = exercises.get(name)
    page = Page(cells if exercise.builds_on else needs.for_answer(name, cells).cells)
    judge = Judge([exercise], host=page)
    judge.alone(cells)
    judge.with_needs(cells)
    if exercise.builds_on and judge.best[name].result.cause is Cause.MISSING_NAME:
        judge.together(cells[: list(texts).index(name) + 1])  # its check may need an earlier answer
    finding = judge.best[name]
    wanted = page.stopped_for or finding.wanted_library
    lacks = extras.absent([*page.lacks, page.stopped_for]) if extras.library_of(wanted) else []
    if lacks and not finding.result.passed:
        result = replace(finding.result, message=NOT_LOADED.format(wanted))
    else:
        result, lacks = _with_a_word_on_libraries(finding, page), []
    result = portable.held_to_the_oldest(result, [cell.source for cell in finding.after])
    if finding.cell.exercise != name:
        result = replace(result, message=f"{ELSEWHERE.format(name)} {result.message}")
    verdict = {"state": result.state.value, "html": result._repr_html_(), "lacks": lacks}
    return verdict | _grounds(finding, cells)


def _grounds(finding: Finding, cells: list[Cell]) -> dict[str, list[str]]:
    """Say when the verdict lapses: if an answer in ``restsOn`` changes, or one sets a name read."""
    name = finding.result.name
    needed, reads, _ = needs.for_answer(name, cells)
    used = finding.after if finding.result.passed else needed
    if finding.result.passed and len(used) == 1:  # it is right whatever the others say
        reads = set()
    rests_on = {str(cell.exercise) for cell in used} - {name}
    return {"restsOn": sorted(rests_on), "reads": sorted(reads)}


def _with_a_word_on_libraries(finding: Finding, page: Page) -> Result:
    """Name the library that a wrong answer needed, or else those that the cell did without."""
    result, wanted = finding.result, finding.wanted_library
    if wanted and not result.passed:
        advice = GO_TO_JUPYTER if wanted.partition(".")[0] in IN_JUPYTER else SPELLING
        return replace(result, message=NEEDS.format(wanted) + advice)
    names = [f"`{name}`" for name in libraries.lacking(finding.cell.source)]
    if names and not page.has_libraries:
        return result.with_note(PASSED_OVER.format(", ".join(names)))
    return result
