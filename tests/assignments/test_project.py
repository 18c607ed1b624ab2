"""The project's pages agree with each other, and the model report with its code."""

import re

from tests.book.test_chapters import BOOK, cells, compared_text, prose, unsupported

FOLDER = BOOK / "assignments"


def test_the_model_report_is_marked_by_the_rubric():
    brief = (FOLDER / "project.md").read_text(encoding="utf-8")
    rubric = re.findall(r"^\| ([A-Z][a-z ]+) \| (\d+) \|", brief, re.MULTILINE)
    report = prose(FOLDER / "project_report.ipynb")
    marks = re.findall(r"^\| ([A-Z][a-z ]+) \| (\d+) of (\d+) \|", report, re.MULTILINE)
    assert [(name, most) for name, _, most in marks] == rubric
    assert sum(int(most) for _, most in rubric) == 100
    assert f"**{sum(int(earned) for _, earned, _ in marks)} of 100**" in report
    assert len(report.partition("## The marks explained")[0].split()) <= 2000


def test_the_model_report_quotes_only_compared_results():
    path = FOLDER / "project_report.ipynb"
    report = prose(path).partition("## The marks explained")[0]
    assert unsupported(report, compared_text(path)) == []


def test_the_starting_notebook_can_be_finished():
    code = "\n".join(cell.source for cell in cells(FOLDER / "project_start.ipynb", "code"))
    variables = {}
    exec(code.replace("finished = False", "finished = True"), variables)
    assert variables["score"] > 0.9
