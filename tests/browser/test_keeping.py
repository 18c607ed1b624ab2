"""The review's records in a file, and the offer to make one."""

import json

import pytest
from playwright.sync_api import expect

from lecture_ml.problems.record import Record
from tests.browser.answers import RIGHT, download, editor, stored
from tests.browser.reader import CHAPTER, visit
from tests.browser.reviewing import (
    FIVE,
    START,
    answer,
    keep,
    open_review,
    review,
    review_of,
    set_clock,
)
from tests.browser.test_review import ITEM, KEY, accessible
from tests.browser.test_saved_work import FIXTURES, bring

RECORDS = json.loads((FIXTURES / "review_format_1.json").read_bytes())


def records(page):
    return {key: json.loads(text) for key, text in stored(page).items()}


def test_a_download_carries_the_dates_and_the_later_answer_wins(page, site, tmp_path):
    keep(page, site, RECORDS)
    words = open_review(page, site, 1).text_content()
    assert "1 question" in words and "exam is on Monday 10 May" in words
    download(page, path := tmp_path / "mine.ipynb")
    page.evaluate("localStorage.clear()")
    today = open_review(page, site, 1)
    expect(bring(page, path)).to_contain_text("1 quiz question. Your exam's date is set.")
    expect(today).to_have_text(words)
    assert records(page) == RECORDS

    later, earlier = review(1, 5, 2), review(4, 50, -10)
    ours = {"lecture_ml:practice:vote_error": {"run": 1, "best": 1, "review": earlier}}
    keep(page, site, ours | {KEY: {"answer": "10", "review": later}})
    for _ in range(2):
        open_review(page, site, 2)
        expect(bring(page, path)).to_contain_text("Merged")
        assert (review_of(page, ITEM), review_of(page, "vote_error")) == (later, review(2, 7, 0))


def test_practice_in_a_notebook_can_be_imported(page, site, tmp_path):
    record = Record(tmp_path / "my_practice.json")
    for _ in range(3):
        record.count("vote_error", True, START)
    today = open_review(page, site, 1)
    expect(bring(page, record.path)).to_have_text("Merged your practice at 1 kind of problem.")
    expect(page.locator("[data-kind=vote_error] .lml-run")).to_have_text("mastered")
    expect(today).to_contain_text("Come back on Thursday 4 March")


@pytest.mark.parametrize("dates", [7, {"step": 1}, {"step": 99, "due": "2027-13-45", "last": ""}])
def test_damaged_dates_make_an_item_due(page, site, dates):
    keep(page, site, {KEY: {"answer": "1", "review": dates}})
    expect(open_review(page, site, 0)).to_contain_text("1 question")


def grant(page, lasting):
    page.add_init_script(
        f"""navigator.storage.persist = async () => {{
            sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
            return {json.dumps(lasting)}; }}"""
    )


def test_without_lasting_storage_unsaved_work_brings_an_offer(page, site):
    grant(page, False)
    set_clock(page, 0)
    offer = page.locator(".lml-keep")
    page.goto(site + FIVE)
    assert page.evaluate("sessionStorage.asked") is None
    item = answer(page.locator(".quiz-question").first)
    expect(offer).to_contain_text("seven days")
    with page.expect_download() as caught:
        offer.get_by_role("button", name="Save my work").press("Enter")
    saved = json.loads(caught.value.path().read_bytes())["metadata"]["lecture_ml"]["saved"]
    assert list(saved["quiz"]) == [item]
    expect(offer).to_have_text("Your work so far is in a file.")

    visit(page, site, CHAPTER)
    expect(editor(page, "insect_neighbours")).to_be_editable()
    editor(page, "insect_neighbours").fill(RIGHT)
    expect(page.locator("#insect_neighbours + .lml-keep")).to_be_visible()  # so not at the top
    expect(editor(page, "insect_neighbours")).to_be_focused()
    assert accessible(page) and page.evaluate("sessionStorage.asked") == "1"
    offer.get_by_role("button", name="Not today").click()
    open_review(page, site, 0)
    expect(offer).to_have_count(0)
    open_review(page, site, 1)
    expect(offer).to_be_visible()


def test_with_lasting_storage_there_is_no_offer(page, site):
    grant(page, True)
    keep(page, site, RECORDS)
    open_review(page, site, 0)
    assert page.evaluate("sessionStorage.asked") == "1"
    expect(page.locator(".lml-keep")).to_have_count(0)
