"""The file of answers that the class's page saves. It is data, and nothing in it is ever run."""

import json
from pathlib import Path
from typing import NamedTuple

FORMAT = 1
MARK = "lecture_ml_answers"  # the first field, whose value is the format
ENDINGS = ".txt", ".json"
OPENING, MOST_BYTES = 200, 1_000_000


class Sheet(NamedTuple):
    """When it was saved, the stamp of the student, and the text of each answer by its name."""

    saved: str
    stamp: str
    answers: dict[str, str]


def opens_a_sheet(opening: bytes) -> bool:
    """Whether a file that starts with these bytes is a sheet, even if it was saved as UTF-16."""
    return MARK.encode() in opening.replace(b"\0", b"")


def is_sheet(path: Path) -> bool:
    """Whether this is a sheet. Students and platforms rename files, so its first line decides."""
    if path.suffix.lower() not in ENDINGS or not path.is_file():
        return False
    with path.open("rb") as file:
        return opens_a_sheet(file.read(OPENING))


def read_sheet(path: Path) -> Sheet:
    """Read a sheet, or raise ValueError with what is wrong."""
    with path.open("rb") as file:
        content = file.read(MOST_BYTES)
    try:
        stored = json.loads(content)
        if stored[MARK] <= FORMAT:
            answers = {name: str(text) for name, text in stored["answers"].items()}
            return Sheet(str(stored["saved"]), str(stored["stamp"]), answers)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError("The file is damaged. Save it again from the homework's page.") from error
    raise ValueError("The file was saved by the page of a later release. Upgrade lecture-ml.")
