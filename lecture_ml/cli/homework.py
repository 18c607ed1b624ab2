"""``lecture-ml homework``: a notebook for each student, with their own numbers."""

from argparse import ArgumentParser, Namespace

from lecture_ml.cli import setting
from lecture_ml.cli.marker_options import add_roster_arguments, roster_from, say
from lecture_ml.core.arguments import check_whole
from lecture_ml.core.progress import progress
from lecture_ml.material import edition
from lecture_ml.papers.homework import Secret, notebook
from lecture_ml.papers.people import labels, plain
from lecture_ml.papers.writing import file_name, spreadsheet, write_whole

HELP = "Write a homework notebook for each student, with their own numbers and no key."


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    add_roster_arguments(parser)
    setting.add_setting_arguments(parser)
    parser.add_argument("--title", default="Homework", help="the heading of each notebook")


def run(args: Namespace) -> int:
    """Write the seed first and the list last, so that a folder with a list is complete."""
    kinds = setting.chosen_kinds(args)
    if args.list:
        setting.list_kinds(kinds)
        return 0
    if args.roster is None:
        raise ValueError(
            "Say who is in the class, with --roster: a CSV file with a column `student`."
        )
    folder, seed = setting.empty_folder(args.output), setting.chosen_seed(args)
    check_whole("--seed", seed, least=0)
    people = list(roster_from(args).students.values())
    names, secret = labels(people), Secret(seed)
    files = _file_names(names)

    write_whole(folder / "seed.txt", f"{seed}\n".encode())
    for person, name, file in progress(list(zip(people, names, files)), "Writing"):
        write_whole(folder / file, notebook(secret, person, name, kinds, args.title).encode())
    rows = [(name, p.address, file) for p, name, file in zip(people, names, files)]
    write_whole(folder / "who_gets_which.csv", spreadsheet([("student", "id", "notebook"), *rows]))

    for name, file in zip(names, files):
        if file_name(name) != name:
            say(f"{name!r} cannot be a file's name, so that notebook is {file}.")
    say(f"Notebooks: {len(files)}, in {folder / 'handout'}. Problems in each: {len(kinds)}.")
    say(f"Give each student only their own: see {folder / 'who_gets_which.csv'}.")
    say(f"Keep {folder / 'seed.txt'} to yourself. To mark the homework:")
    command = f'lecture-ml grade SUBMISSIONS --roster "{args.roster}" --seed {seed}'
    if args.encoding:
        command += f" --encoding {args.encoding}"
    if edition.files():
        command += f' --course "{edition.course()}"'
    say(f"  {command}")
    if seed < 10**12:
        say("A student could find so short a seed by trial. For credit, leave --seed out.")
    return 0


def _file_names(names: list[str]) -> list[str]:
    files = [f"handout/{file_name(name)}.ipynb" for name in names]
    owners: dict[str, str] = {}
    for name, file in zip(names, files):
        if (other := owners.setdefault(plain(file), name)) != name:
            raise ValueError(
                f"{other!r} and {name!r} would share {file}. Change one in the roster."
            )
    return files
