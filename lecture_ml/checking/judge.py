"""The one judge of students' cells, behind ``check_source``, the page and the marker.

It tries an answer in up to three ways: ``alone``, ``with_needs`` and ``together``. The best result
counts. The page makes the first two tries and the marker makes all three, so whatever passes in
the page passes in the marker. docs/reference/judging.md states the rule for readers.
"""

import re
from collections.abc import Iterable, Sequence

from lecture_ml.answers.result import Cause, State
from lecture_ml.checking import libraries
from lecture_ml.checking.cells import Cell
from lecture_ml.checking.host import Finding, Host
from lecture_ml.checking.needs import for_answer
from lecture_ml.checking.pristine import Pristine
from lecture_ml.checking.run import Run
from lecture_ml.checking.verdict import Checkable


class Judge:
    """Finds the best result for each exercise, and keeps it in ``best``."""

    def __init__(
        self, wanted: Iterable[Checkable], seed: int = 0, host: Host | None = None
    ) -> None:
        self.open = {exercise.name: exercise for exercise in wanted}  # those not yet settled
        self.best: dict[str, Finding] = {}
        self.seed = seed
        self.host = host or Host()
        self.pristine = Pristine(self.open.values())

    def alone(self, cells: Sequence[Cell]) -> None:
        """Try each cell that holds an answer by itself, the exercises' own cells first."""
        for cell in sorted(cells, key=lambda cell: cell.exercise not in self.open):
            if self._has_open_answer([cell]):
                self.together([cell])
        for name in [name for name in self.open if self._is_untouched(name, cells)]:
            del self.open[name]  # nothing is gained by running the chapter for it

    def with_needs(self, cells: Sequence[Cell]) -> None:
        """Try each answer with just those of one chapter's cells that it needs."""
        for name in list(self.open):
            needed = for_answer(name, cells).cells
            if name in self.open and len(needed) > 1:
                self.together(needed)

    def together(self, cells: Sequence[Cell]) -> None:
        """Run these cells in order, with one set of variables."""
        # The page has stand-ins for most libraries. What fails with the real ones is tried
        # again with those, because the page may have passed it.
        imports_more = any(libraries.lacking(cell.source) for cell in cells)
        if self.host.has_libraries or not imports_more:
            self._run(cells, stand_ins=False)
        if imports_more and self._has_open_answer(cells):
            self._run(cells, stand_ins=True)

    def _run(self, cells: Sequence[Cell], stand_ins: bool) -> None:
        run = Run(self.open, self.host, self.pristine, self.seed, stand_ins)
        for finding in run.findings(cells):
            if stand_ins and self.host.has_libraries and not finding.result.passed:
                continue  # the try with the real libraries explains the failure better
            name = finding.result.name
            if name not in self.best or _is_better(finding, self.best[name]):
                self.best[name] = finding
                self.host.found(finding, run.namespace.get(name))
                if finding.result.passed:
                    del self.open[name]

    def _has_open_answer(self, cells: Sequence[Cell]) -> bool:
        return any(cell.answers(name) for cell in cells for name in self.open)

    def _is_untouched(self, name: str, cells: Sequence[Cell]) -> bool:
        """Whether the exercise's cell holds no attempt, and no other cell could make one."""
        if name not in self.best or self.best[name].result.state is not State.NOT_ATTEMPTED:
            return False
        others = "".join(cell.source for cell in cells if cell != self.best[name].cell)
        return not re.search(rf"{name}|import *\*|magic\('run'", others)


def _is_better(new: Finding, old: Finding) -> bool:
    """Of two equal findings the first is kept, unless it lacked a name that other cells gave."""
    if _merit(new) == _merit(old):
        return old.result.cause is Cause.MISSING_NAME
    return _merit(new) > _merit(old)


def _merit(finding: Finding) -> tuple[float, bool, int]:
    """The better state wins, then the exercise's own cell, then the later cell."""
    result, cell = finding.result, finding.cell
    rank: float = list(State).index(result.state)
    if result.cause is Cause.TAKEN:  # it explains the lost mark better than any failed try does
        rank = list(State).index(State.RIGHT) - 0.5
    return rank, cell.exercise == result.name, cell.number
