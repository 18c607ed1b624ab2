"""A task or its working: paragraphs, tables and sketches, written out as Markdown or HTML.

Mathematics is Unicode, as in √(x₁² + x₂²), so that it reads the same in a page, on an exam paper
and in a text file of feedback.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from html import escape
from numbers import Real
from typing import Any, Protocol

from lecture_ml.answers.result import prose_html


class Exhibit(Protocol):
    """A part that is not a paragraph."""

    def markdown(self) -> str: ...
    def html(self) -> str: ...


Part = str | Exhibit


def written(value: Any, places: int = 3) -> str:
    """Write a number as a person would, and a list or a point likewise.

    >>> written([2.0, -1 / 3, 0.0625, (1, -2)])
    '2, −0.333, 0.063, (1, −2)'
    """
    value = sorted(value) if isinstance(value, set) else value
    if isinstance(value, list | tuple):
        items = ", ".join(written(item, places) for item in value)
        return f"({items})" if isinstance(value, tuple) else items
    if not isinstance(value, Real):
        return str(value)
    # Cut to nine places first, so that the last bit of a float cannot decide how a half rounds.
    rounded = Decimal(f"{float(value):.9f}").quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    return f"{rounded.normalize() + 0:f}".replace("-", "−")


def factor(value: Any, places: int = 3) -> str:
    """Write a number that follows a sign or is squared: in brackets, if it is negative.

    >>> f"2 × {factor(-3)} + {factor(4)}"
    '2 × (−3) + 4'
    """
    text = written(value, places)
    return f"({text})" if text.startswith("−") else text


@dataclass(frozen=True)
class Table:
    """Headings and rows. Keep to seven narrow columns, which fit a phone."""

    headings: Sequence[Any]
    rows: Sequence[Sequence[Any]]

    def markdown(self) -> str:
        """Return it with its columns lined up, so that it also reads as plain text."""
        cells = [list(map(written, row)) for row in (self.headings, *self.rows)]
        widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
        cells.insert(1, ["-" * width for width in widths])
        return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells)

    def html(self) -> str:
        """Return it as a table."""
        names = [escape(written(cell)) for cell in self.headings]
        head = "".join(f"<th>{name}</th>" if name else "<td></td>" for name in names)
        rows = ("".join(f"<td>{escape(written(cell))}</td>" for cell in row) for row in self.rows)
        body = "".join(f"<tr>{row}</tr>" for row in rows)
        return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


@dataclass(frozen=True)
class Options:
    """Sentences that are numbered from 1."""

    texts: Sequence[str]

    def markdown(self) -> str:
        """Return them as a numbered list."""
        return "\n".join(f"{i}. {' '.join(text.split())}" for i, text in enumerate(self.texts, 1))

    def html(self) -> str:
        """Return them as a numbered list."""
        items = "".join(f"<li>{prose_html(' '.join(text.split()))}</li>" for text in self.texts)
        return f'<ol type="1">{items}</ol>'


class Passage(str):
    """Parts as one Markdown text. ``html`` is the same for a page, and a notebook shows that."""

    html: str

    @classmethod
    def of(cls, parts: Iterable[Part]) -> "Passage":
        """Join the parts. A paragraph's own line breaks and indentation do not count."""
        tidy = [" ".join(part.split()) if isinstance(part, str) else part for part in parts]
        passage = cls("\n\n".join(p if isinstance(p, str) else p.markdown() for p in tidy))
        passage.html = "".join(
            f"<p>{prose_html(p)}</p>" if isinstance(p, str) else p.html() for p in tidy
        )
        return passage

    def _repr_html_(self) -> str:
        return f'<div class="tex2jax_ignore mathjax_ignore">{self.html}</div>'
