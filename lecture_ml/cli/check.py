"""``lecture-ml check``: a student's progress."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from lecture_ml.cli.marker_options import add_marker_arguments, marker_from, say
from lecture_ml.core.progress import progress
from lecture_ml.marking.files import notebooks_in
from lecture_ml.marking.results.reports import report

HELP = "Run your exercise notebooks, and show what is done and what is next."


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "notebooks", nargs="+", type=Path, metavar="NOTEBOOK", help="a notebook or a folder of them"
    )
    add_marker_arguments(parser)


def run(args: Namespace) -> int:
    """Print the report. The exit code is 1 if a file or a cell could not be run to its end."""
    marker = marker_from(args)
    paths: list[Path] = []
    for path in args.notebooks:
        found = notebooks_in(path) if path.is_dir() else [path]
        if not (found and path.exists()):
            raise ValueError(f"There is no notebook at {path}. Give a .ipynb file or its folder.")
        paths += found
    marks = marker.mark(progress(paths, "Checking"))
    say(report(marks, sorted(marks.chapters)))
    return 1 if marks.problems else 0
