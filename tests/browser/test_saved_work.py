"""No work is lost: through a reset, an undo, a reload or a move to another device."""

import json
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from lecture_ml import exercises
from tests.browser.answers import KEY, RIGHT, SQUARED, download, editor, state, store, stored
from tests.browser.reader import CHAPTER, PROGRESS, verdict, visit
from tools.exercise_notebooks import path_of

FIXTURES = Path(__file__).parent / "fixtures"
STARTER = exercises.get("distances_to").starter


def bring(page, *files):
    """Import files, given as paths or as texts. Return the page's message."""
    payloads = [
        {"name": "mine.ipynb", "mimeType": "", "buffer": file.encode()}
        if isinstance(file, str)
        else file
        for file in files
    ]
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import answers").click()
    chooser.value.set_files(payloads)
    return page.locator("[data-lml] > .lml-message")


def notebook_of(*sources):
    return nbformat.writes(
        nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, sources)])
    )


def test_a_reset_answer_outlasts_a_reload_and_a_fresh_start(page, site):
    visit(page, site, CHAPTER)
    box, area = page.locator("#distances_to"), editor(page, "distances_to")
    area.fill(SQUARED)
    box.get_by_role("button", name="Reset").click()
    page.reload()
    expect(area).to_have_value(STARTER)
    box.get_by_role("button", name="Undo reset").click()
    expect(area).to_have_value(SQUARED)

    box.get_by_role("button", name="Reset").click()
    area.fill("# <b>again</b>")
    page.reload()
    box.get_by_text("Answers set aside (1)").click()
    box.get_by_role("button", name="Bring this back").click()
    expect(area).to_have_value(SQUARED)
    expect(box.locator(".lml-earlier pre")).to_have_text("# <b>again</b>")


def test_undo_stays_in_its_own_editor(page, site):
    visit(page, site, CHAPTER)
    first, second = editor(page, "insect_neighbours"), editor(page, "twelve_row_error")
    first.fill(RIGHT)
    second.fill("")
    page.keyboard.type("one two")
    page.keyboard.press("ControlOrMeta+z")
    expect(second).to_have_value("one ")
    page.keyboard.press("ControlOrMeta+Shift+z")
    expect(second).to_have_value("one two")
    page.locator("#distances_to").get_by_role("button", name="Check").focus()
    page.keyboard.press("ControlOrMeta+z")
    expect(second).to_have_value("one two")
    second.focus()
    for _ in range(12):
        page.keyboard.press("ControlOrMeta+z")
    page.reload()
    expect(second).to_have_value("twelve_row_error = ...")
    expect(first).to_have_value(RIGHT)


def test_feedback_follows_its_text_and_the_verdicts_travel(page, site, tmp_path):
    visit(page, site, CHAPTER)
    praise, advice = (
        verdict(page, "insect_neighbours", RIGHT),
        verdict(page, "distances_to", SQUARED),
    )
    page.reload()
    expect(praise).to_contain_text("Right. Two of the three neighbours")
    expect(advice).to_contain_text("The square root is missing.")
    editor(page, "insect_neighbours").fill(f"{RIGHT} + 1")
    expect(praise).to_be_empty()
    page.keyboard.press("ControlOrMeta+z")
    expect(praise).to_contain_text("Right.")
    editor(page, "distances_to").fill(f"{SQUARED} ** 0.5")
    expect(advice).to_contain_text("Before your last edit:")
    page.locator("#distances_to").get_by_role("button", name="Reset").click()
    expect(advice).to_be_empty()

    download(page, tmp_path / "answers.ipynb")
    page.evaluate("localStorage.clear()")
    visit(page, site, PROGRESS)
    expect(bring(page, tmp_path / "answers.ipynb")).to_have_text("Imported 1 answer.")
    expect(state(page, "insect_neighbours")).to_have_text("right")
    expect(state(page, "distances_to")).to_have_text("not attempted")
    visit(page, site, CHAPTER)
    page.locator("#distances_to").get_by_role("button", name="Undo reset").click()
    expect(editor(page, "distances_to")).to_have_value(f"{SQUARED} ** 0.5")


def test_a_download_in_format_1_opens_whole(page, site):
    """Readers hold files like this one. Never edit it: add one for a new format."""
    visit(page, site, CHAPTER)
    expect(bring(page, FIXTURES / "download_format_1.json")).to_contain_text("Imported 2 answers.")
    expect(state(page, "insect_neighbours")).to_have_text("right")
    expect(page.locator("#insect_neighbours .lml-earlier pre")).to_have_text(
        "insect_neighbours = 7"
    )
    assert json.loads(stored(page)[KEY + "kinds_of_learning"])["source"] == "kinds_of_learning = ["


def test_a_notebook_from_jupyter_brings_the_cells_that_its_answers_need(page, site):
    notebook = nbformat.read(path_of("05_neighbours"), as_version=4)
    place = [cell.id for cell in notebook.cells].index("distances_to-starter")
    helper, answer = (
        "def root(x):\n    return x**0.5",
        SQUARED.replace("return ", "return root(") + ")",
    )
    notebook.cells[place].source = SQUARED
    own = ["X = np.ones(3)", helper, answer.replace("\n", "\r\n"), "distances_to(X, X)"]
    notebook.cells[place + 1 : place + 1] = map(nbformat.v4.new_code_cell, own)
    visit(page, site, CHAPTER)
    message = bring(page, "\ufeff" + nbformat.writes(notebook), notebook_of(RIGHT))
    expect(message).to_contain_text("Imported 2 answers.")
    expect(message).to_contain_text("Left in the file: 2 cells")
    expect(editor(page, "distances_to")).to_have_value(f"{helper}\n\n{answer}")
    expect(page.locator("#distances_to .lml-earlier pre")).to_have_text(SQUARED)
    expect(editor(page, "insect_neighbours")).to_have_value(RIGHT)


def test_an_import_brings_a_header_whose_names_it_cannot_see(page, site):
    header, answer = "from math import *", "twelve_row_error = sqrt(1 / 36)"
    visit(page, site, CHAPTER)
    expect(bring(page, notebook_of(header, RIGHT, answer))).to_contain_text("Imported 2 answers.")
    expect(editor(page, "twelve_row_error")).to_have_value(f"{header}\n\n{answer}")
    expect(editor(page, "insect_neighbours")).to_have_value(RIGHT)


def test_an_import_replaces_a_different_answer_only_when_asked(page, site):
    visit(page, site, CHAPTER)
    area, aside = editor(page, "distances_to"), page.locator("#distances_to .lml-earlier pre")
    area.fill("# mine")
    editor(page, "insect_neighbours").fill(RIGHT)
    message = bring(page, notebook_of(SQUARED, RIGHT))
    expect(message).to_contain_text("Already here: 1 answer.")
    expect(message.get_by_role("link")).to_contain_text("5.3")
    expect(area).to_have_value("# mine")
    expect(aside).to_have_text(SQUARED)
    message.get_by_role("button", name="Use the imported answers").click()
    page.reload()
    expect(area).to_have_value(SQUARED)
    expect(aside).to_have_text("# mine")


def test_a_wrong_file_gets_a_message_and_changes_nothing(page, site):
    newer = json.loads(notebook_of(SQUARED)) | {
        "metadata": {"lecture_ml": {"saved": {"format": 2}}}
    }
    refusals = {
        "": "is damaged, or is not a notebook",
        notebook_of(SQUARED)[:-20]: "is damaged",
        "null": "is damaged",
        '{"cells": [{"cell_type": "code", "source": 7}]}': "is damaged",
        notebook_of("print(1)"): "holds no answers",
        path_of("05_neighbours").read_text(encoding="utf-8"): "holds no answers",
        json.dumps(newer): "newer version",
    }
    visit(page, site, CHAPTER)
    editor(page, "twelve_row_error").fill("# mine")
    before = stored(page)
    for text, words in refusals.items():
        page.reload()
        expect(bring(page, notebook_of(RIGHT), text)).to_contain_text(words)
        assert stored(page) == before


@pytest.mark.parametrize("obstacle", ["no room", "a newer record"])
def test_an_import_that_cannot_be_saved_whole_changes_nothing(page, site, obstacle):
    newer = {KEY + "distances_to": '{"format": 2}'}
    store(page, site, {"filler": "x" * 4_000_000} if obstacle == "no room" else newer)
    before = stored(page)
    message = bring(page, notebook_of(RIGHT, f"{SQUARED}\n#{'x' * 2_000_000}"))
    expect(message).to_contain_text("Nothing was changed.")
    assert stored(page) == before


def test_an_exercise_page_offers_no_blank_notebook(page, site):
    visit(page, site, CHAPTER)
    expect(page.locator("a[href$='.ipynb'][href*='_sources']")).to_have_count(0)
    expect(page.locator(".btn-download-pdf-button")).to_have_count(1)
