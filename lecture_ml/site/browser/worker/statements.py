"""Run a cell's statements one at a time, and pass over those that need an absent library."""

import ast
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from lecture_ml.answers.result import Result, Text
from lecture_ml.answers.running import FLAGS, attempt, quotable
from lecture_ml.checking.cells import runnable
from lecture_ml.checking.host import no_input
from lecture_ml.checking.needs import effects
from lecture_ml.site.browser.worker import extras
from lecture_ml.site.browser.worker.parts import Part

MOST_WARNINGS = 5  # of one cell


@dataclass
class Shown:
    """All that came of running a cell. It ``lacks`` the libraries that it had to do without."""

    printed: str = ""
    feedback: list[str] = field(default_factory=list)  # on an exercise, as HTML
    figures: list[dict[str, Any]] = field(default_factory=list)
    warned: list[tuple[type[Warning], str]] = field(default_factory=list)
    lacks: set[str] = field(default_factory=set)
    error: BaseException | None = None


class Interpreter:
    """Holds a chapter's variables, and knows which of them wait for a library."""

    def __init__(self) -> None:
        self.variables = {"__name__": "__main__", "input": no_input, "display": self._display}
        self.waiting: dict[str, str] = {}
        self.shown = Shown()

    def forget(self, names: Iterable[str]) -> None:
        """Delete these variables."""
        for name in names:
            self.variables.pop(name, None)
            self.waiting.pop(name, None)

    def run(self, part: Part, source: str, earlier: list[str]) -> Shown:
        """Run a part of the cell ``source``. ``earlier`` has the text of the parts before it."""
        shown = self.shown = Shown()
        run_and_catch = extras.catching_figures(shown.figures)(self._run)
        outcome = attempt(run_and_catch, part, runnable(source), earlier)
        shown.printed, shown.error = outcome.printed, outcome.error
        return shown

    def _run(self, part: Part, source: str, earlier: list[str]) -> None:
        filename = quotable(source)
        if not part.statements:
            compile(source, filename, "exec")  # for the sake of its SyntaxError, if it has one
        for category in (UserWarning, RuntimeWarning):
            warnings.simplefilter("always", category)
        warnings.filterwarnings("ignore", ".*non-interactive")  # of plt.show(); we do show it
        # attempt() puts all of this back.
        warnings.showwarning = self._warn  # type: ignore[assignment]
        for count, statement in enumerate(part.statements, start=1):
            try:
                if count == len(part.statements) and isinstance(statement, ast.Expr):
                    code = compile(ast.Expression(statement.value), filename, "eval", FLAGS)
                    value = eval(code, self.variables)
                    if value is not None and not source.rstrip().endswith(";"):
                        self._display(value)
                else:
                    code = compile(ast.Module([statement], []), filename, "exec", FLAGS)
                    exec(code, self.variables)
            except (ImportError, NameError) as error:
                if not (library := self._awaited(error)):
                    raise
                self._pass_over(part.statements[:count], earlier, library)

    def _awaited(self, error: ImportError | NameError) -> str:
        if isinstance(error, NameError):
            return self.waiting.get(error.name or "", "")
        return extras.wanted_by(error)

    def _pass_over(self, so_far: list[ast.stmt], earlier: list[str], library: str) -> None:
        """What the statement would have changed must wait too, or it would be silently wrong."""
        texts = list(map(ast.unparse, so_far))
        is_import = isinstance(so_far[-1], ast.Import | ast.ImportFrom)
        changes = effects(texts[-1:] if is_import else earlier + texts)[-1].changes
        self.forget(changes)
        self.waiting |= dict.fromkeys(changes, library)
        if not is_import:
            self.shown.lacks.add(library)

    def _warn(self, message: Warning | str, category: type[Warning], *place: Any) -> None:
        warned = self.shown.warned
        if (category, str(message)) not in warned and len(warned) < MOST_WARNINGS:
            warned.append((category, str(message)))

    def _display(self, *values: object) -> None:
        for value in values:
            if isinstance(value, Result):
                self.shown.feedback.append(value._repr_html_())
            else:
                print(value if isinstance(value, Text) else repr(value))
