"""Step 5: from columns of numbers and categories to the arrays X and y.

The rule: a category is a 0/1 feature, and of two categories one says it all.
"""

from typing import Any

import numpy as np
import pandas as pd

from lecture_ml.core.types import Array
from lecture_ml.datasets.table.limits import check_cells
from lecture_ml.datasets.table.recipe import Recipe
from lecture_ml.datasets.table.wording import listed, rows


def drop_partial_answers(typed: dict[str, Any], recipe: Recipe, notes: list[str]) -> None:
    """New rows are there to be predicted, so none is lost for want of an answer."""
    if recipe.target and (gaps := pd.isna(typed[recipe.target]).sum()):
        notes.append(
            f"{gaps} of the rows have no {recipe.target!r}, so the predictions cannot be scored."
        )
        del typed[recipe.target]
        recipe.target = None


def usable_rows(typed: dict[str, Any], numbers: Array, recipe: Recipe, notes: list[str]) -> Array:
    """Return a mask of the rows to keep: the complete ones, or all that have their target."""
    gaps = {name: gap for name, values in typed.items() if (gap := pd.isna(values)).any()}
    fatal = {n: gap for n, gap in gaps.items() if n == recipe.target or not recipe.keep_gaps}
    lost = np.any([np.zeros(len(numbers), bool), *fatal.values()], axis=0)

    def count(masks: dict[str, Array]) -> str:
        parts = [f"{mask.sum()} in {name!r}" for name, mask in masks.items() if mask.any()]
        more = f" and {len(parts) - 12} more columns" if len(parts) > 12 else ""
        return ", ".join(parts[:12]) + more

    advice = " To keep them, pass keep_gaps=True." if fatal.keys() - {recipe.target} else ""
    if recipe.target in gaps and gaps[recipe.target].all():
        raise ValueError(f"The target, {recipe.target!r}, has no value in any row.")
    if recipe.target in gaps and recipe.is_first:
        _refuse_a_tick_box(typed[recipe.target], recipe.target)
    if lost.all():
        raise ValueError(f"Every row has a missing value ({count(fatal)}).{advice}")
    if lost.any():
        notes.append(
            f"Left out {lost.sum()} of {len(lost)} rows for missing values: {count(fatal)} "
            f"({rows(numbers[lost])}).{advice}"
        )
    if (empty := _without_features(typed, recipe) & ~lost).any():
        if (lost := lost | empty).all():
            raise ValueError("No row has a value in any of the feature columns.")
        notes.append(f"Left out {rows(numbers[empty])}, where every feature is missing.")
    if kept := count({name: gap & ~lost for name, gap in gaps.items()}):
        notes.append(f"Kept the gaps, as NaN: {kept}.")
    return ~lost


def _refuse_a_tick_box(values: Any, name: str) -> None:
    """Leaving out the rows that are not ticked would leave one class, and nothing to learn."""
    gaps = pd.isna(values)
    if gaps.sum() > 1 and len(set(values[~gaps])) == 1:
        raise ValueError(
            f"The target, {name!r}, has only one value, and is empty in {gaps.sum()} rows. If an "
            'empty cell means "no", fill those cells in, with a word such as no, or with 0.'
        )


def _without_features(typed: dict[str, Any], recipe: Recipe) -> Array:
    """Filling every gap of a row would invent an example. A single feature's gaps are kept."""
    gaps = [pd.isna(values) for name, values in typed.items() if name != recipe.target]
    return np.all(gaps, axis=0) if len(gaps) > 1 else np.array(False)


def answers(values: Any, recipe: Recipe, notes: list[str]) -> Array:
    """Return the target as words, as whole numbers if it has no fractions, or as floats."""
    if isinstance(values, np.ndarray):
        whole = np.all((values == values.round()) & (abs(values) < 2**53))
        return values.astype(int) if whole else values
    name, values = str(recipe.target), values.remove_unused_categories()
    classes, counts = values.categories.tolist(), np.bincount(values.codes)
    if len(longest := max(classes, key=len)) > 200:  # an array pads every label to the longest
        raise ValueError(
            f"In column {name!r}, {listed([longest])} has {len(longest)} characters, too many "
            "for the name of a class. Is this the right target?"
        )
    known = recipe.categories.setdefault(name, tuple(classes))
    if new := sorted(set(classes) - set(known)):
        notes.append(f"In {name!r}, the first file has no class {listed(new)}.")
    elif recipe.is_first and counts.min() == 1 and counts.max() > 2:
        single = [label for label, count in zip(classes, counts) if count == 1]
        notes.append(f"In {name!r}, only one row has {listed(single)}. Check the spelling.")
    return np.array(classes)[values.codes]


def features(
    typed: dict[str, Any], numbers: Array, recipe: Recipe, notes: list[str]
) -> dict[str, Array]:
    """Return the features by name. A gap in a category is a gap in each of its features."""
    found: dict[str, Array] = {}
    for name, values in typed.items():
        made = {name: values}
        if not isinstance(values, np.ndarray):
            seen = values.remove_unused_categories().categories.tolist()
            known = recipe.categories.setdefault(name, tuple(seen))
            if len(known) < 2:
                notes.append(f"Left out {name!r}: no row says anything but {listed(known)}.")
                continue
            check_cells(len(numbers), len(found) + len(known))
            blank = np.where(values.isna(), np.nan, 0)
            kept = known[1:] if len(known) == 2 else known
            made = {f"{name}={value}": blank + (values == value) for value in kept}
            what = f"the 0/1 features {listed(made)}"
            if len(known) == 2:
                zero = repr(known[0]) if known[0] else "an empty cell"
                what = f"the 0/1 feature {listed(made)}, where 0 means {zero}"
            if recipe.is_first:
                notes.append(f"Turned {name!r} into {what}.")
            elif new := [value for value in seen if value not in known]:
                notes.append(
                    f"In {name!r}, {listed(new)} is new ({rows(numbers[values.isin(new)])}). "
                    f"It is 0 in {what}, so doubt those predictions."
                )
        if twice := found.keys() & made.keys():
            raise ValueError(f"Two features would be called {listed(twice)}. Rename a column.")
        found |= made
        recipe.sources |= dict.fromkeys(made, name)
    if not found:
        raise ValueError(
            " ".join(["No column is left to be a feature.", *notes])
            + ' If the columns were not told apart, pass their separator, as in separator=":".'
        )
    return found
