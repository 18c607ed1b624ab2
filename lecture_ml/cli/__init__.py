"""The ``lecture-ml`` command."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib import import_module

from lecture_ml.cli import course
from lecture_ml.marking.running.process import MarkerError

COMMANDS = (
    *("init", "serve", "add", "update", "pdf"),
    *("check", "grade", "exam", "homework", "bank"),
    *("fetch-sdss", "bundle-runtime"),
)


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command. A problem that the user can correct is a message, not a traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a console may lack some of a name's letters
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = argparse.ArgumentParser("lecture-ml", description="Tools for the course.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    extra = "book"
    try:
        for name in COMMANDS:
            module = import_module(f"lecture_ml.cli.{name.replace('-', '_')}")
            command = commands.add_parser(name, help=module.HELP, description=module.HELP)
            module.add_arguments(command)
            course.add_argument(command, name)
            command.set_defaults(run=module.run)
        args = parser.parse_args(argv)
        extra = "pdf" if args.command == "pdf" else extra
        with course.in_use(args):
            return args.run(args)
    except KeyboardInterrupt:
        print("lecture-ml: interrupted.", file=sys.stderr)
        return 130
    except ModuleNotFoundError as error:
        message = (
            f"this needs {str(error.name).partition('.')[0]}, which is not installed. Run:\n"
            f'  "{sys.executable}" -m pip install "lecture-ml[{extra}]"'
        )
    except (ValueError, OSError, MarkerError) as error:
        message = str(error)
    print(f"lecture-ml: {message}", file=sys.stderr)
    return 2
