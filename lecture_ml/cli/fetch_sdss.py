"""``lecture-ml fetch-sdss``: download the real data of chapter 19."""

from argparse import ArgumentParser, Namespace

from lecture_ml.datasets.sdss import ADDRESS, CREDIT, fetch_sdss

HELP = "Download the real sky survey data of chapter 19 (170 kB)."


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's options."""
    parser.add_argument(
        "--from",
        dest="address",
        default=ADDRESS,
        metavar="URL",
        help="the web address of another folder that holds the same two files",
    )


def run(args: Namespace) -> int:
    """Fetch the files, and say where they are and whose they are."""
    print(f"The real data is in {fetch_sdss(args.address)}, and its checksums are right.")
    print(f"Source: {CREDIT}")
    return 0
