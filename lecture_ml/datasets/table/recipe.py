"""What was asked and what was decided in reading a file, so that another can be read like it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lecture_ml.datasets.table.column import Column


@dataclass(frozen=True)
class Format:
    """What the caller said about how a file is stored."""

    separator: str | None = None
    encoding: str | None = None
    sheet: str | None = None


@dataclass
class Recipe:
    """The steps of ``read_table`` consult it and fill it in.

    A column's role is "ignore", "numbers", "categories" (exactly as written) or "words".
    """

    path: Path
    separator: str | None
    decimal: str | None  # as given
    keep_gaps: bool
    marks: set[str]  # further texts for a gap, in lower case
    codes: list[float]  # and numbers
    given: Format = Format()
    target: str | None = None
    identifier: str | None = None
    roles: dict[str, str] = field(default_factory=dict)
    is_first: bool = True  # False if it is read like another file
    shown_decimal: str | None = None
    unnamed: list[str] | None = None  # in a file with no header, the name given to each column
    units: dict[str, str] = field(default_factory=dict)
    categories: dict[str, tuple[str, ...]] = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)  # each feature's column
    identities: list[str] = field(default_factory=list)  # the columns that are sure to identify
    left_out: list[Column] = field(default_factory=list)  # one of these may put the rows in groups
    rows: Any = None  # the row in the file of each of their cells

    def role(self, name: str) -> str | None:
        """Return the column's role, or None if it is for the reader to decide."""
        return self.roles.get(name, "target" if name == self.target else None)

    def offer_identifier(self, name: str, is_sure: bool) -> None:
        """Take the first column that is sure to identify the rows, or else the first that may."""
        if self.identifier is None or (is_sure and not self.identities):
            self.identifier = name
        if is_sure:
            self.identities.append(name)
