"""``lecture-ml check``: a student's progress."""

import json
from argparse import ArgumentParser, Namespace
from collections import defaultdict
from pathlib import Path

from lecture_ml.answers.result import Result, State
from lecture_ml.cli.marker_options import add_marker_arguments, marker_from, say
from lecture_ml.core.progress import progress
from lecture_ml.exercises import assignment
from lecture_ml.exercises.recorded import ENDING, read_recording
from lecture_ml.marking.files import notebooks_in
from lecture_ml.marking.notebooks import notebooks_among
from lecture_ml.marking.results.reports import report, weighted_report
from lecture_ml.marking.scheme import Scheme
from lecture_ml.marking.written.answers import answer_in
from lecture_ml.papers.writing import file_name

HELP = "Run your notebooks of exercises or assignments, and show what is done and what is next."


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "notebooks", nargs="+", type=Path, metavar="NOTEBOOK", help="a notebook or a folder of them"
    )
    add_marker_arguments(parser)


def run(args: Namespace) -> int:
    """Print the report. The exit code is 1 if a file or a cell could not be run to its end."""
    paths: list[Path] = []
    for path in args.notebooks:
        found = notebooks_in(path) if path.is_dir() else [path]
        if not (found and path.exists()):
            raise ValueError(f"There is no notebook at {path}. Give a .ipynb file or its folder.")
        paths += found
    by_assignment = defaultdict(list)
    for path in paths:
        notebooks = notebooks_among({path.name: path}, []).values()
        by_assignment[next((notebook.assignment for notebook in notebooks), None)].append(path)
    problems = []
    for name, own in by_assignment.items():
        scheme = _scheme(name, own[0]) if name else None
        marks = marker_from(args, scheme).mark(progress(own, "Checking"))
        if scheme:
            for part in scheme.written:
                if answer_in(own, scheme.chosen[part]):
                    marks.add(Result(part, State.NOT_MARKED, "A person will read your answer."))
            say(f"{name}\n{weighted_report(marks, scheme)}")
        else:
            say(report(marks, sorted(marks.chapters)))
        problems += marks.problems
    return 1 if problems else 0


def _scheme(name: str, notebook: Path) -> Scheme:
    """A private assignment is known to a student only by the file that came with it."""
    if name in assignment.files():
        return Scheme.named([name])
    checks = notebook.parent / file_name(name + ENDING)
    if not checks.is_file():
        raise ValueError(
            f"{notebook.name} is your lecturer's own assignment. Put the file {checks.name}, which "
            "came with it, in the same folder. If there is none, name the course with --course."
        )
    try:
        return Scheme.of_parts(read_recording(checks.read_text(encoding="utf-8")))
    except (json.JSONDecodeError, LookupError, TypeError):
        raise ValueError(f"{checks} is damaged. Download it again.") from None
