"""Recognise columns that would mislead a model: identifiers, dates, names and mostly empty ones.

Each function says why a column is left out and how to keep it, or returns None.
"""

import re
from typing import Any

import numpy as np
import pandas as pd

from lecture_ml.datasets.table.column import Column
from lecture_ml.datasets.table.recipe import Recipe
from lecture_ml.datasets.table.wording import listed

MOST_CATEGORIES = 20

_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = re.compile(
    r"([a-z]{3,9},? )?(\d{4}([-/.])\d\d?\3\d\d?|\d\d?([-/.]) ?\d\d?\4 ?(\d\d){1,2}"
    rf"|(19|20)\d\d-[01]\d|\d\d?/(19|20)\d\d|\d\d?:\d\d|\d\d?(st|nd|rd|th|\.)?[ -]?{_MONTH}"
    rf"|{_MONTH}[ -]\d+)(?![\da-su-z]).*",
    re.IGNORECASE,
)
_DATE_NAME = re.compile(r"(.*[ _.-])?(date|timestamp)|date[ _.-].*")
_SOMEONE = (
    "customer|client|user|student|patient|passenger|employee|subject|respondent|participant"
    "|person|speaker"
)
_IDENTIFIER_NAME = re.compile(
    r"(.*[ _.-])?(id|uuid|identifier|zip|zip ?code|post ?code|phone)|id[ _.-].*|unnamed: [01]"
    rf"|({_SOMEONE}|sample|order|product|row|serial|case|record)"
    r"([ _.-]code)?[ _.-]?(id|no\.?|number)"
    r"|index|row|rownames|#"
)


def by_its_look(column: Column, sample: list[str], is_numeric: bool, recipe: Recipe) -> str | None:
    """Judge by the heading and a sample of the cells, before the whole column is read."""
    name, such = column.name, f"such as {listed(sample[:1])}"
    keep = f"(to keep it, pass {'numbers' if is_numeric else 'categories'}=[{name!r}])"
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", column.heading).lower()  # as in RespondentID
    names = [name, spaced] if len(set(sample)) > min(2, len(sample) - 1) else []  # not "has phone"
    if 2 * sum(bool(_DATE.fullmatch(text)) for text in sample[::5]) > len(sample[::5]):
        return f"dates or times, {such}"
    if is_numeric and any(map(_DATE_NAME.fullmatch, names)):
        return f"dates or times, {such} {keep}"
    has_fractions = is_numeric and re.search(r"[.,·]0*[1-9]", " ".join(sample))
    names_people = re.fullmatch(rf"({_SOMEONE})([ _.-]?name)?", name) and len(set(sample)) > 7
    if (
        sample
        and not has_fractions
        and (names_people or any(map(_IDENTIFIER_NAME.fullmatch, names)))
    ):
        if not re.search("zip|post|phone", name):
            recipe.offer_identifier(name, is_sure=True)
        return f"{sum(map(bool, column.cells()))} identifiers, {such} {keep}"
    if is_numeric:
        return None
    different = len({" ".join(text.casefold().split()).rstrip(".") for text in sample})
    if different > MOST_CATEGORIES:
        if different == len(sample) and max(map(len, sample)) <= 100:
            recipe.offer_identifier(name, is_sure=False)
        return f"over {MOST_CATEGORIES} different texts, {such}, too many for categories {keep}"
    return None


def by_its_values(
    column: Column, values: Any, is_first: bool, recipe: Recipe, notes: list[str]
) -> str | None:
    """Judge a column that has been read. A table numbers its rows in the first column."""
    name, n, is_numeric = column.name, len(values), isinstance(values, np.ndarray)
    keep = f"(to keep it, pass {'numbers' if is_numeric else 'categories'}=[{name!r}])"
    if not (present := n - pd.isna(values).sum()):
        return f"all {n} of its values are missing"
    if 2 * present < n:
        return f"{n - present} of its {n} values are missing {keep}"
    if not is_numeric:
        different, such = len(values.categories), f"such as {listed(values.categories[:1])}"
        if different <= min(MOST_CATEGORIES, max(3, n / 2)) and not different == present > 2:
            return None
        if different == n:
            recipe.offer_identifier(name, is_sure=False)
        return f"{different} different texts in {n} rows, {such}, too many for categories {keep}"
    start = values[:1000][~np.isnan(values[:1000])]
    if len(start) < 3 or np.any(start % 1) or len(set(start)) < 0.85 * len(start):
        return None
    steps, is_long = np.diff(start), start.min() >= 10_000
    if is_first and n >= 5 and start[0] in (0, 1) and np.all(steps == 1):
        recipe.offer_identifier(name, is_sure=True)
        return f"it only numbers the {n} rows {keep}"
    is_serial = is_first and np.mean(steps > 0) > 0.8 and (is_long or n >= 20)
    if is_serial and is_long and not column.heading:
        recipe.offer_identifier(name, is_sure=True)
        return f"long rising whole numbers, such as {start[0]:.0f}, look like identifiers {keep}"
    is_year = start.min() >= 1500 and start.max() <= 2100
    if (
        (is_serial and not is_year)
        or (is_first and start.min() >= 100_000)
        or (n >= 5 and re.search(r"(id|[ _.]no\.?|number|code)$", name))
    ):
        notes.append(
            f"Kept {name!r}, whose whole numbers hardly repeat. If they only identify the rows, "
            f"pass identifier={name!r}."
        )
    return None
