"""Find the part of a file's name that may be a student's, when no platform named the file."""

import re
from collections import Counter

SHORTEST = 3  # characters; the 2 in hw5_2 is nobody's student number


def without_copy_marks(stem: str) -> str:
    """Take off what Colab adds to a copy's name, and a browser to a second download."""
    return re.sub(r"^Copy of | ?\(\d+\)$", "", stem)


def aliases_in(stems: list[str]) -> dict[str, tuple[str, ...]]:
    """Return what is left of each name without the assignment's title.

    A title stands before or after " - ", or has a number in it, or is in most of the names. So the
    ``mary`` of ``mary-lou`` is no title, and that file is not given to Lou.

    >>> aliases_in(["week5-ann", "Bo Berry - x", "mary-lou"])
    {'week5-ann': ('ann',), 'Bo Berry - x': ('Bo Berry',), 'mary-lou': ()}
    """
    halves = {stem: _halves(without_copy_marks(stem)) for stem in stems}
    uses = Counter(title for pairs in halves.values() for title, _ in pairs)

    def is_title(text: str, stem: str) -> bool:
        is_common = uses[text] > max(1, len(stems) / 2)
        return is_common or " - " in stem or bool(re.search(r"\d$", text))

    return {
        stem: tuple(
            rest for title, rest in pairs if len(rest) >= SHORTEST and is_title(title, stem)
        )
        for stem, pairs in halves.items()
    }


def _halves(stem: str) -> list[tuple[str, str]]:
    """Every way of cutting a name in two, each both ways round."""
    gaps = re.finditer(" - " if " - " in stem else "[-_]", stem)
    pairs = [(stem[: gap.start()], stem[gap.end() :]) for gap in gaps]
    return pairs + [(right, left) for left, right in pairs]
