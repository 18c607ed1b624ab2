"""Which cells must run before a cell can, judged from their text alone.

A cell needs the last earlier cell that sets each name which it reads, and every cell since then
that may have changed that name's value. It also needs whatever those cells need. To call a function
is to read and change what its body does, and to use a random generator is to change it.

``sharing.py`` adds the changes that are made through a second name, or to a function's argument.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from lecture_ml.checking.cells import Cell
from lecture_ml.checking.names import Names, names_in
from lecture_ml.checking.sharing import Sharing

GIVEN = frozenset({"np", "exercises"})  # an answer has these without any cell


class Needs(NamedTuple):
    """The ``cells`` to run, in order, and all the names that they read from outside themselves.

    ``unmet`` has those of the names that no cell is sure to set. Python's built-ins are among them.
    """

    cells: list[Cell]
    reads: set[str]
    unmet: set[str]


def for_cells(
    targets: Collection[Cell], cells: Sequence[Cell], given: Collection[str] = ()
) -> Needs:
    """Return the targets, and the earlier cells that they need. The ``given`` names need none.

    >>> texts = ["a = 1", "b = 2", "a = [3]", "a.append(4)", "print(a)"]
    >>> cells = [Cell(text, number) for number, text in enumerate(texts, start=1)]
    >>> [cell.number for cell in for_cells([cells[-1]], cells).cells]
    [3, 4, 5]
    """
    chosen: list[Cell] = []
    reads: set[str] = set()
    wanted: set[str] = set()
    for cell, names in reversed(list(zip(cells, effects([cell.source for cell in cells])))):
        if cell in targets or wanted & names.changes or (wanted and names.sets_anything):
            chosen.append(cell)
            own_reads = names.reads.difference(given)
            wanted = (wanted - names.sets) | own_reads
            reads |= own_reads
    return Needs(chosen[::-1], reads, wanted)


def for_answer(name: str, cells: Sequence[Cell]) -> Needs:
    """Return the attempts at an exercise, and the other cells, earlier or later, that they need."""
    attempts = [cell for cell in cells if cell.answers(name)]
    # The check is like a last cell, which reads the answer and every name that is still missing.
    wanted = {name}
    while True:
        check = Cell(", ".join(sorted(wanted)), number=-1)
        needs = for_cells([*attempts, check], [*cells, check], GIVEN)
        if needs.unmet <= wanted:
            return needs._replace(cells=needs.cells[:-1])
        wanted |= needs.unmet


def effects(sources: Sequence[str]) -> list[Names]:
    """Return what each cell touches, with what is done by the functions that it calls."""
    functions: dict[str, Names] = {}
    streams = {"random"}  # the standard library's generator is the module itself
    modules: set[str] = set()
    sharing = Sharing()
    found = []
    for source in sources:
        own = names_in(source)
        functions |= own.functions
        streams |= own.streams
        modules = (modules - own.sets) | own.modules
        called = _reached(own.loads, functions)
        # A name that the cell itself sets may be set too late for a function from an earlier cell.
        reads = own.reads.union(
            *(body.reads - (own.sets if name in own.functions else set()) for name, body in called)
        )
        altered = (reads & streams).union(*(body.changes for _, body in called))
        in_place, shared = sharing.read(source, altered)
        changes = own.changes | altered | in_place
        changes -= modules - own.sets - own.configures - streams  # `plt.show()` leaves `plt` alone
        configures = own.configures & modules
        found.append(
            replace(own, reads=reads, changes=changes, shared=shared, configures=configures)
        )
    return found


def _reached(names: set[str], functions: dict[str, Names]) -> list[tuple[str, Names]]:
    """Return the functions among these names, and those that they call in their turn."""
    found = [name for name in names if name in functions]
    for name in found:  # the list grows as it is read
        found += [new for new in functions[name].reads if new in functions and new not in found]
    return [(name, functions[name]) for name in found]
