"""Find declarations: the package's, and then those of the lecturer's edition."""

import ast
import re
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType, UnionType
from typing import Any

from lecture_ml.material import edition
from lecture_ml.material.edition import DeclarationError

CHAPTERS = Path(__file__).parents[1] / "chapters"


def as_declared(thing: Any, slug: str) -> Any:
    """Return the thing itself. This serves things that need not know their chapter."""
    return thing


@dataclass(frozen=True)
class Catalogue:
    """The package's ``chapters/ch<slug>/<module>.py``, and ``edition/<kind>/ch<slug>.py``.

    They declare things of one ``type``. A file is imported only when it is needed. Each thing that
    is found goes through ``place(thing, slug)``, which is how it learns its chapter.
    """

    kind: str
    module: str
    type: type | UnionType
    place: Callable[[Any, str], Any] = as_declared
    prefix: str = "ch"  # of the package's folders

    def built_in(self) -> dict[str, Path]:
        """Return the package's files, by slug."""
        paths = sorted(CHAPTERS.glob(f"{self.prefix}*/{self.module}.py"))
        return {path.parent.name.removeprefix(self.prefix): path for path in paths}

    def own(self) -> dict[str, Path]:
        """Return the lecturer's files, by slug."""
        course = edition.course()
        paths = sorted((course / edition.FOLDER / self.kind).glob("ch*.py")) if course else []
        return {p.stem[2:]: p for p in paths if re.fullmatch(f"ch{edition.SLUG}", p.stem)}

    def slugs(self) -> list[str]:
        """Return the chapters that have a file, in order, such as ``"05_neighbours"``."""
        return sorted(self.built_in() | self.own())

    def modules(self, slug: str) -> list[ModuleType]:
        """Import a chapter's file in the package, and its file in the edition."""
        if slug not in self.slugs():
            known = ", ".join(self.slugs())
            raise ValueError(f"There is no chapter {slug!r}. The chapters are: {known}.")
        modules = [self._import(slug)] if slug in self.built_in() else []
        return modules + ([edition.load(self.own()[slug])] if slug in self.own() else [])

    def chapter(self, slug: str) -> list[Any]:
        """Return what a chapter declares, in order, the lecturer's last."""
        self.modules(slug)
        return self._in_package(slug) + [thing for thing, _ in self.in_edition(slug)]

    def all(self) -> list[Any]:
        """Return what every chapter declares."""
        return [thing for slug in self.slugs() for thing in self.chapter(slug)]

    def find(self, name: str) -> Any:
        """Return the thing with this name, or None."""
        own = (thing for slug in self.own() for thing, _ in self.in_edition(slug))
        return self._find_in_package(name) or next((t for t in own if t.name == name), None)

    def in_edition(self, slug: str) -> list[tuple[Any, int]]:
        """Return what the lecturer's file declares, each with its line. Imports do not count."""
        if not (path := self.own().get(slug)):
            return []
        variables, found = vars(edition.load(path)), {}
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.FunctionDef):
                if not isinstance(thing := variables.get(node.name), self.type):
                    continue
                if node.name in found or self._find_in_package(node.name):
                    message = f"The name {node.name} is taken. Give this function another."
                    raise DeclarationError(path, node.lineno, message)
                found[node.name] = self.place(thing, slug), node.lineno
        return list(found.values())

    def _import(self, slug: str) -> ModuleType:
        return import_module(f"lecture_ml.chapters.{self.prefix}{slug}.{self.module}")

    def _in_package(self, slug: str) -> list[Any]:
        if slug not in self.built_in():
            return []
        values = vars(self._import(slug)).values()
        return [self.place(value, slug) for value in values if isinstance(value, self.type)]

    def _find_in_package(self, name: str) -> Any:
        for slug, path in self.built_in().items():
            if f"\ndef {name}(" in path.read_text(encoding="utf-8"):
                for thing in self._in_package(slug):
                    if thing.name == name:
                        return thing
        return None
