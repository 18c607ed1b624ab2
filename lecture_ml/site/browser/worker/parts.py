"""Cut a chapter's cells into parts, and work out which version of each variable a part must see.

Each import and definition at the top of a cell is a part, and the rest of the cell is one more.
So a cell that only uses another's function does not wait for that cell's slow calculation.
"""

import ast
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from lecture_ml.checking.cells import parsed, runnable, syntax_error
from lecture_ml.checking.names import Names
from lecture_ml.checking.needs import effects

_QUICK = ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef
Versions = dict[str, int]  # two values with one version were made in the same way


class Part(NamedTuple):
    """Some statements of a cell, and the state of the variables if the chapter is run in order."""

    cell: int
    statements: list[ast.stmt]
    text: str
    names: Names
    before: Versions
    after: Versions
    makers: dict[str, tuple[int, ...]]  # the earlier parts that gave each variable its value


def parts_of(sources: Sequence[str]) -> list[Part]:
    """Return the parts of these cells, in order."""
    pieces = [(cell, *piece) for cell, source in enumerate(sources) for piece in _cut(source)]
    touched = effects([text for _, _, text in pieces])
    everything = {name for names in touched for name in names.reads}
    versions: Versions = {}
    makers: dict[str, tuple[int, ...]] = {}
    parts = []
    for place, ((cell, statements, text), names) in enumerate(zip(pieces, touched)):
        if names.sets_anything:
            names = replace(names, changes=names.changes | everything)
        known = (names.reads | names.changes) & versions.keys()
        before = {name: versions[name] for name in known}
        recipe = text, frozenset((name, before.get(name)) for name in names.reads)
        kept = {name: before[name] for name in known - names.sets}
        after = {name: hash((recipe, kept.get(name))) for name in names.changes}
        earlier = {name: makers[name] for name in known}
        parts.append(Part(cell, statements, text, names, before, after, earlier))
        versions |= after
        makers |= {name: (*(makers[name] if name in kept else ()), place) for name in after}
    return parts


def cells_needed(sources: Sequence[str]) -> list[set[int]]:
    """Return, for each cell, the earlier cells on which its output may depend.

    >>> cells_needed(["a = 1", "b = 2", "c = a", "print(c)"])
    [set(), set(), {0}, {0, 2}]
    """
    needed: list[set[int]] = [set() for _ in sources]
    of_parts: list[set[int]] = []
    for part in parts_of(sources):
        makers = [place for name in part.names.reads for place in part.makers.get(name, ())]
        of_parts.append({part.cell}.union(*(of_parts[place] for place in makers)))
        needed[part.cell] |= of_parts[-1] - {part.cell}
    return needed


@lru_cache(maxsize=256)
def _cut(source: str) -> list[tuple[list[ast.stmt], str]]:
    if syntax_error(runnable(source)):
        return [([], source)]
    statements = [each for statement in parsed(source).body for each in _one_by_one(statement)]
    quick = list(takewhile(lambda statement: isinstance(statement, _QUICK), statements))
    groups = [*([statement] for statement in quick), statements[len(quick) :]]
    return [(group, "\n".join(map(ast.unparse, group))) for group in groups]


def _one_by_one(statement: ast.stmt) -> list[ast.stmt]:
    """``from lecture_ml import KMeans, plots`` must give KMeans even where plots cannot be had."""
    if not isinstance(statement, ast.ImportFrom):
        return [statement]
    alone = (ast.ImportFrom(statement.module, [name], statement.level) for name in statement.names)
    return [ast.copy_location(each, statement) for each in alone]
