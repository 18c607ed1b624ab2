"""Write this repository's exercise notebooks and assignments from their declarations.

Usage: ``python -m tools.exercise_notebooks [SLUG ...]``. With no slug, it writes them all.
An assignment's slug is its name, such as ``houses``.
In any other course's folder, ``lecture-ml update`` does the job.
"""

import argparse
import subprocess
import sys
from pathlib import Path

from lecture_ml.authoring import notebooks
from lecture_ml.authoring.assignments import assignment_path, assignment_text
from lecture_ml.exercises import assignment
from lecture_ml.exercises.catalogue import slugs
from lecture_ml.material import edition

ROOT = Path(__file__).resolve().parents[1]
BOOK = ROOT / "book"


def path_of(slug: str) -> Path:
    """Return where a chapter's exercise notebook, or an assignment, is kept."""
    if slug in assignment.files():
        return assignment_path(ROOT, assignment.get_assignment(slug))
    return notebooks.notebook_path(ROOT, slug)


def notebook_text(slug: str) -> str:
    """Return the notebook as its file should read, formatted like the rest of the repository."""
    ruff = [sys.executable, "-m", "ruff", "format", "--stdin-filename", str(path_of(slug))]

    def tidy(text: str) -> str:
        return subprocess.check_output(ruff, input=text, encoding="utf-8")

    if slug in assignment.files():
        return assignment_text(ROOT, assignment.get_assignment(slug), tidy)
    if not notebooks.chapter_path(ROOT, slug):
        raise ValueError(f"Write the chapter {slug}.ipynb first: its exercises link to it.")
    return notebooks.notebook_text(ROOT, slug, tidy)


def main() -> int:
    """Write the notebooks that the command line names."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help="such as 05_neighbours")
    if edition.course() not in (None, ROOT):
        parser.error(f"This writes into {ROOT}. For {edition.course()}, run: lecture-ml update")
    status = 0
    for slug in parser.parse_args().slugs or [*slugs(), *assignment.files()]:
        try:
            if notebooks.write_notebook(path_of(slug), notebook_text(slug)):
                print(path_of(slug).relative_to(ROOT))
        except ValueError as error:
            print(error, file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
