"""A few numbered lines of Python, for a student to follow by hand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any


class Variables(dict[str, Any]):
    """A program's variables. ``history`` holds the numbers that each was set to, in turn."""

    def __init__(self, given: Mapping[str, Any]) -> None:
        super().__init__(given)
        self.history: dict[str, list[float]] = {}

    def __setitem__(self, name: str, value: Any) -> None:
        super().__setitem__(name, value)
        if isinstance(value, int | float):
            self.history.setdefault(name, []).append(value)


@dataclass(frozen=True)
class Code:
    """Keep each line to 41 characters, which fit a paper in large print. On a phone it scrolls."""

    lines: Sequence[str]

    def with_line(self, number: int, text: str) -> "Code":
        """Return a copy in which one line has another text, with the same indentation."""
        old = self.lines[number - 1]
        new = old.removesuffix(old.lstrip()) + text
        return Code([*self.lines[: number - 1], new, *self.lines[number:]])

    def run(self, given: Mapping[str, Any]) -> Variables:
        """Run the lines, starting from the given variables.

        >>> Code(["for x in xs:", "    total = total + x"]).run({"xs": [2, 5], "total": 0}).history
        {'x': [2, 5], 'total': [2, 7]}
        """
        variables = Variables(given)
        exec("\n".join(self.lines), {}, variables)  # an author's lines, never a student's
        return variables

    def markdown(self) -> str:
        """Return it as a fenced block."""
        return f"```text\n{self._numbered()}\n```"

    def html(self) -> str:
        """Return it as a block that keeps its indentation."""
        return f'<pre style="overflow-x:auto" tabindex="0">{escape(self._numbered())}</pre>'

    def _numbered(self) -> str:
        return "\n".join(f"{number}  {line}" for number, line in enumerate(self.lines, 1))
