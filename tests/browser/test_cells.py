"""A reader edits a chapter's cells, runs them, and keeps the edits."""

import json
from pathlib import Path

import nbformat
from playwright.sync_api import expect

from tests.browser.answers import store
from tests.browser.cells import CHAPTER, cell_with, edit, expect_fit_for_everyone, run
from tests.browser.reader import PROGRESS, SLOW, visit
from tests.browser.test_runtime import forgive_failed_downloads
from tests.browser.test_saved_work import bring

FIRST, BY_HAND = "insects = load_insects()", "def classify("
STALE = "this output may be out of date"


def add(line):
    return lambda text: f"{text}\n{line}"


def test_reading_loads_nothing_for_the_cells_and_editing_loads_no_python(page, site):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(site + CHAPTER, wait_until="networkidle")
    assert [url for url in asked if "/browser/" in url or "_package" in url] == []
    edit(cell_with(page, FIRST), add("# mine"))
    assert [url for url in asked if "_runtime" in url or "_package" in url] == []


def test_from_an_edit_by_keyboard_to_the_books_version_again(page, site):
    page.goto(site + CHAPTER)
    first, later = cell_with(page, FIRST), cell_with(page, BY_HAND)
    first.get_by_role("button", name="Edit").press("Enter")
    expect(first.locator("textarea")).to_be_focused()
    page.keyboard.press("Control+End")
    page.keyboard.type("\nquery = query + 5\nprint('<b>', query)")
    expect(later.get_by_text(STALE)).to_be_visible()
    page.keyboard.press("Shift+Enter")
    expect(first.locator(".lml-printed")).to_have_text("<b> [9.1 8.5]", timeout=SLOW)

    expect(run(later, "Run this cell")).to_contain_text("[9.1 8.5] -")
    expect(later.locator(".cell_output")).to_be_hidden()
    expect(later.get_by_text(STALE)).to_be_hidden()

    edit(first, add("qeury"))
    run(later)
    expect(first.locator(".lml-error")).to_contain_text("Look for a misspelling")
    expect(later.get_by_role("link", name="an earlier cell")).to_be_visible()
    expect_fit_for_everyone(page)

    first.get_by_role("button", name="Restore the book’s version").click()
    expect(page.locator(".lml-stale:visible, .lml-result > *")).to_have_count(0)
    expect(later.locator(".cell_output")).to_be_visible()
    expect(run(later)).to_contain_text("[4.1 3.5] -")


def test_stop_and_data_that_loads_when_it_is_first_used(page, site):
    page.goto(site + CHAPTER)
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    cell = cell_with(page, FIRST)
    edit(cell, lambda text: "while True: pass")
    cell.get_by_role("button", name="Run", exact=True).click()
    expect(cell.get_by_text("Running…")).to_be_visible(timeout=SLOW)
    cell.get_by_role("button", name="Stop").click()
    expect(cell).to_contain_text("Stopped.")
    assert not any(url.endswith(".bin") for url in asked)

    edit(cell, lambda text: "from lecture_ml.datasets import *\nload_austen('Emma').count('Emma')")
    page.context.route("**/*.bin", lambda route: route.abort())
    run(cell)
    expect(cell).to_contain_text("A data file could not be downloaded.")
    forgive_failed_downloads(page)
    page.context.unroute("**/*.bin")
    assert int(run(cell).inner_text()) > 500


def test_edits_outlast_a_reload_and_move_to_another_browser(page, site, tmp_path):
    page.goto(site + CHAPTER)
    first = cell_with(page, FIRST)
    edit(first, add("query = query + 1"))
    mine = first.locator("textarea").input_value()
    page.reload()
    expect(first.locator("textarea")).to_have_value(mine)
    expect(cell_with(page, BY_HAND).get_by_text(STALE)).to_be_visible()

    with page.expect_download() as caught:
        first.get_by_role("button", name="Download my chapter").click()
    caught.value.save_as(path := tmp_path / caught.value.suggested_filename)
    nbformat.validate(notebook := nbformat.read(path, 4))
    (edited,) = [cell for cell in notebook.cells if cell.source == mine]
    edited.source += "  # added in Jupyter"
    nbformat.write(notebook, path)

    edit(first, lambda text: "# a different edit")
    visit(page, site, PROGRESS)
    expect(bring(page, path)).to_have_text("Merged your edits to 1 cell in the chapters.")
    with page.expect_download() as caught:
        page.get_by_role("button", name="Download my answers").click()
    caught.value.save_as(everything := tmp_path / "all.ipynb")
    page.evaluate("localStorage.clear()")
    expect(bring(page, everything)).to_contain_text("Merged your edits")

    page.goto(site + CHAPTER)
    expect(first.locator("textarea")).to_have_value("# a different edit")
    first.get_by_text("Edits set aside (1)").click()
    first.get_by_role("button", name="Bring this back").click()
    expect(first.locator("textarea")).to_have_value(edited.source)


def test_an_edit_in_format_1_to_a_cell_that_the_book_has_changed_is_kept(page, site):
    records = json.loads((Path(__file__).parent / "fixtures/edit_format_1.json").read_bytes())
    store(page, site, {key: json.dumps(record) for key, record in records.items()})
    page.goto(site + CHAPTER)
    page.get_by_text("The book has changed some code that you edited").click()
    expect(page.get_by_text("k = 15  # <b>mine</b>")).to_be_visible()


def test_from_the_disk_edit_says_what_to_do(page, html):
    page.goto((html / CHAPTER).resolve().as_uri())
    cell_with(page, FIRST).get_by_role("button", name="Edit").click()
    expect(page.get_by_role("alert")).to_contain_text("python -m http.server")
    forgive_failed_downloads(page)
