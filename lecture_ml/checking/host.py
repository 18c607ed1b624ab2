"""The place where a student's cells run. The page and the marker each have their own."""

from typing import Any, NamedTuple, NoReturn

from lecture_ml.answers import slips
from lecture_ml.answers.result import Result
from lecture_ml.answers.running import Outcome, run_cell
from lecture_ml.checking.cells import Cell, runnable
from lecture_ml.checking.stand_in import StandIn

# The first cell of every exercise notebook. An answer can count on it, wherever it runs.
SET_UP = "import numpy as np\n\nfrom lecture_ml import exercises"


class Finding(NamedTuple):
    """A result, the cell that earned it, and the cells that had run by then.

    ``wanted_library`` names a library that was not there when the code needed a value from it.
    """

    result: Result
    cell: Cell
    after: tuple[Cell, ...]
    wanted_library: str = ""


class Host:
    """Runs cells in this process, with no time limit."""

    has_libraries = True  # whether pandas, matplotlib and the like can be imported

    def begin(self, step: str, names: list[str], cell: Cell) -> bool:
        """Hear that a student's code is about to run, for ``names``. Return False to skip it."""
        return True

    def new_namespace(self) -> dict[str, Any]:
        """Return the variables with which a run starts."""
        namespace = {"input": no_input, "display": _display, "get_ipython": StandIn("IPython")}
        exec(SET_UP, namespace)
        return namespace

    def execute(self, cell: Cell, namespace: dict[str, Any]) -> Outcome:
        """Run one cell."""
        return run_cell(runnable(cell.source), namespace)

    def found(self, finding: Finding, answer: Any) -> None:
        """Hear of a finding that is the best so far for its exercise."""


def no_input(prompt: object = "") -> NoReturn:
    """Take the place of ``input``, which would wait for ever."""
    raise EOFError(slips.INPUT.replace("`", ""))


def _display(*values: object, **options: object) -> None:
    print(*values, sep="\n")
