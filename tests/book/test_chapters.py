"""What every chapter must be: its numbers tested, its shape complete, its Markdown plain."""

import re
from pathlib import Path

import nbformat
import pytest

from tools.refresh import NOTICE, TAG

BOOK = Path(__file__).parents[2] / "book"
CHAPTERS = sorted(set(BOOK.glob("*/[0-9]*.ipynb")) - set(BOOK.glob("exercises/*")))
NOTEBOOKS = CHAPTERS + sorted(BOOK.glob("appendices/*.ipynb"))
every_chapter = pytest.mark.parametrize("path", CHAPTERS, ids=lambda path: path.stem)
every_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)

NUMBER = re.compile(r"(?<![\w.])(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:e[-+]?\d+)?")
NOT_RESULTS = re.compile(
    r"\]\([^)]*\)|`[^`]*`|^# .*|[Cc]hapters? \d+(?:(?:, | and | to )\d+)*|\d+ minutes\b"
    r"|\b(?:in|of) (?:18|19|20)\d\d\b|\((?:18|19|20)\d\d\)",
    re.MULTILINE,
)


def cells(path, kind):
    return [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == kind]


def prose(path):
    return "\n\n".join(cell.source for cell in cells(path, "markdown"))


def claims(path):
    """The prose without the readings, whose numbers are pages and sections."""
    return prose(path).partition("## Further reading")[0]


def compared_text(path):
    """The output and the code of each cell whose output nbval compares."""
    return "\n".join(
        text
        for cell in cells(path, "code")
        if TAG in cell.metadata.get("tags", [])
        for output in cell.outputs
        for text in (cell.source, output.get("text") or output.data["text/plain"])
    )


def unsupported(text, evidence):
    """The numbers in the text that nothing in the evidence rounds to, as it is or in per cent.

    Whole numbers up to 10 pass: they are exponents, indices or settings more often than results.
    """
    values = [float(x.replace(",", "")) for x in NUMBER.findall(evidence)]
    values += [float(x) for x in re.findall(r"(?<![\w.])\d+", evidence)]  # as in [15,95]
    text = NOT_RESULTS.sub(" ", text).replace("{,}", ",")
    missing = []
    for match in NUMBER.finditer(text):
        quoted, decimals = float(match[0].replace(",", "")), len(match[0].partition(".")[2])
        factors = (1, 100) if text[match.end() :].startswith(("%", r"\%", " per cent")) else (1,)
        found = any(abs(v * f - quoted) <= 0.5001 / 10**decimals for v in values for f in factors)
        if not found and (decimals or quoted > 10):
            missing.append(match[0])
    return missing


def test_a_number_without_a_source_is_noticed():
    text = "In chapter 12, 93.8% of 1,000 are right, or 0.94; not 0.95, and not 57 of them."
    assert unsupported(text, "accuracy 0.9375 on 1000") == ["0.95", "57"]


@every_notebook
def test_every_quoted_number_comes_from_a_compared_cell(path):
    assert unsupported(claims(path), compared_text(path)) == []


@every_notebook
def test_exactly_the_compared_cells_store_output(path):
    for cell in cells(path, "code"):
        compared = TAG in cell.metadata.get("tags", [])
        assert compared == bool(cell.outputs) == (cell.execution_count is not None), cell.source
        assert compared or not re.search(r"^print\(", cell.source, re.MULTILINE), cell.source


@every_notebook
def test_the_markdown_reads_in_jupyterlab_and_stands_alone(path):
    assert not re.findall(r"```\{|:::|\{[a-z]+\}`|^\(\S+\)=", prose(path), re.MULTILINE)
    assert not re.findall(r"(?i)\blectures? [AB]\b|\bthe slides?\b", prose(path))
    for target in re.findall(r"\]\((?!http|#)([^)#]+)", prose(path)):
        assert (path.parent / target).exists(), target


@every_chapter
def test_the_chapter_is_complete(path):
    code, text = "\n".join(cell.source for cell in cells(path, "code")), prose(path)
    n_demos = code.count("demos.show(")
    assert text.startswith(f"# {int(path.stem[:2])}. ")
    assert "lecture_ml" in code
    assert len(text.split()) >= 1800
    assert n_demos >= 1 and n_demos + code.count("plots.show(") >= 8
    assert text.count("**Predict.**") >= n_demos and text.count("**Notice.**") >= n_demos
    assert len(re.findall(r"^- ", text.partition("## Further reading")[2], re.MULTILINE)) in (2, 3)
    names = re.findall(r'\bname="(\w+)",?\s*\)\s*$', code, re.MULTILINE)
    assert len(set(names)) >= code.count("plots.show("), "every figure has a name of its own"
    assert NOTICE in text
    assert "## Summary" in text and f'quiz("{path.stem}")' in code
    assert f"../exercises/{path.stem}_exercises.ipynb" in text


def test_each_chapter_has_its_own_number_and_every_demo_is_in_one():
    from lecture_ml.demos import all_demos

    code = "\n".join(cell.source for path in CHAPTERS for cell in cells(path, "code"))
    numbers = [int(path.stem[:2]) for path in CHAPTERS]
    assert len(set(numbers)) == len(numbers) and set(numbers) >= set(range(1, 26))
    assert sorted(re.findall(r'demos\.show\("(\w+)"\)', code)) == sorted(
        d.name for d in all_demos()
    )


def test_every_chapter_has_its_exercises_and_problems():
    from lecture_ml import exercises, problems

    kinds = [problem.chapter for problem in problems.all_problems()]
    tasks = [exercise.chapter for exercise in exercises.all_exercises()]
    assert len(kinds) >= 60
    assert all(kinds.count(path.stem) >= 2 and tasks.count(path.stem) >= 5 for path in CHAPTERS)
