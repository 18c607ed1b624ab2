"""Record what a release offers: ``python -m tools.pin_release > tests/releases/VERSION.json``

Only the latest release is pinned, so delete the file before it.
"""

import argparse
import ast
import inspect
import json
import pkgutil
import re
from collections.abc import Iterator
from enum import Enum
from importlib import import_module
from pathlib import Path
from typing import Any

from lecture_ml import cli, demos, exercises
from lecture_ml.cli import course

ROOT = Path(__file__).parents[1]


def record() -> dict[str, Any]:
    """Return the names with their arguments, and the flags, pages, demos and solutions."""
    public = sorted({*_in_the_book(), *_for_editions()})
    names = (entry for module, name in public for entry in _entries(module, name))
    return {
        "names": dict(names),
        "flags": {command: _flags(command) for command in cli.COMMANDS},
        "pages": re.findall(r"(?:file|root): (\S+)", (ROOT / "_toc.yml").read_text("utf-8")),
        "demos": {demo.name: list(demo.controls) for demo in demos.all_demos()},
        "solutions": {task.name: str(task.solution()) for task in exercises.all_exercises()},
    }


def _in_the_book() -> Iterator[tuple[str, str]]:
    """The API reference, and whatever the notebooks import."""
    reference = (ROOT / "book/appendices/api.md").read_text("utf-8")
    for module in re.findall(r"automodule:: (\S+)", reference):
        yield from ((module, name) for name in import_module(module).__all__)
    for path in ROOT.glob("book/**/*.ipynb"):
        cells = json.loads(path.read_bytes())["cells"]
        code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
        for node in ast.walk(ast.parse(code)):
            if isinstance(node, ast.ImportFrom) and str(node.module).startswith("lecture_ml"):
                yield from ((str(node.module), alias.name) for alias in node.names)


def _for_editions() -> Iterator[tuple[str, str]]:
    """What the files of ``lecture-ml add`` import, and what the manual names in those modules."""
    manual = "\n".join(path.read_text("utf-8") for path in ROOT.glob("docs/**/*.md"))
    mentioned = set(re.findall(r"[`@]([A-Za-z]\w*)[`(]", manual))
    for path in ROOT.glob("lecture_ml/authoring/examples/*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and str(node.module).startswith("lecture_ml"):
                module = import_module(str(node.module))
                own = [
                    name
                    for name, thing in vars(module).items()
                    if getattr(thing, "__module__", None) == module.__name__
                ]
                offered = mentioned.intersection(getattr(module, "__all__", own))
                for name in offered.union(alias.name for alias in node.names):
                    yield module.__name__, name


def _entries(module: str, name: str) -> Iterator[tuple[str, str | None]]:
    thing = pkgutil.resolve_name(f"{module}.{name}")
    is_class = inspect.isclass(thing) and not issubclass(thing, Enum | BaseException)
    if is_class or inspect.isfunction(thing):
        yield f"{module}:{name}", _arguments(thing)
    else:
        yield f"{module}:{name}", None
    for method, function in inspect.getmembers(thing, inspect.isfunction) if is_class else []:
        if not method.startswith("_"):
            yield f"{module}:{name}.{method}", _arguments(function)


def _arguments(function: Any) -> str:
    """Write a signature as (a, b=, *, c=). What follows a private argument goes by name."""
    bare, after_private = [], False
    for p in inspect.signature(function).parameters.values():
        if p.name.startswith("_"):
            after_private = True
        elif p.name != "self":
            if after_private and p.kind is p.POSITIONAL_OR_KEYWORD:
                p = p.replace(kind=p.KEYWORD_ONLY)
            default = p.empty if p.default is p.empty else 0
            bare.append(p.replace(annotation=p.empty, default=default))
    return str(inspect.Signature(bare)).replace("=0", "=")


def _flags(command: str) -> list[str]:
    parser = argparse.ArgumentParser(add_help=False)
    import_module(f"lecture_ml.cli.{command.replace('-', '_')}").add_arguments(parser)
    course.add_argument(parser, command)
    return re.findall(r"--[\w-]+", parser.format_usage())


if __name__ == "__main__":
    print(json.dumps(record(), indent=1))
