"""A few numbered lines of Python, for a student to follow by hand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any


@dataclass(frozen=True)
class Code:
    """Keep each line to 41 characters, which fit a phone and a paper in large print."""

    lines: Sequence[str]

    def with_line(self, number: int, text: str) -> "Code":
        """Return a copy in which one line has another text, with the same indentation."""
        old = self.lines[number - 1]
        new = old.removesuffix(old.lstrip()) + text
        return Code([*self.lines[: number - 1], new, *self.lines[number:]])

    def trace(self, given: Mapping[str, Any]) -> dict[str, list[float]]:
        """Run the lines, and return the numbers that each variable is set to, in turn.

        >>> Code(["for x in xs:", "    total = total + x"]).trace({"xs": [2, 5], "total": 0})
        {'x': [2, 5], 'total': [2, 7]}
        """
        history: dict[str, list[float]] = {}

        class Watched(dict[str, Any]):
            def __setitem__(self, name: str, value: Any) -> None:
                super().__setitem__(name, value)
                if isinstance(value, int | float):
                    history.setdefault(name, []).append(value)

        exec("\n".join(self.lines), {}, Watched(given))  # an author's lines, never a student's
        return history

    def markdown(self) -> str:
        """Return it as a fenced block."""
        return f"```text\n{self._numbered()}\n```"

    def html(self) -> str:
        """Return it as a block that keeps its indentation."""
        return f'<pre style="overflow-x:auto" tabindex="0">{escape(self._numbered())}</pre>'

    def _numbered(self) -> str:
        return "\n".join(f"{number}  {line}" for number, line in enumerate(self.lines, 1))
