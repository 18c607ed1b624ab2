"""``lecture-ml update``: bring the exercise notebooks into step with a lecturer's declarations."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from lecture_ml.authoring.notebooks import is_adapted, notebook_path, notebook_text, write_notebook
from lecture_ml.cli.marker_options import say
from lecture_ml.exercises.catalogue import EXERCISES
from lecture_ml.material import edition

HELP = "Test the declarations in your course's folder, and rewrite their exercise notebooks."


def add_arguments(parser: ArgumentParser) -> None:
    """The command takes only ``--course``."""


def run(args: Namespace) -> int:
    """The declarations have been proved by now. The exit code is 1 if a notebook was left."""
    course, left = Path(str(edition.course())), False
    for slug in EXERCISES.slugs():
        path = notebook_path(course, slug)
        if _is_due(path, slug):
            try:
                if write_notebook(path, notebook_text(course, slug)):
                    say(f"Wrote {path}")
            except ValueError as error:
                say(str(error))
                left = True
    if not edition.files():
        say(f"{course} has no declarations of its own. `lecture-ml add` writes an example.")
    elif not left:
        say("Your declarations work, and their notebooks are up to date.")
    return int(left)


def _is_due(path: Path, slug: str) -> bool:
    try:
        return is_adapted(json.loads(path.read_bytes()), slug)
    except (OSError, ValueError, LookupError):  # it is missing or damaged
        return is_adapted({"cells": []}, slug)
