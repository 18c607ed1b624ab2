"""What a cell does with variables, as far as its text can tell. Nothing is run."""

import ast
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from lecture_ml.checking.cells import bound, parsed, runnable, syntax_error

# Methods that change their object, even when the call's value is used.
_CHANGING = re.compile(r"(partial_)?fit(_\w+)?|set_params|pop|setdefault|send")
# Functions of NumPy, Python and lecture_ml that change their first argument.
_CHANGES_FIRST = re.compile(r"shuffle|fill_diagonal|copyto|at|next|train|load_weights")
_MAKES_STREAM = ("default_rng", "RandomState", "Random", "steps", "iter")  # using one changes it
_SETTING = re.compile(r"seed|set_?\w+|use|\w+warnings")  # functions that change their module
_DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda
_COMPREHENSIONS = ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp
_LOOKS_SET = re.compile(r"^(?:def +|class +)?(\w+) *[(=]", re.MULTILINE)


@dataclass
class Names:
    """The variables that some code touches."""

    reads: set[str] = field(default_factory=set)  # those that it needs from outside
    loads: set[str] = field(default_factory=set)  # all that it reads, its own too
    sets: set[str] = field(default_factory=set)  # those that it is sure to replace
    changes: set[str] = field(default_factory=set)  # those that it may replace, or alter in place
    streams: set[str] = field(default_factory=set)  # those that it sets to a random generator
    modules: set[str] = field(default_factory=set)  # those that it sets with `import`
    configures: set[str] = field(default_factory=set)  # as `np.set_printoptions(...)` does to np
    functions: dict[str, "Names"] = field(default_factory=dict)  # what a call of each would touch
    shared: set[str] = field(default_factory=set)  # those whose changed value has several names
    sets_anything: bool = False  # as `from numpy import *` does


@lru_cache(maxsize=512)
def names_in(source: str) -> Names:
    """Read one cell. The result is shared between callers, so do not change it.

    >>> names = names_in("total = sum(row for row in rows); model.fit(total)")
    >>> sorted(names.reads), names.sets, sorted(names.changes)
    (['model', 'rows', 'sum'], {'total'}, ['model', 'total'])
    """
    if syntax_error(runnable(source)):  # once it is corrected, it will set these
        return Names(changes=set(_LOOKS_SET.findall(source)))
    names = Names(changes=set(bound(source)))
    with suppress(RecursionError):  # code that is nested too deeply is read only so far
        _read_statements(parsed(source).body, names)
    return names


def _read_statements(statements: list[ast.stmt], names: Names) -> None:
    for statement in statements:
        names.reads |= _reads(statement, set(names.sets))
        names.sets |= _sets(statement)
        for node in _outside_functions(statement):
            names.changes |= alters(node)
            _note(node, names)


def _reads(node: ast.AST, known: set[str]) -> set[str]:
    """Return the names that are read before they are set. Those that are set join ``known``."""
    match node:
        case ast.Name(id=name, ctx=ast.Store()):
            known.add(name)
            return set()
        case ast.Name(id=name):
            return {name} - known
        case ast.AugAssign(target=ast.Name(id=name), value=value):
            return ({name} - known) | _reads(value, known)
        case ast.Assign(value=value) | ast.For(iter=value) | ast.comprehension(iter=value):
            parts = [value, *(part for part in ast.iter_child_nodes(node) if part is not value)]
        case ast.If(test=test, body=body, orelse=orelse):  # either branch may be the one that runs
            reads = _reads(test, known)
            return reads | _read_in_turn(body, set(known)) | _read_in_turn(orelse, set(known))
        case ast.Call(
            func=ast.Attribute(value=ast.Name(id="exercises"), attr="check"),
            args=[ast.Constant(value=str(answer))],
        ):
            return {"exercises", answer} - known
        case _ if isinstance(node, _COMPREHENSIONS):
            return _read_in_turn([*node.generators, *ast.iter_child_nodes(node)], set(known))
        case ast.ClassDef():
            return _when_called(node).reads - known
        case ast.FunctionDef() | ast.AsyncFunctionDef():  # its body is read when it is called
            parts = [*node.decorator_list, *node.args.defaults]
        case ast.Lambda():
            return _when_called(node).reads - known
        case _:
            parts = list(ast.iter_child_nodes(node))
    reads = _read_in_turn(parts, known)
    known |= _sets(node)
    return reads


def _read_in_turn(nodes: Iterable[ast.AST], known: set[str]) -> set[str]:
    return {name for node in nodes for name in _reads(node, known)}


def _sets(node: ast.AST) -> set[str]:
    """Return the names that a statement is sure to set, unless it fails."""
    match node:
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
            return {name}
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            return {(alias.asname or alias.name).partition(".")[0] for alias in aliases}
        case ast.Assign(targets=targets):
            return {name for target in targets for name in named(target, ast.Store)}
        case ast.AnnAssign(target=target, value=value) if value:
            return named(target, ast.Store)
    return set()


def alters(node: ast.AST) -> set[str]:
    """Return the variable that this piece of code alters in place, if there is one."""
    match node:
        case ast.Attribute(ctx=ctx) | ast.Subscript(ctx=ctx) if not isinstance(ctx, ast.Load):
            return _owner(node)  # x[0] = 1
        case ast.Name(id=name, ctx=ast.Del()) | ast.keyword(arg="out", value=ast.Name(id=name)):
            return {name}
        case ast.Call(func=ast.Attribute(attr=name) | ast.Name(id=name), args=[first, *_]) if (
            _CHANGES_FIRST.fullmatch(name)
        ):
            return _owner(first)
        case ast.Expr(value=ast.Call(func=ast.Attribute() as method)):
            return _owner(method)  # x.append(1), whose value is not used
        case ast.Call(func=ast.Attribute(attr=name) as method) if _CHANGING.fullmatch(name):
            return _owner(method)
    return set()


def _note(node: ast.AST, names: Names) -> None:
    match node:
        case ast.Name(id=name, ctx=ast.Load()):
            names.loads.add(name)
        case ast.Lambda():  # it is most often called at once
            names.loads |= _when_called(node).reads
        case ast.Call(func=ast.Attribute(attr=name) as function) if _SETTING.fullmatch(name):
            names.configures |= _owner(function)
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
            names.functions[name] = _when_called(node)
        case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda() as function):
            names.functions[name] = _when_called(function)
        case ast.Assign(value=ast.Call(func=maker)):
            if ast.unparse(maker).endswith(_MAKES_STREAM):
                names.streams |= _sets(node)
        case ast.ImportFrom(names=[ast.alias(name="*")]):
            names.sets_anything = True
        case ast.Import() | ast.ImportFrom():
            names.modules |= _sets(node)


def _when_called(function: ast.AST) -> Names:
    """Return the variables outside a function or a class that its body touches."""
    nodes = list(ast.walk(function))
    shared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    own = named(function, ast.Store) | {node.arg for node in nodes if isinstance(node, ast.arg)}
    own = own.union(*map(_sets, nodes)) - shared
    altered = shared.union(*map(alters, nodes))
    return Names(reads=(named(function, ast.Load) | shared) - own, changes=altered - own)


def _outside_functions(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not isinstance(node, _DEFINITIONS):
        for child in ast.iter_child_nodes(node):
            yield from _outside_functions(child)


def named(node: ast.AST, context: type) -> set[str]:
    """Return the names that some code reads (``ast.Load``) or sets (``ast.Store``)."""
    names = (part for part in ast.walk(node) if isinstance(part, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, context)}


def _owner(node: ast.AST) -> set[str]:
    """Return the ``x`` of ``x.rows[0].append``."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return {node.id} if isinstance(node, ast.Name) else set()
