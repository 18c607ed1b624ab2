"""The one judge of students' cells, behind ``check_source``, the page and the marker.

An answer is right if it passes with its cell run alone, or after the student's earlier cells of
that chapter. As in Jupyter, where cells run in any order, a cell that needs a name from a later one
gets a second chance at the end. Of several attempts, the best counts.

The page runs code with stand-ins for the libraries that it lacks. Elsewhere, code that fails with
the real ones is tried again in the page's way, so that what passes there passes everywhere.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, NoReturn

import numpy as np

from lecture_ml import exercises
from lecture_ml.answers.result import Result, State
from lecture_ml.answers.running import Outcome, attempt, run_cell
from lecture_ml.checking import libraries, pristine, slips
from lecture_ml.checking.cells import Cell, runnable
from lecture_ml.checking.verdict import verdict
from lecture_ml.exercises.exercise import Exercise


class Finding(NamedTuple):
    """A result, the cell that earned it, and the cells that had run in its namespace."""

    result: Result
    cell: Cell
    after: tuple[Cell, ...]

    @property
    def lacks_a_name(self) -> bool:
        """Whether the code met a name, a module or a file that another cell might supply."""
        lacking = "NameError", "ModuleNotFoundError", "FileNotFoundError"
        return any(text.startswith(lacking) for _, text in self.result.details)

    @property
    def merit(self) -> tuple[int, bool, int]:
        """The better state wins, then the exercise's own cell, then the later one."""
        own = self.cell.exercise == self.result.name
        return list(State).index(self.result.state), own, self.cell.number


class Judge:
    """Finds the best result for each exercise. A subclass may time, skip or log the steps."""

    has_libraries = True

    def __init__(self, wanted: Iterable[Exercise], seed: int = 0) -> None:
        self.open = {exercise.name: exercise for exercise in wanted}  # those not yet settled
        self.best: dict[str, Finding] = {}
        self.seed = seed
        self._put_back = pristine.remember()
        self._worked_out: dict[Exercise, dict[str, Any]] = {}

    def restore(self) -> None:
        """Undo what students' code did to the tools, and keep the keys that checks worked out."""
        self._put_back()
        for exercise, attributes in self._worked_out.items():
            vars(exercise).update(attributes)

    def alone(self, cells: Sequence[Cell]) -> None:
        """Try each attempt in a namespace of its own, the exercises' own cells first."""
        for cell in sorted(cells, key=lambda cell: cell.exercise not in self.open):
            if any(map(cell.answers, self.open)):
                for _ in self._tries([cell]):
                    self._step(cell)
        for name, (result, own, _) in self.best.items():
            others = "".join(cell.source for cell in cells if cell != own)
            could_set_it = re.search(rf"{name}|import *\*|magic\('run'", others)
            if result.state is State.NOT_ATTEMPTED and not could_set_it:
                self.open.pop(name, None)  # nothing is gained by running the chapter for it

    def together(self, cells: Sequence[Cell]) -> None:
        """Run one chapter's cells in order, in one namespace."""
        for _ in self._tries(cells):
            too_early = [cell for cell in cells if isinstance(self._step(cell), NameError)]
            for cell in too_early:
                self._step(cell)
            for name, (cell, ran, _) in self.set_by.items():  # a later cell may have completed it
                if name in self.open and cell != self.ran[-1]:
                    self._check(name, cell, ran, self.namespace)

    def begin(self, step: str, names: list[str], cell: Cell) -> bool:
        """Called before any student's code runs, on behalf of ``names``. False skips the step."""
        return True

    def new_namespace(self) -> dict[str, Any]:
        """Return the variables that every cell can count on."""
        return {"np": np, "exercises": exercises, **STAND_INS}

    def execute(self, cell: Cell) -> Outcome:
        """Run a cell in ``self.namespace``."""
        return run_cell(runnable(cell.source), self.namespace)

    def record(self, finding: Finding) -> None:
        """Keep a finding that is the best so far."""
        self.best[finding.result.name] = finding
        if finding.result.passed:
            del self.open[finding.result.name]

    def _tries(self, cells: Sequence[Cell]) -> Iterator[None]:
        """Start afresh for each try that these cells get."""
        imports = any(libraries.lacking(cell.source) for cell in cells)
        if self.has_libraries or not imports:
            self._start(stand_ins=False)
            yield
        if imports and any(cell.answers(name) for cell in cells for name in self.open):
            self._start(stand_ins=True)
            yield

    def _start(self, stand_ins: bool) -> None:
        self.namespace, self._stand_ins = self.new_namespace(), stand_ins
        if stand_ins:
            libraries.do_without(self.namespace)
        self.ran: list[Cell] = []
        self.set_by: dict[str, tuple[Cell, Outcome, Any]] = {}

    def _step(self, cell: Cell) -> BaseException | None:
        """Run a cell, and check each answer that it sets before a later cell can overwrite it."""
        meant = [name for name in self.open if cell.answers(name)]
        if not (self.open and self.begin(f"cell {cell.number}", meant, cell)):
            return None
        try:
            ran = self.execute(cell)
        finally:
            self.restore()
        self.ran.append(cell)
        for name in libraries.unfinished(cell.source, ran.error) & self.open.keys():
            self.namespace.pop(name, None)  # it may be a first guess, as in `best_k = 1`
        for name in list(self.open):
            answer = self.namespace.get(name, ...)
            if answer is not (self.set_by[name][2] if name in self.set_by else ...):
                self.set_by[name] = cell, ran, answer
                self._check(name, cell, ran, self.namespace)
            elif name in meant:
                stale = answer is not ... and ran.error is not None  # it is an earlier cell's
                self._check(name, cell, ran, {} if stale else self.namespace)
        return ran.error

    def _check(self, name: str, cell: Cell, ran: Outcome, namespace: dict[str, Any]) -> None:
        if not self.begin(f"check {name} from cell {cell.number}", [name], cell):
            return
        try:
            source = runnable(cell.source)
            outcome = attempt(verdict, self.open[name], namespace, source, ran, self.seed)
        finally:
            if callable(namespace.get(name)):  # the student's code has run again
                self.restore()
            else:  # keep the key that the exercise has just worked out
                self._worked_out[self.open[name]] = dict(vars(self.open[name]))
        failed = Result(name, State.NOT_YET_RIGHT, "It could not be checked.", outcome.evidence())
        new = Finding(failed if outcome.error else outcome.value, cell, tuple(self.ran))
        if self._stand_ins and self.has_libraries and not new.result.passed:
            return  # the try with the real libraries explains it better
        old = self.best.get(name)
        if old is None or new.merit > old.merit or (new.merit == old.merit and old.lacks_a_name):
            self.record(new)


class _NoShell:
    """Stands in for IPython, so that ``%matplotlib inline`` and ``!pip install`` do nothing."""

    def __getattr__(self, name: str) -> Any:
        return lambda *args, **kwargs: None


def _display(*values: object, **options: object) -> None:
    print(*values, sep="\n")


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError(slips.INPUT.replace("`", ""))


STAND_INS = {"input": _no_input, "display": _display, "get_ipython": _NoShell}
