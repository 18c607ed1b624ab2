"""What ``exam`` and ``homework`` share: which problems, from which seed, into which folder."""

import secrets
from argparse import ArgumentParser, Namespace
from pathlib import Path

from lecture_ml import problems
from lecture_ml.cli.marker_options import numbered, say
from lecture_ml.material.settings import is_kept
from lecture_ml.problems import Problem


def add_setting_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments that both commands take."""
    add = parser.add_argument
    add("--chapters", type=int, nargs="+", default=[], metavar="N", help="set all their kinds")
    add("--kinds", nargs="+", default=[], metavar="NAME", help="set these kinds, in this order")
    add("--list", action="store_true", help="list the kinds of problem, and write nothing")
    add("--seed", type=int, metavar="N", help="settles all the numbers (default: a long new one)")
    add("--output", type=Path, metavar="DIR", help="a new or empty folder")


def chosen_kinds(args: Namespace) -> list[Problem]:
    """Return every kind of the chapters that were named, then the kinds that were named.

    For ``--list`` alone, return those of the chapters that the course has kept.
    """
    every = problems.all_problems()
    chapters = numbered(args.chapters, problems.catalogue.slugs())
    kinds = [kind for slug in chapters for kind in every if kind.chapter == slug]
    kinds += map(problems.get, args.kinds)
    if not kinds and not args.list:
        raise ValueError("Say what to set, with --chapters or --kinds. --list shows the kinds.")
    return list(dict.fromkeys(kinds)) or [kind for kind in every if is_kept(kind.chapter)]


def list_kinds(kinds: list[Problem]) -> None:
    """Print each kind's chapter, name, estimated time and title."""
    width = max((len(kind.name) for kind in kinds), default=0)
    for kind in kinds:
        say(
            f"{int(kind.chapter[:2]):>2}  {kind.name:<{width}}  {kind.minutes:>2} min  {kind.title}"
        )


def chosen_seed(args: Namespace) -> int:
    """Return the seed that was given, or one too long to guess."""
    return secrets.randbits(100) if args.seed is None else args.seed


def empty_folder(folder: Path | None) -> Path:
    """Return the output folder, without making it, if writing there can overwrite nothing."""
    if folder is None:
        raise ValueError("Name a folder for the files, with --output.")
    if folder.is_file():
        raise ValueError(f"{folder} is a file. Give --output a new or empty folder.")
    if any(not path.name.startswith(".") for path in folder.glob("*")):
        raise ValueError(f"{folder} holds earlier files, which are kept. Choose another --output.")
    return folder
