"""Write working examples into a course's folder, for a lecturer to change."""

import re
from pathlib import Path
from typing import Any

from lecture_ml.authoring.notebooks import METADATA, as_text

EXAMPLES = Path(__file__).parent / "examples"
# A chapter's entry in the table of contents, with all that is indented under it.
ENTRY = re.compile(
    r"^( *)- +file: *\S*/[0-9]{2}_\w+(?<!_exercises)\b.*\n(?:\s*(?:#.*)?\n|\1 +\S.*\n)*",
    re.MULTILINE,
)


def example(kind: str, slug: str) -> str:
    """Return the text of a file of declarations. Its names hold the chapter's number."""
    return _filled(f"{kind}.py", slug)


def example_assignment(name: str) -> str:
    """Return the text of an assignment's file. The names of its parts start with its own."""
    return (EXAMPLES / "assignment.py").read_text(encoding="utf-8").replace("NAME", name)


def example_chapter(slug: str) -> str:
    """Return the text of a chapter's notebook, which shows the example demo and quiz."""
    code: dict[str, Any] = {"cell_type": "code", "execution_count": None, "outputs": []}
    texts = [text.strip() for text in re.split(r"```(?:python)?", _filled("chapter.md", slug))]
    cells: list[dict[str, Any]] = [
        {"id": f"cell-{position}", "metadata": {}, "source": text}
        | (code if position % 2 else {"cell_type": "markdown"})
        for position, text in enumerate(texts)
        if text
    ]
    return as_text({"cells": cells, "metadata": METADATA, "nbformat": 4, "nbformat_minor": 5})


def with_chapter(contents: str, page: str, exercises: str) -> str | None:
    """Return a table of contents with a chapter after its last one, or None if it has none."""
    if not (entries := list(ENTRY.finditer(contents := contents.rstrip("\n") + "\n"))):
        return None
    margin, end = entries[-1][1], entries[-1].end()
    lines = [f"- file: {page}", "  sections:", f"    - file: {exercises}"]
    return contents[:end] + "".join(f"{margin}{line}\n" for line in lines) + contents[end:]


def _filled(name: str, slug: str) -> str:
    words = {"NN": slug[:2], "NUMBER": str(int(slug[:2])), "SLUG": slug}
    words["TITLE"] = slug[3:].replace("_", " ").capitalize()
    text = (EXAMPLES / name).read_text(encoding="utf-8")
    return re.sub("|".join(words), lambda found: words[found[0]], text)
