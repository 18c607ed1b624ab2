"""Give columns their roles: those that the caller asked for, or those of the first file."""

from copy import deepcopy
from typing import Any

from lecture_ml.datasets.table.header import bare
from lecture_ml.datasets.table.layout import Table
from lecture_ml.datasets.table.numbers import MISSING
from lecture_ml.datasets.table.recipe import Recipe
from lecture_ml.datasets.table.wording import listed


def as_asked(table: Table, recipe: Recipe, asked: dict[str, list[Any]], notes: list[str]) -> None:
    """Record the columns named by ``ignore``, ``numbers``, ``categories`` and ``identifier``."""
    for role, names in asked.items():
        for name in map(table.name_of, names):
            if name == recipe.target and role in ("ignore", "identifier"):
                raise ValueError(f"{name!r} is the target, so it cannot be in {role}.")
            if role == "identifier":
                recipe.offer_identifier(name, is_sure=True)
                role = "ignore"
            if (other := recipe.roles.setdefault(name, role)) != role:
                raise ValueError(f"{name!r} is in both {other} and {role}. Choose one.")
    ignored = (name for name, role in recipe.roles.items() if role == "ignore")
    notes.extend(f"Left out {name!r}, as asked." for name in ignored)


def as_before(table: Table, recipe: Recipe, first: Recipe, needed: list[str]) -> None:
    """Find the first file's columns in this table, and give them the same names and roles."""
    if first.unnamed is not None:
        _name_by_position(table, first.unnamed, first.target, needed)
    exact = {column.name: column for column in table.columns if column.name}
    alike = {bare(name): column for name, column in exact.items()}
    optional = [name for name in (first.target, first.identifier) if name]
    found = {name: exact.get(name) or alike.get(bare(name)) for name in needed + optional}
    if absent := [name for name in needed if not found[name]]:
        raise ValueError(
            f"The model needs {listed(absent, 20)}, which {recipe.path.name} does not have. "
            f"Its columns are: {listed(exact, 100)}. Add or rename what is missing. "
            f"{table.doubt}".strip()
        )
    for name, column in found.items():
        if column and f"{column.name} #2" in exact and f"{name} #2" not in first.sources.values():
            table.find(name)  # an error, as it could be either
        if column:
            column.name = name
    recipe.is_first, recipe.shown_decimal = False, first.decimal or first.shown_decimal
    recipe.units, recipe.categories = deepcopy(first.units), deepcopy(first.categories)
    recipe.identifier = first.identifier if found.get(first.identifier or "") else None
    answers = found.get(first.target or "")
    has_answers = answers and answers.sample(MISSING | recipe.marks)
    recipe.target = first.target if has_answers else None
    recipe.roles = {column.name: "ignore" for column in table.columns}
    for name in needed + [recipe.target] if recipe.target else needed:
        words = "categories" if first.roles.get(name) == "categories" else "words"
        recipe.roles[name] = words if name in first.categories else "numbers"


def _name_by_position(table: Table, names: list[str], target: Any, needed: list[str]) -> None:
    if set(needed) <= {column.name for column in table.columns if column.heading}:
        return
    if len(table.columns) == len(names) - 1 and target:
        names = [name for name in names if name != target]
    if len(table.columns) != len(names):
        raise ValueError(
            f"The first file has {len(names)} columns and no header, and this one has "
            f"{len(table.columns)}. Give it the same columns, with or without the target."
        )
    for column, name in zip(table.columns, names):
        column.name = name
