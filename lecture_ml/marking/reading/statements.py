"""Follow a notebook's statements one by one, as far as that can be done without running them.

When a statement is more than arithmetic, all that it could change is forgotten.
"""

import ast
import re
from collections.abc import Collection
from typing import Any, NamedTuple

from lecture_ml.answers import diagnoses
from lecture_ml.checking.cells import bound, defines, parsed, syntax_error
from lecture_ml.marking.reading.arithmetic import (
    BUILT_IN,
    MATHS,
    MODULES,
    NeedsRunningError,
    evaluate,
)

_SETS_ANYTHING = re.compile(r"import \*|magic\('run'|\b(exec|globals|locals|vars)\(|\bglobal ")
_WORDS = re.compile(r"[\[({]?[^\W\d_][\w, ]*[\])}]?")  # with their quotation marks forgotten


class Answer(NamedTuple):
    """A value, and the text that was typed for it. ``fault`` says why there is no value."""

    value: Any
    typed: str = ""
    fault: str = ""


class Reader:
    """``known`` has the variables whose values are certain, and ``ever_set`` all that cells set."""

    def __init__(self, names: Collection[str], ever_set: set[str]) -> None:
        self.names, self.ever_set = names, ever_set
        self.known: dict[str, Any] = BUILT_IN | dict.fromkeys(MODULES, MATHS)
        self.answers: dict[str, Answer | None] = {}
        self.in_functions: set[str] = set()  # the names that the student's own functions use
        self.anything_may_change = False

    def read(self, source: str) -> None:
        if error := syntax_error(source):
            for name in self.names:
                if defines(source, name):
                    self.answers[name] = Answer(None, fault=diagnoses.of_error(error))
            return
        self.lines = source.encode().splitlines()
        for statement in parsed(source).body:
            try:
                self._follow(statement)
            except NeedsRunningError:
                self._forget(statement)

    def _follow(self, statement: ast.stmt) -> None:
        match statement:
            case ast.Assign([ast.Name(name)], node) | ast.AnnAssign(ast.Name(name), value=node) if (
                node
            ):
                self._assign(name, node)
            case ast.Assign(targets, node):
                value = evaluate(node, self.known)
                for target in targets:
                    self._unpack(target, value)
            case ast.AugAssign(ast.Name(name), sign, node):
                self._set(name, evaluate(ast.BinOp(ast.Name(name), sign, node), self.known))
            case ast.Import(imported) if all(each.name in MODULES for each in imported):
                for each in imported:
                    self._set(each.asname or each.name, MATHS)
            case ast.ImportFrom(module, imported) if module in MODULES:
                for each in imported:
                    value = evaluate(ast.Name(each.name), MATHS)
                    self._set(each.asname or each.name, value)
            case ast.FunctionDef("check_form"):
                pass  # the homework's own, which only looks at an answer
            case ast.Expr(ast.Call(ast.Name("print" | "display" | "check_form")) as call):
                if any(
                    isinstance(part, ast.Call | ast.NamedExpr) for part in [*ast.walk(call)][1:]
                ):
                    for argument in [*call.args, *(keyword.value for keyword in call.keywords)]:
                        evaluate(argument, self.known)
            case ast.Expr(node):
                evaluate(node, self.known)
            case _:
                raise NeedsRunningError

    def _assign(self, name: str, node: ast.expr) -> None:
        typed, used = self._text(node), _names_in(node)
        are_variables = self.anything_may_change or not used.isdisjoint(self.ever_set)
        if name in self.names and used and not are_variables and _WORDS.fullmatch(typed):
            self._set(name, typed)
        else:
            self._set(name, evaluate(node, self.known), "" if used else typed)

    def _unpack(self, target: ast.expr, value: Any) -> None:
        match target, value:
            case ast.Name(name), _:
                self._set(name, value)
            case ast.Tuple(parts), [*items] if len(parts) == len(items):
                for part, item in zip(parts, items):
                    self._unpack(part, item)
            case _:
                raise NeedsRunningError

    def _set(self, name: str, value: Any, typed: str = "") -> None:
        self.known[name] = value
        if name in self.names and value is not ...:
            self.answers[name] = Answer(value, value if isinstance(value, str) else typed)

    def _forget(self, statement: ast.stmt) -> None:
        """Forget what a statement sets, and every list if it can reach one: lists can be shared."""
        text = self._text(statement)
        for part in ast.walk(statement):
            if isinstance(part, ast.FunctionDef | ast.Lambda):  # any later statement may call it
                self.in_functions |= _names_in(part)
        self.anything_may_change |= bool(_SETS_ANYTHING.search(text))
        lists = {name for name, value in self.known.items() if isinstance(value, list | set)}
        changed = set(bound(text))
        if isinstance(statement, ast.Delete):
            changed |= _names_in(statement)
        if lists & (_names_in(statement) | self.in_functions):
            changed |= lists
        if self.anything_may_change:
            changed |= {*self.known, *self.names}
        for name in changed:
            self.known.pop(name, None)
            if name in self.names:
                self.answers[name] = None

    def _text(self, node: ast.stmt | ast.expr) -> str:
        """``ast.get_source_segment`` would split the whole cell again for each statement."""
        lines = self.lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        return b"\n".join(lines)[node.col_offset :].decode()


def _names_in(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
