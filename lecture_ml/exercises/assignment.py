"""Find and read the assignments. Each is one file, whose exercises are its parts."""

import re
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from inspect import cleandoc
from pathlib import Path

from lecture_ml.checking.libraries import lacking
from lecture_ml.exercises import source
from lecture_ml.exercises.exercise import Exercise
from lecture_ml.exercises.steps import Step
from lecture_ml.material import edition
from lecture_ml.material.edition import DeclarationError

KIND = "assignments"  # the folder's name, in the package, in an edition and in the book
PRIVATE = "private"  # the course's folder for what is never published
BUILT_IN = Path(__file__).parents[1] / KIND
NAME = r"[a-z][a-z0-9_]*"


@dataclass(frozen=True, eq=False)
class Assignment:
    """``after`` holds chapters' numbers, and ``oral`` what to listen for after each question."""

    name: str
    path: Path
    title: str
    opening: str
    after: list[int]
    parts: list[Exercise]
    oral: dict[str, str]

    @property
    def marks(self) -> float:
        """The marks of all the parts together."""
        return sum(part.marks for part in self.parts)

    @property
    def minutes(self) -> int:
        """The time that all the parts take."""
        return sum(part.minutes for part in self.parts)

    @property
    def is_private(self) -> bool:
        """Whether its file is in the course's private folder."""
        return self.path.parents[1].name == PRIVATE

    @property
    def works_in_the_page(self) -> bool:
        """Whether the site can check it, which it can if it needs no library but NumPy."""
        return not self.is_private and not lacking(self.path.read_text(encoding="utf-8"))


def files() -> dict[str, Path]:
    """Return each assignment's file by name. A lecturer's takes the place of one of ours."""
    folders = [BUILT_IN]
    if course := edition.course():
        folders += [course / edition.FOLDER / KIND, course / PRIVATE / KIND]
    paths = [path for folder in folders for path in sorted(folder.glob("*.py"))]
    return {path.stem: path for path in paths if re.fullmatch(NAME, path.stem)}


def get_assignment(name: str) -> Assignment:
    """Return the assignment whose file has this name, such as ``"houses"``."""
    if name not in (known := files()):
        raise ValueError(f"There is no assignment {name!r}. They are: {', '.join(known)}.")
    return _read(known[name])


def find_part(name: str) -> Exercise | None:
    """Return the part with this name. Only its own file is imported, as others may need pandas."""
    for path in reversed(files().values()):
        if f"\ndef {name}(" in path.read_text(encoding="utf-8"):
            for part in _read(path).parts:
                if part.name == name:
                    return part
    return None


@cache
def _read(path: Path) -> Assignment:
    is_ours = path.parent == BUILT_IN
    module = import_module(f"lecture_ml.{KIND}.{path.stem}") if is_ours else edition.load(path)
    title, _, opening = cleandoc(module.__doc__ or path.stem).partition("\n")
    parts = [thing for thing in vars(module).values() if isinstance(thing, Exercise)]
    for position, part in enumerate(parts):
        part.assignment = path.stem
        part.builds_on = _earlier_parts(part, parts[:position], path)
    after, oral = getattr(module, "AFTER", []), getattr(module, "ORAL", {})
    return Assignment(path.stem, path, title.rstrip("."), opening.strip(), after, parts, oral)


def _earlier_parts(part: Exercise, earlier: list[Exercise], path: Path) -> list[Exercise]:
    """Return the parts whose functions the solution calls, and those whose values a step gets."""
    inputs = part.inputs if isinstance(part, Step) else []
    if unknown := [name for name in inputs if name not in [other.name for other in earlier]]:
        message = f"{part.name} has the parameter {unknown[0]}, but no earlier part has that name."
        raise DeclarationError(path, part.reference.__code__.co_firstlineno, message)
    used = source.names_used(part.reference).union(inputs)
    return [other for other in earlier if other.name in used]
