"""The manual's links lead somewhere, and the README's counts and example are true."""

import re
from pathlib import Path

import pytest

from lecture_ml import demos, exercises, problems
from lecture_ml.exercises.catalogue import slugs

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))], ids=lambda p: p.name
)
def test_every_link_leads_to_a_file_and_a_heading(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
        anchors = [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
        assert anchor in ["", *anchors], f"{file}#{anchor}"


def test_the_readme_counts_rightly():
    counts = {
        "chapters": slugs(),
        "decks": list(ROOT.glob("book/slides/*.md")),
        "demos": demos.all_demos(),
        "exercises": exercises.all_exercises(),
        "kinds": problems.all_problems(),
        "quiz questions": [q for slug in slugs() for q in exercises.quiz(slug).questions],
    }
    assert [what for what, found in counts.items() if f" {len(found)} {what}" not in README] == []


def test_the_readmes_example_runs(capsys):
    exec(re.search(r"(?s)```python\n(.*?)```", README)[1], {})
    assert float(capsys.readouterr().out) > 0.9


def test_the_readme_lists_every_page_of_the_manual():
    pages = [page.relative_to(ROOT).as_posix() for page in ROOT.glob("docs/**/*.md")]
    assert [page for page in pages if f"({page})" not in README] == []
