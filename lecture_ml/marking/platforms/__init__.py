"""The learning platforms, one to a file. docs/reference/platforms.md describes their formats."""

from pathlib import Path

from lecture_ml.marking.archives import is_zip
from lecture_ml.marking.files import holds_answers
from lecture_ml.marking.platforms.base import Piece, Platform
from lecture_ml.marking.platforms.blackboard import Blackboard
from lecture_ml.marking.platforms.brightspace import Brightspace
from lecture_ml.marking.platforms.canvas import Canvas
from lecture_ml.marking.platforms.gradescope import Gradescope
from lecture_ml.marking.platforms.moodle import Moodle
from lecture_ml.papers.roster import Roster

# Canvas comes last, because its names are the most like those that people make up.
PLATFORMS = Gradescope(), Moodle(), Blackboard(), Brightspace(), Canvas()


def recognise(found: list[Path]) -> tuple[str, list[Piece]]:
    """Return the platform that named most of a folder's work, and the pieces that it named."""
    work = {path for path in found if path.is_dir() or holds_answers(path) or is_zip(path)}
    for platform in PLATFORMS:
        pieces = list(platform.pieces(found))
        if 2 * len(work & {piece.path for piece in pieces}) > len(work):
            return platform.name, pieces
    return "", []


def platform_of(roster: Roster) -> Platform:
    """Return the platform that exported a roster. For a plain list, it is one that does nothing."""
    return next((each for each in PLATFORMS if each.name == roster.platform), Platform())
