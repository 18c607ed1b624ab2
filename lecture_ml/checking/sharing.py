"""Follow a change in place to every name that may share the changed value.

After ``row = table[0]``, a change to ``row`` is a change to ``table``. So is a call of a function
that changes its argument. This is read from the text, so in doubt a value counts as shared.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from lecture_ml.checking.cells import parsed
from lecture_ml.checking.names import alters, named

_CLASS = re.compile(r"[A-Z]\w*")
_KEEPS_ARGUMENTS = re.compile(r"[A-Z]\w*|make_pipeline|training_steps|asarray|list|tuple|dict|zip")
_GIVES_ITS_OWN = re.compile(r"fit|reshape|ravel|view|transpose|get|values|items|\w*parameters")


class Bind(NamedTuple):
    """A ``name`` gets a value, which may share memory with the values of the names it ``holds``."""

    name: str
    holds: set[str]
    uses: set[str]  # all the names from which it is worked out
    is_object: bool  # made by a class, as a Tensor or a layer is
    is_fixed: bool  # a number or a text, which nothing can change


class Alter(NamedTuple):
    """The values of some names change in place. A ``backward`` pass changes their sources too."""

    names: set[str]
    backward: bool = False


class Call(NamedTuple):
    """A function is called. ``arguments`` has the names that each position or keyword holds."""

    function: str
    arguments: dict[int | str, set[str]]


class Define(NamedTuple):
    """A function is defined."""

    function: str
    parameters: list[str]
    body: list["Event"]


Event = Bind | Alter | Call | Define


class Sharing:
    """Reads the cells of a notebook in turn, and remembers which names share which values."""

    def __init__(self, changing: dict[str, set[int | str]] | None = None) -> None:
        self.values: dict[str, set[object]] = {}  # a mark for each value that a name may hold
        self.sources: dict[str, set[str]] = {}
        self.objects: set[str] = set()
        self.changing = dict(changing or {})  # the arguments that each function changes

    def read(self, source: str, also_altered: Iterable[str] = ()) -> tuple[set[str], set[str]]:
        """Return the names whose values this cell changes in place, and those that share one."""
        changed = self._follow([*_events_in(source), Alter(set(also_altered))])
        holders = [{name for name in self.values if mark in self.values[name]} for mark in changed]
        return set().union(*holders), set().union(*(each for each in holders if len(each) > 1))

    def _follow(self, events: Iterable[Event]) -> set[object]:
        changed: set[object] = set()
        for event in events:
            match event:
                case Bind(name, holds, uses, is_object, is_fixed):
                    self.values[name] = set() if is_fixed else {object(), *self._marks(holds)}
                    self.sources[name] = self._with_sources(uses)
                    self.objects = self.objects | {name} if is_object else self.objects - {name}
                case Alter(names, backward):
                    reached = self._with_sources(names) & self.objects if backward else set()
                    changed |= self._marks(names | reached)
                case Call(function, arguments):
                    self.objects.add(function)  # a variable that can be called is a network
                    for key in self.changing.get(function, set()) & arguments.keys():
                        changed |= self._marks(arguments[key])
                case Define(function, parameters, body):
                    self.changing[function] = self._changed_arguments(parameters, body)
        return changed

    def _changed_arguments(self, parameters: list[str], body: list[Event]) -> set[int | str]:
        inside = Sharing(self.changing)
        inside.values = {name: {name} for name in parameters}
        changed = inside._follow(body)
        names = [name for name in parameters if name in changed]
        return {*names, *map(parameters.index, names)}

    def _marks(self, names: Iterable[str]) -> set[object]:
        return {mark for name in names for mark in self.values.get(name, ())}

    def _with_sources(self, names: set[str]) -> set[str]:
        return names.union(*(self.sources.get(name, ()) for name in names))


@lru_cache(maxsize=512)
def _events_in(source: str) -> list[Event]:
    events: list[Event] = []
    with suppress(RecursionError):  # code that is nested too deeply is read only so far
        events.extend(_events(parsed(source)))
    return events


def _events(node: ast.AST) -> Iterator[Event]:
    """Yield what the code does, in the order in which it does it."""
    match node:
        case ast.FunctionDef(name=name, args=args, body=body):
            parameters = [each.arg for each in (*args.posonlyargs, *args.args, *args.kwonlyargs)]
            yield Define(name, parameters, [event for part in body for event in _events(part)])
            return
        case ast.For(target=target, iter=values) | ast.comprehension(target=target, iter=values):
            yield from _binds(target, _item_of(values))
    comprehensions = getattr(node, "generators", [])
    for child in dict.fromkeys([*comprehensions, *ast.iter_child_nodes(node)]):
        yield from _events(child)
    if names := alters(node):
        yield Alter(names)
    match node:
        case ast.Assign(targets=[first, *others], value=value):
            yield from _binds(first, value)
            for other in others:
                yield from _binds(other, value if isinstance(value, ast.Constant) else first)
        case ast.AugAssign(target=ast.Name(id=name)):
            yield Alter({name})
        case ast.Call(func=ast.Attribute(attr="backward", value=loss)):
            yield Alter(named(loss, ast.Load), backward=True)
        case ast.Call(func=ast.Name(id=name), args=in_order, keywords=keywords):
            given: dict[int | str, ast.expr] = dict(enumerate(in_order))
            given |= {each.arg or "": each.value for each in keywords}
            yield Call(name, {key: _held(value) for key, value in given.items()})


def _binds(target: ast.expr, value: ast.expr) -> Iterator[Bind]:
    match target, value:
        case ast.Name(id=name), _:
            calls = [part for part in ast.walk(value) if isinstance(part, ast.Call)]
            is_object = any(_CLASS.fullmatch(_called(call)) for call in calls)
            is_fixed = isinstance(value, ast.Constant)
            yield Bind(name, _held(value), named(value, ast.Load), is_object, is_fixed)
        case ast.Tuple(elts=names), ast.Tuple(elts=values) if len(names) == len(values):
            for pair in zip(names, values):
                yield from _binds(*pair)
        case ast.Tuple(elts=names) | ast.List(elts=names), _:
            for each in names:
                yield from _binds(each, value)


def _item_of(values: ast.expr) -> ast.expr:
    """Return an expression that holds what a loop's variables would, each in its own place."""
    match values:
        case ast.Call(func=ast.Name(id="zip"), args=args):
            return ast.Tuple([_item_of(each) for each in args])
        case ast.Call(func=ast.Name(id="enumerate"), args=[inner, *_]):
            return ast.Tuple([ast.Constant(0), _item_of(inner)])
        case ast.Call(func=ast.Name(id="range")):
            return ast.Constant(0)
        case ast.List(elts=rows) | ast.Tuple(elts=rows):
            tuples = [row.elts for row in rows if isinstance(row, ast.Tuple)]
            if len(tuples) == len(rows):
                return ast.Tuple([ast.List(list(column)) for column in zip(*tuples)])
    return values


def _held(node: ast.AST) -> set[str]:
    """Return the names whose values an expression's value may contain, or be a part of."""
    parts: list[ast.AST] = []
    match node:
        case ast.Name(id=name):
            return {name}
        case ast.Attribute(value=whole) | ast.Subscript(value=whole) | ast.Starred(value=whole):
            parts = [whole]
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Dict(values=items):
            parts = [*items]
        case ast.IfExp(body=either, orelse=other):
            parts = [either, other]
        case ast.ListComp(elt=item) | ast.DictComp(value=item):
            parts = [item]
        case ast.Call(func=ast.Attribute(value=owner, attr=name)) if _GIVES_ITS_OWN.fullmatch(name):
            parts = [owner]
        case ast.Call(args=args, keywords=keywords) if _KEEPS_ARGUMENTS.fullmatch(_called(node)):
            parts = [*args, *(each.value for each in keywords)]
    return {name for part in parts for name in _held(part)}


def _called(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")
