"""Step 4: read each column as numbers or as categories, or leave it out.

The rule: a column is numbers if most of its cells are, with the file's one decimal mark. A rare
exception is a slip, and an error. If exceptions are common, the column is text after all.
"""

import csv
import io
import re
import unicodedata
from collections import Counter
from typing import Any

import numpy as np
import pandas as pd

from lecture_ml.core.progress import progress
from lecture_ml.core.types import Array
from lecture_ml.datasets.table import unusable
from lecture_ml.datasets.table.column import Column
from lecture_ml.datasets.table.layout import Table
from lecture_ml.datasets.table.numbers import (
    MISSING,
    MISSING_NUMBER,
    SURE_POINT,
    Readings,
    as_number,
    split_unit,
)
from lecture_ml.datasets.table.recipe import Recipe
from lecture_ml.datasets.table.wording import listed, rows

# These are written with a decimal point, so the comma of £1,200 marks thousands.
POINT_CURRENCIES = {"£", "$", "¥", "₹"}


def read_columns(table: Table, recipe: Recipe, notes: list[str]) -> dict[str, Any]:
    """Return the usable columns as floats, with NaN for a gap, or as pandas categoricals."""
    gaps = MISSING_NUMBER | recipe.marks
    columns = [c for c in table.columns if c.name and recipe.roles.get(c.name) != "ignore"]
    several = sum(column.name != recipe.target for column in columns) > 1
    first = next(column for column in table.columns if column.name) if several else None
    numeric, kept = dict[str, Readings](), []
    for column in columns:
        role, sample = recipe.role(column.name), column.sample(gaps)
        readings = Readings(sample)
        is_numeric = role == "numbers" or (role in (None, "target") and readings.mostly_numbers)
        if role is None and set(sample) == {"1"} and "\n\n" in column.text:
            is_numeric = not set(column.cells()) <= {"1", ""}  # if not, it is a tick box
        if role is None and (why := unusable.by_its_look(column, sample, is_numeric, recipe)):
            notes.append(f"Left out {column.name!r}: {why}.")
            continue
        if is_numeric and not readings.votes and re.search("[.,]", column.text):
            readings = Readings(sample + column.sample(gaps, ".*[.,].*"))
        numeric |= {column.name: readings} if is_numeric else {}
        kept.append(column)

    voters = [r for r in numeric.values() if not (r.may_be_choices and recipe.separator == ",")]
    votes = Counter(mark for readings in voters if (mark := _elected(readings.votes)))
    # Where commas separate the cells, "1,2" beside 1.5 is a list, however many there are.
    shown = "." if votes["."] and recipe.separator == "," else _elected(votes)
    recipe.shown_decimal = shown or recipe.shown_decimal
    typed = {}
    for column in progress(kept, "Reading columns"):
        name, values = column.name, None
        if name in numeric:
            values = _numbers(column, table.rows, numeric[name], recipe, notes)
        if values is None:
            values = _categories(column, recipe, notes)
        free = recipe.role(name) is None
        if free and (why := unusable.by_its_values(column, values, column is first, recipe, notes)):
            notes.append(f"Left out {name!r}: {why}.")
        else:
            typed[name] = values
    return typed


def _elected(votes: Counter[str]) -> str | None:
    return None if not votes else "." if votes["."] >= votes[","] else ","


def _decimal(column: Column, numbers: Array, readings: Readings, recipe: Recipe) -> str:
    """The mark that was given, or that the file shows. A column that must be numbers has a say."""
    name, role = column.name, recipe.role(column.name)
    has_say = role == "numbers" or (role and not readings.may_be_choices)
    own = _elected(readings.votes) if has_say else None
    if mark := recipe.decimal or own or recipe.shown_decimal:
        return mark
    if readings.may_be_choices:
        raise ValueError(
            f"In column {name!r}, {next(text for text in readings.values if ',' in text)!r} could "
            'be a number with a decimal comma, or a list of two choices. Pass decimal="," if it is '
            f"a number, or categories=[{name!r}] if it is a list."
        )
    # Semicolons, or numbers kept as text in a workbook, hint that a point may mark thousands.
    text, hinted = readings.doubtful, recipe.separator in (";", None)
    if text is None or (readings.unit in POINT_CURRENCIES and recipe.separator != ";"):
        return "."
    if "," not in text and not hinted:
        return "."
    point, comma = readings.values[text].values()
    row = numbers[column.text.count("\n", 0, column.text.index(f"\n{text}\n"))]
    raise ValueError(
        f"Row {row}, column {name!r}: {text!r} could be {point:g} or {comma:g}. "
        'Pass decimal="." for the first, or decimal="," for the second.'
    )


def _numbers(
    column: Column, numbers: Array, readings: Readings, recipe: Recipe, notes: list[str]
) -> Array | None:
    name, unit, mark = column.name, readings.unit, _decimal(column, numbers, readings, recipe)
    gaps = MISSING_NUMBER | recipe.marks
    values = np.concatenate([_parse(part, mark, unit, gaps) for part in column.parts()])
    good = {text: x[mark] for text, x in readings.values.items() if mark in x}
    if (is_stray := np.isinf(values)).any():
        strays = [cell for cell, stray in zip(column.cells(), is_stray.tolist()) if stray]
        if recipe.role(name) is None and _is_text(strays, values[np.isfinite(values)]):
            notes.append(
                f"Read {name!r} as text, as it has {listed(dict.fromkeys(strays), 3)}, which this "
                f"file would not write for numbers. If it is numbers, pass numbers=[{name!r}]."
            )
            return None
        where, stray = numbers[is_stray], listed(strays[:1])
        like = f" like {next(iter(good))!r}".replace(SURE_POINT, ".") if good else ""
        others = f" There is more of this in {rows(where[1:])}." if len(where) > 1 else ""
        or_ignore = "" if name == recipe.target else f" or ignore=[{name!r}]"
        if recipe.is_first:
            others += f" If the column is not numbers, pass categories=[{name!r}]{or_ignore}."
        raise ValueError(
            f"Row {where[0]}, column {name!r}: {stray} is not a number{like}. Correct the "
            f"cell, or pass missing=[{stray}] if it means no value.{others}"
        )
    if good and (before := recipe.units.setdefault(name, unit)) != unit:
        change = f"{name!r} has the unit {unit!r} here, and {before!r} in the first file."
        if before and unit:
            raise ValueError(f"{change} Convert one to the other.")
        notes.append(f"{change} Check that the numbers are on the same scale.")
    is_usual = mark == "," and recipe.separator not in (",", None)
    surprising = r"\d,\d" if mark == "." else r"\d\.\d" if is_usual else "[.,]"
    changed = next(iter(good), None) if unit else readings.doubtful if mark == "," else None
    if text := next(filter(re.compile(surprising).search, good), changed):
        notes.append(f"In {name!r}, read {text!r} as {good[text]:.15g}, and the rest likewise.")
    return np.where(np.isin(values, recipe.codes), np.nan, values) if recipe.codes else values


def _parse(part: str, decimal: str, unit: str, gaps: set[str]) -> Array:
    """Read a cell from each line: NaN for a gap, and infinity for one that is no number."""
    if not unit:  # pandas reads plain numbers many times faster
        plain = pd.read_csv(
            io.BytesIO(b"cells\n" + part.replace(decimal, ".").encode()),
            sep="\x1f",
            quoting=csv.QUOTE_NONE,
            skip_blank_lines=False,
            keep_default_na=False,
            na_values=["", "NA", "NaN", "nan", "?", "N/A", "n/a", "NULL", "null", "-", "."],
            low_memory=False,
        )["cells"].to_numpy()
        whole = len(plain) == part.count("\n") and not (decimal == "," and "." in part)
        if whole and plain.dtype.kind in "if":
            return plain.astype(float)

    def read(text: str) -> float:
        if text.lower() in gaps:
            return np.nan
        digits, its_unit = split_unit(text)
        number = as_number(digits, decimal) if its_unit == unit else None
        return np.inf if number is None else number

    cells = part[:-1].split("\n")
    return np.fromiter(map({text: read(text) for text in set(cells)}.get, cells), float)


def _is_text(strays: list[str], numbers: Array) -> bool:
    """Whether the exceptions are common, and are codes, such as PC 17, or levels, such as more."""
    codes = sum(bool(re.search(r"\d", text)) for text in strays)
    common = 20 * len(strays) > len(numbers)
    if len(strays) == 1:
        return common and bool(re.search(r"\d[A-Z]{2}|^[A-Z].*\d", strays[0]))
    return common and (2 * codes > len(strays) or 2 * len(set(numbers)) < min(len(numbers), 12))


def _categories(column: Column, recipe: Recipe, notes: list[str]) -> pd.Categorical:
    """Merge "Yes" and "yes" under the commoner spelling, or under that of the first file."""
    name, exact = column.name, recipe.role(column.name) == "categories"
    texts, codes = column.coded()
    known = recipe.categories.get(name, ())
    gaps = recipe.marks | ({""} if exact else MISSING)
    present = {text for text in texts if text in known or text.lower() not in gaps}
    present -= {t for t in present if recipe.codes and as_number(t, ".") in recipe.codes}
    words = {text if exact else _key(text) for text in present}
    is_tick_box = len(words) == 1 and set(texts) - present == {""} and "" not in recipe.marks
    is_remark = recipe.unnamed is None and not column.heading  # the other columns have headings
    if is_tick_box and not is_remark and recipe.is_first and name != recipe.target:
        present.add("")  # an empty cell means "not ticked", and is no gap
    if "NA" in texts and "NA" not in present and "na" not in recipe.marks and present:
        if recipe.is_first and all(re.fullmatch("[A-Z]{2}", text) for text in present):
            present.add("NA")
            notes.append(f"In {name!r}, 'NA' is a category. If not, pass missing=['NA'].")
        elif recipe.is_first and len(present) <= unusable.MOST_CATEGORIES:
            notes.append(f"In {name!r}, 'NA' is a gap. If not, pass categories=[{name!r}].")
    usual, spelling, merged = {_key(text): text for text in known}, {}, dict[str, str]()
    for text in (texts[i] for i in np.argsort(-np.bincount(codes), kind="stable")):
        if text in present:
            tidy = written = re.sub(rf"(?<=\d){SURE_POINT}(?=\d)", ".", text)
            if not exact:
                tidy = " ".join(unicodedata.normalize("NFC", written).split())
                tidy = usual.setdefault(_key(tidy), tidy)
            spelling[text] = tidy
            merged |= {written: tidy} if tidy != written else {}
    values = sorted(set(spelling.values()), key=lambda value: (value.casefold(), value))
    if merged and (recipe.role(name) or len(values) <= unusable.MOST_CATEGORIES):
        advice = f" If they differ, pass categories=[{name!r}]." if recipe.is_first else ""
        notes.append(f"In {name!r}, read {listed(merged)} as {listed(merged.values())}.{advice}")
    place = {value: i for i, value in enumerate(values)}
    places = np.array([place[spelling[text]] if text in present else -1 for text in texts])
    return pd.Categorical.from_codes(places[codes], pd.Index(values, dtype=object))


def _key(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().rstrip(".")
