"""Problem after problem, and the record of them. Only two tests start Python."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from lecture_ml import problems
from lecture_ml.problems.writing import written
from tests.browser.answers import download, store, stored
from tests.browser.reader import CHAPTER, MODULES, PROGRESS, SLOW, visit
from tests.browser.test_pages import AXE, ROOT
from tests.browser.test_saved_work import FIXTURES, bring

BOX = ".lml-practice:not(.lml-review)"
KEY = "lecture_ml:practice:"
FIXTURE = json.loads((FIXTURES / "practice_format_1.json").read_text(encoding="utf-8"))


def run_of(page, name):
    return page.locator(f"[data-kind={name}] .lml-run")


def another(page):
    """Ask for a problem by keyboard, and return the same draw as this Python makes it."""
    page.locator("[data-action=another]").press("Enter")
    expect(page.locator(f"{BOX} .lml-kind")).to_be_focused(timeout=SLOW)
    saved = json.loads(page.evaluate("sessionStorage[`lecture_ml:open:1:${location.pathname}`]"))
    return problems.get(saved["name"]).draw(saved["seed"])


def answer(page, text):
    page.locator("#lml-typed").fill(text)
    page.keyboard.press("Enter")
    return page.locator(f"{BOX} .lml-verdict")


def file_with(practice):
    saved = {"format": 1, "practice": practice}
    return json.dumps({"cells": [], "metadata": {"lecture_ml": {"saved": saved}}})


def test_a_kind_is_mastered_by_keyboard_under_the_rule(page, site):
    visit(page, site, f"{CHAPTER}#practise-vote_error")
    assert page.workers == []
    run = run_of(page, "vote_error")
    draw = another(page)
    page.keyboard.press("Tab")
    expect(page.locator("#lml-typed")).to_be_focused()
    expect(answer(page, "a third")).to_contain_text("does not count. Type one number")
    expect(answer(page, written(draw.key).replace(".", ","))).to_contain_text("1 of 3 in a row")
    page.keyboard.press("Enter")  # once too often
    expect(page.locator(".lml-verdict")).to_contain_text("1 of 3 in a row")

    page.reload()
    expect(page.locator("[data-action=another]")).to_be_enabled()
    draw = another(page)  # a new one, and not the one just solved
    assert '"counts":true' in page.evaluate("Object.values(sessionStorage).join()")
    value, diagnosis = draw.worked.wrong[0]
    expect(answer(page, written(value))).to_contain_text(diagnosis)
    expect(answer(page, written(draw.key))).to_contain_text("does not add to your run")
    expect(run).to_have_text("0 of 3 in a row")

    draw = another(page)
    page.get_by_text("Show the working").press("Enter")
    expect(page.locator(".lml-working")).to_contain_text(f"Answer: {written(draw.key)}.")
    page.wait_for_function("Object.values(sessionStorage).join().includes('\"counts\":false')")
    expect(answer(page, written(draw.key))).to_contain_text("does not add to your run")

    for standing in ("1 of 3 in a row", "2 of 3 in a row", "mastered"):
        answer(page, f"{written(100 * another(page).key)}%")
        expect(run).to_have_text(standing)
    expect(answer(page, "9")).to_contain_text("Not yet right")
    expect(page.locator(".lml-verdict a[href*='05_neighbours.html#']")).to_be_visible()
    record = json.loads(stored(page)[KEY + "vote_error"])
    assert (record["format"], record["run"], record["best"]) == (1, 3, 3)

    page.add_script_tag(path=ROOT / "node_modules/axe-core/axe.min.js")
    assert page.evaluate(AXE) == []


def test_revision_keeps_to_the_chapters_begun_and_outlasts_a_reload(page, site):
    page.set_viewport_size({"width": 360, "height": 740})
    store(page, site, FIXTURE["stored"])
    page.evaluate(
        """sessionStorage[`lecture_ml:open:1:${location.pathname}`] =
        JSON.stringify({name: "vote_error", seed: 1, counts: true})"""
    )
    visit(page, site, PROGRESS)
    another(page)
    expect(answer(page, "1/3")).to_contain_text("This kind: mastered.")
    expect(page.locator(".lml-mastery").first).to_contain_text("2 of ")
    assert {another(page).problem.chapter for _ in range(8)} == {"05_neighbours"}
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    picks = page.evaluate(
        f"""import("{site}{MODULES}mastery.js").then(({{ pick }}) =>
        Array.from({{ length: 4000 }}, () => pick(["vote_error", "nearest_three", "other"])))"""
    )
    # Of the two that are mastered, one has just been answered, and the other is due.
    assert Counter(picks)["vote_error"] / 4000 == pytest.approx(1 / 9, abs=0.03)
    assert Counter(picks)["nearest_three"] / 4000 == pytest.approx(4 / 9, abs=0.04)


def test_format_1_travels_in_the_download_and_merging_loses_nothing(page, site, tmp_path):
    store(page, site, FIXTURE["stored"])
    visit(page, site, PROGRESS)
    expect(run_of(page, "nearest_three")).to_have_text("mastered")
    expect(page.locator(".lml-others")).to_be_hidden()
    assert "practise(" in download(page, path := tmp_path / "mine.ipynb")
    saved = json.loads(path.read_bytes())["metadata"]["lecture_ml"]["saved"]
    assert saved["practice"] == FIXTURE["downloaded"]

    page.evaluate("localStorage.clear()")
    visit(page, site, PROGRESS)
    expect(page.locator("#lml-revise :checked")).to_contain_text("Up to 1.")
    expect(bring(page, path)).to_contain_text("Merged")
    expect(page.locator("#lml-revise :checked")).to_contain_text("that I have begun")

    ours = {"nearest_three": {"run": 2, "best": 2}, "vote_error": {"run": 0, "best": 5}}
    store(page, site, {KEY + name: json.dumps({"format": 1} | ours[name]) for name in ours})
    for _ in range(2):
        visit(page, site, CHAPTER)
        expect(bring(page, path)).to_have_text("Merged your practice at 3 kinds of problem.")
        records = {key.removeprefix(KEY): json.loads(text) for key, text in stored(page).items()}
        counts = {name: (record["run"], record["best"]) for name, record in records.items()}
        assert counts == {"nearest_three": (2, 3), "vote_error": (2, 5), "retired_kind": (1, 1)}
        expect(run_of(page, "nearest_three")).to_have_text("mastered")


def test_practice_that_cannot_be_read_or_saved_changes_nothing(page, site, tmp_path):
    good = FIXTURE["downloaded"]["vote_error"]
    store(page, site, {KEY + "vote_error": '{"format": 2, "level": 7}'})
    before = stored(page)
    for practice, words in [
        ({"nearest_three": good | {"format": 2}}, "newer version of the course"),
        ({"nearest_three": good | {"best": "3"}, "other": None}, "holds no answers"),
        ({"nearest_three": good, "vote_error": good}, "newer version of the site"),
    ]:
        visit(page, site, PROGRESS)
        expect(bring(page, file_with(practice))).to_contain_text(words)
        assert stored(page) == before
    assert '"level": 7' in download(page, tmp_path / "mine.ipynb")
