"""``lecture-ml add``: write a working example into a course's folder."""

import re
from argparse import ArgumentParser, Namespace
from pathlib import Path

from lecture_ml.authoring.notebooks import chapter_path
from lecture_ml.authoring.proofs import prove_assignment
from lecture_ml.authoring.scaffold import example, example_assignment, example_chapter, with_chapter
from lecture_ml.cli import update
from lecture_ml.cli.marker_options import say
from lecture_ml.exercises import assignment
from lecture_ml.exercises.catalogue import slugs
from lecture_ml.material import edition
from lecture_ml.material.settings import is_kept

HELP = "Write an example exercise, problem, quiz, demo, chapter or assignment into your course."
OWN_NUMBERS = range(50, 100)  # which no release of the course will use
FOLDERS = {"exercise": "exercises", "problem": "problems", "quiz": "quizzes", "demo": "demos"}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("kind", choices=[*FOLDERS, "chapter", "assignment"])
    where = "a chapter's number, such as 5; for a new chapter, 50_outliers; or an assignment's name"
    parser.add_argument("chapter", metavar="WHERE", help=where)


def run(args: Namespace) -> int:
    """Write the files, if none of them exists, and then the exercise notebook."""
    if args.kind == "assignment":
        return _add_assignment(args)
    course, whole = Path(str(edition.course())), args.kind == "chapter"
    pages = [path.stem for path in course.glob("book/*/[0-9][0-9]_*")]
    pages = [name for name in pages if re.fullmatch(f"{edition.SLUG}(?<!_exercises)", name)]
    known = {int(slug[:2]): slug for slug in [*pages, *slugs()]}
    slug = _new_slug(args.chapter, known) if whole else _known_slug(args.chapter, known)
    files = {
        course / edition.FOLDER / kind / f"ch{slug}.py": example(kind, slug)
        for kind in (FOLDERS.values() if whole else [FOLDERS[args.kind]])
    }
    if whole:
        files[course / "book" / "own" / f"{slug}.ipynb"] = example_chapter(slug)
    if taken := [path for path in files if path.exists()]:
        raise ValueError(f"You have {taken[0]} already. Add to that file: it can hold any number.")
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
        say(f"Wrote {path}")
    status = update.run(args)
    page = slug if args.kind in ("quiz", "demo") else f"{slug}_exercises"
    if whole:
        _list_in_contents(course / "_toc.yml", slug)
    elif not is_kept(page):
        say(f"To have it on the site, list the page {page} in _toc.yml.")
    if args.kind == "demo":
        say(f'Show it in {chapter_path(course, slug)} with: demos.show("ch{slug[:2]}_outlier")')
    say("Change the example to suit you, and then run: lecture-ml update")
    return status


def _add_assignment(args: Namespace) -> int:
    """It is private. A lecturer who wants it on the site moves its file to the edition."""
    name = args.chapter
    if not re.fullmatch(assignment.NAME, name):
        raise ValueError("Name an assignment with small letters, digits and _, as in week5.")
    if name in assignment.files():
        raise ValueError(f"There is already {assignment.files()[name]}. Choose another name.")
    path = Path(str(edition.course()), assignment.PRIVATE, assignment.KIND, f"{name}.py")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(example_assignment(name), encoding="utf-8", newline="\n")
    say(f"Wrote {path}, which has the solutions. Keep it private.")
    prove_assignment(name)
    status = update.run(args)
    say("Change the example to suit you, and then run: lecture-ml update")
    return status


def _new_slug(text: str, known: dict[int, str]) -> str:
    if not re.fullmatch(f"{edition.SLUG}(?<!_exercises)", text):
        raise ValueError("Name a new chapter with two digits and small letters: 50_outliers.")
    free = [number for number in OWN_NUMBERS if number not in known]
    if (number := int(text[:2])) not in free:
        owner = known.get(number, "the course's later releases")
        advice = f", such as {free[0]}" if free else ""
        raise ValueError(f"That number belongs to {owner}. Take a free one from 50 to 99{advice}.")
    return text


def _known_slug(text: str, known: dict[int, str]) -> str:
    slug = known.get(int(text)) if text.isdecimal() else text
    if slug is None or slug not in known.values():
        raise ValueError(
            f"There is no chapter {text}. The chapters are: {sorted(known)}. "
            "Make a new one with: lecture-ml add chapter 50_outliers"
        )
    return slug


def _list_in_contents(path: Path, slug: str) -> None:
    pages = f"book/own/{slug}", f"book/exercises/{slug}_exercises"
    contents = path.read_text(encoding="utf-8") if path.exists() else ""
    if longer := with_chapter(contents, *pages):
        path.write_text(longer, encoding="utf-8")
        say(f"Listed it after the last chapter in {path}")
    else:
        say(f"List these in {path}: {' and '.join(pages)}")
