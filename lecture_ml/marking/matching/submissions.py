"""Find out who handed in what, in a folder or a zip."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from lecture_ml.marking.archives import CLASS_BYTES, STUDENT_BYTES, is_zip, may_hold_work, unpack
from lecture_ml.marking.files import (
    NOTEBOOK_ENDING,
    Files,
    entries,
    holds_answers,
    is_notebook,
    walk,
)
from lecture_ml.marking.matching.names import aliases_in, without_copy_marks
from lecture_ml.marking.notebooks import chapter_of, read_notebook
from lecture_ml.marking.platforms import Piece, recognise
from lecture_ml.papers.homework.sheet import is_sheet
from lecture_ml.papers.people import Person, labels


class Part(NamedTuple):
    """A file or a folder, its place among a student's others, and its attempt's time if known."""

    place: str
    path: Path
    time: str = ""


@dataclass(eq=False)
class Submission:
    """What one student, or one team, handed in."""

    name: str
    person: Person
    parts: list[Part]
    reply: str = ""

    def latest(self) -> "Submission":
        """Return the latest attempt that holds answers, or all if their times are not known."""
        times = [part.time for part in self.parts if _holds_work(part.path)]
        if not (times and all(times)):
            return self
        return replace(self, parts=[part for part in self.parts if part.time == max(times)])

    @contextmanager
    def opened(self, given: Files | None = None) -> Iterator[tuple[Files, list[str]]]:
        """Yield the files, with the student's own zips unpacked, and what could not be.

        The ``given`` files are added beside each notebook, unless the student has their own.
        """
        files: Files = {}
        faults, room = [], STUDENT_BYTES
        for place, path, _ in self.parts:
            _add(files, place, path)
        with TemporaryDirectory() as scratch:
            for place, path in [item for item in files.items() if may_hold_work(item[1])]:
                try:
                    _add(files, f"{place[:-4]}_", folder := unpack(path, Path(scratch), room))
                    room -= sum(file.stat().st_size for file in walk(folder))
                except ValueError as error:
                    faults.append(f"{Path(place).name}: {error}")
            for notebook in [name for name, path in files.items() if is_notebook(path)]:
                for name, path in (given or {}).items():
                    files.setdefault((Path(notebook).parent / name).as_posix(), path)
            yield files, faults


class HandedIn(NamedTuple):
    """The submissions, the platform that named them, and the names of what is left unmarked."""

    submissions: list[Submission]
    platform: str
    unmarked: list[str]


def find_submissions(source: Path, scratch: Path) -> HandedIn:
    """Read one student's file, or a class's folder or zip, which may be wrapped in others.

    ``scratch`` takes the zips.
    """
    if source.is_dir() or is_zip(source):
        folder = _open(source, scratch)
        found = entries(_class_inside(folder, scratch) or folder)
    elif source.is_file() and holds_answers(source):
        found = [source]
    else:
        raise ValueError(
            f"{source} is not a folder or a zip of submissions, or one student's file of answers."
        )
    platform, pieces = recognise(found)
    claimed = {piece.path for piece in pieces}
    rest = [path for path in found if path not in claimed]
    submissions = _gather(pieces) + _by_name(rest)
    if not submissions:
        raise ValueError(
            f"{source} holds no submissions: a file of answers or a folder per student."
        )
    # Of a platform's files, its own notes are not worth a word. Text typed in place of a file is.
    unmarked = {path for path in rest if not _is_work(path)}
    unmarked |= {p.path for p in pieces if p.place is not None and not _is_work(p.path)}
    unmarked |= {p.path for p in pieces if p.place is None and p.reply}
    return HandedIn(submissions, platform, sorted(path.name for path in unmarked))


def _is_work(path: Path) -> bool:
    return path.is_dir() or holds_answers(path) or may_hold_work(path)


def _holds_work(path: Path) -> bool:
    return any(map(_is_work, walk(path))) if path.is_dir() else _is_work(path)


def _open(path: Path, scratch: Path) -> Path:
    try:
        return path if path.is_dir() else unpack(path, scratch, CLASS_BYTES)
    except ValueError as error:
        raise ValueError(f"{path.name}: {error}") from error


def _class_inside(folder: Path, scratch: Path, depth: int = 3) -> Path | None:
    """Return the class, if all that this folder holds is a folder or a zip with one inside."""
    work = [p for p in entries(folder) if p.is_dir() or holds_answers(p) or is_zip(p)]
    if len(work) != 1 or holds_answers(work[0]) or not depth or recognise(entries(folder))[0]:
        return None
    inner = _open(work[0], scratch)
    return inner if _is_class(inner) else _class_inside(inner, scratch, depth - 1)


def _is_class(folder: Path) -> bool:
    """Whether two entries answer the same chapter, which one student would hand in only once."""
    found, seen = entries(folder), set[str]()
    if recognise(found)[0] or sum(map(may_hold_work, found)) > 1:
        return True
    chapters = chapter_of()
    for entry in found:
        subjects = set()
        for path in walk(entry) if entry.is_dir() else [entry]:
            if is_sheet(path):
                subjects.add("homework")
            elif is_notebook(path):
                with suppress(ValueError):
                    notebook = read_notebook(path)
                    subjects |= {"homework"} if notebook.tickets else notebook.chapters(chapters)
                    subjects |= {notebook.assignment} if notebook.assignment else set()
        if subjects & seen:
            return True
        seen |= subjects
    return False


def _gather(pieces: list[Piece]) -> list[Submission]:
    owned = defaultdict(list)
    for piece in pieces:
        owned[piece.owner].append(piece)
    return [
        Submission(
            name,
            own[0].person,
            [Part(p.place, p.path, p.time) for p in own if p.place is not None],
            next((piece.reply for piece in own if piece.reply), ""),
        )
        for name, own in zip(labels([own[0].person for own in owned.values()]), owned.values())
    ]


def _by_name(found: list[Path]) -> list[Submission]:
    """A student is a notebook, a folder or a zip. Two of one name keep their endings."""
    stems = {path: _stem(path) for path in found if _is_work(path)}
    uses = Counter(stem.casefold() for stem in stems.values())
    aliases = aliases_in(list(stems.values()))
    submissions = []
    for path, stem in stems.items():
        name = stem if uses[stem.casefold()] == 1 else path.name
        person = Person(name, (name, without_copy_marks(stem)), aliases=aliases[stem])
        part = Part("" if path.is_dir() else path.name, path)
        submissions.append(Submission(name, person, [part]))
    return submissions


def _stem(path: Path) -> str:
    if path.is_dir():
        return path.name
    return NOTEBOOK_ENDING.sub("", path.name) if is_notebook(path) else path.stem


def _add(files: Files, place: str, path: Path) -> None:
    for file in sorted(walk(path)) if path.is_dir() else [path]:
        name = Path(*(p for p in Path(place).parts if p != ".."), file.relative_to(path))
        taken = name.as_posix() in files and _is_work(file)  # a later data file replaces the first
        files[file.name if taken or not name.name else name.as_posix()] = file
