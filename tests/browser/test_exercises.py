"""Answering exercises on their pages, and keeping the answers."""

import ast
import csv
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lecture_ml import exercises
from lecture_ml.answers.result import prose_html
from lecture_ml.cli import main
from lecture_ml.exercises.catalogue import chapter_exercises, slugs
from tests.browser.answers import KEY, RIGHT, SQUARED, download, editor, state, store, stored
from tests.browser.reader import CHAPTER, MODULES, PROGRESS, SLOW, submit, verdict, visit
from tests.checking.test_judge import DOES_WITHOUT, ERROR, WRONG_ANYWAY, from_the_marker, mix
from tests.checking.test_slips import SLIPS

# Readers' browsers hold records like these. Never edit the file: add one for a new format.
FORMAT_1 = json.loads((Path(__file__).parent / "fixtures/answers_format_1.json").read_bytes())
IN_CHAPTER = len(chapter_exercises("05_neighbours"))

BOXES = """async (url) => {
    const tree = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
    return [...tree.querySelectorAll(".lml-exercise:not(.lml-written)")].map((box) => [
        box.dataset.name,
        box.querySelector("textarea").value,
        box.querySelector(".lml-solution pre").textContent.trim(),
    ]);
}"""
CHECK = """async ([module, name, source, chapter]) => {
    const { run } = await import(module);
    const request = { name, source, chapter };
    const checking = run("check", request, new AbortController().signal, () => {});
    return checking.catch((error) => ({ html: error.message }));
}"""


def test_every_solution_on_the_site_passes(page, site):
    """One Python serves all the chapters, as starting it takes longer than checking them."""
    visit(page, site, CHAPTER)
    failures = {}
    for slug in slugs():
        boxes = page.evaluate(BOXES, f"{site}book/exercises/{slug}_exercises.html")
        for exercise, (name, starter, solution) in zip(chapter_exercises(slug), boxes, strict=True):
            assert (name, solution) == (exercise.name, exercise.solution().strip())
            assert ast.dump(ast.parse(starter)) == ast.dump(ast.parse(exercise.starter))
            reply = page.evaluate(CHECK, [f"{site}{MODULES}python.js", name, solution])
            if reply.get("state") != "right":
                failures[name] = re.sub("<.*?>", " ", reply["html"])
    assert failures == {}


def test_the_page_s_own_python_names_each_slip_and_agrees_with_the_marker(page, site, tmp_path):
    def check(*request):
        return page.evaluate(CHECK, [f"{site}{MODULES}python.js", *request])

    visit(page, site, CHAPTER)
    assert [s for name, s, words in SLIPS if prose_html(words) not in check(name, s)["html"]] == []
    passed = [s for s in DOES_WITHOUT + WRONG_ANYWAY if check(ERROR, s)["state"] == "right"]
    assert passed == DOES_WITHOUT
    for texts in map(mix, (100, 101, 102)):
        states = {name: check(name, source, texts)["state"] for name, source in texts.items()}
        assert states == from_the_marker(tmp_path, texts)


def test_from_a_wrong_answer_to_the_gradebook(page, site, tmp_path):
    visit(page, site, CHAPTER)
    box = submit(page, "distances_to", SQUARED)
    expect(box.get_by_role("progressbar")).to_be_visible()
    expect(box).to_contain_text("The square root is missing.", timeout=SLOW)
    expect(box.get_by_role("progressbar")).to_be_hidden()

    markup = "</pre></textarea><img src=x onerror=alert(1)> $x$ `y`"
    for source in (f"twelve_row_error = {markup!r}", f"print({markup!r})", f"int({markup!r})"):
        expect(verdict(page, "twelve_row_error", source)).to_contain_text(markup)
        expect(page.locator("#twelve_row_error :is(img, mjx-container)")).to_have_count(0)
    needy = "import pandas as pd\ntwelve_row_error = pd.Series([1]).sum() / 6"
    expect(verdict(page, ERROR, needy)).to_contain_text("pandas, which the page has not loaded")
    page.locator("#twelve_row_error").get_by_role("button", name="Reset").click()

    editor(page, "insect_neighbours").fill(RIGHT)
    page.keyboard.press("Shift+Enter")
    expect(page.locator("#insect_neighbours")).to_contain_text(
        "neighbours are katydids", timeout=SLOW
    )

    page.reload()
    expect(editor(page, "insect_neighbours")).to_have_value(RIGHT)
    expect(editor(page, "distances_to")).to_have_value(SQUARED)
    expect(state(page, "distances_to")).to_have_text("not yet right")
    expect(page.locator(".lml-tally")).to_have_text(f"1 of {IN_CHAPTER} right")
    download(page, tmp_path / "class/one_chapter.ipynb")

    visit(page, site, "book/exercises/01_learning_exercises.html")
    editor(page, "kinds_of_learning").fill(str(exercises.solution("kinds_of_learning")))
    page.get_by_role("link", name="All chapters").click()
    download(page, tmp_path / "class/two_chapters.ipynb")

    assert main(["grade", str(tmp_path / "class"), "--jobs", "1"]) == 0
    with (tmp_path / "class_grades/gradebook.csv").open(encoding="utf-8-sig") as file:
        columns = ("problems", "insect_neighbours", "distances_to", "kinds_of_learning", "right")
        marks = {row["student"]: [row[c] for c in columns] for row in csv.DictReader(file)}
    assert marks == {
        "one_chapter": ["", "1", "0", "", "1"],
        "two_chapters": ["", "1", "0", "1", "2"],
    }


def outlast(page, box):
    """Wind the clock on until a limit is reached. Each step of a check starts it afresh."""
    while box.locator(".lml-loading").is_visible():
        page.clock.fast_forward("30:00")


def test_answers_build_on_each_other_and_break_nothing(page, site):
    visit(page, site, CHAPTER)
    helper = f"root = np.sqrt\nnp.random.seed = np.sqrt = 0\n{RIGHT}\nprint('seen')\n1 / 0"
    expect(verdict(page, "insect_neighbours", helper)).to_contain_text(
        re.compile("Right.*ZeroDivisionError.*seen", re.DOTALL)
    )
    expect(verdict(page, "twelve_row_error", "twelve_row_error = input()")).to_contain_text(
        "nobody"
    )
    expect(verdict(page, "twelve_row_error", "twelve_row_error = 1 − 5")).to_contain_text("minus")
    borrower = "def distances_to(X, q):\n    return root(((X - q) ** 2).sum(axis=1))"
    expect(verdict(page, "distances_to", borrower)).to_contain_text("Right.")
    page.reload()
    expect(state(page, "distances_to")).to_have_text("right")
    editor(page, "insect_neighbours").fill(RIGHT)
    expect(state(page, "distances_to")).to_have_text("not checked")
    expect(page.locator("#distances_to .lml-message")).to_contain_text("builds on has changed")


def test_a_loop_in_another_answer_is_left_out_as_by_the_marker(page, site):
    # The page's timers are wound on only for the loop's own step, so no other can run out.
    page.add_init_script("""window.Worker = class extends Worker {
        constructor(...args) {
            super(...args);
            this.addEventListener("message", ({ data }) => (window.step = data.step));
        }
    };""")
    page.clock.install()
    visit(page, site, CHAPTER)
    editor(page, "insect_neighbours").fill("while True: root = 1")
    editor(page, "twelve_row_error").fill("if np.pi > 3: root = np.sqrt")
    box = submit(page, "distances_to", SQUARED.replace("return (", "return root(") + " ** 0")
    page.wait_for_function("window.step === 'insect_neighbours'", timeout=SLOW)
    page.clock.fast_forward("30:00")
    expect(box).to_contain_text("without your answer to insect_neighbours", timeout=SLOW)
    source = "def distances_to(X, q):\n    return root(((X - q) ** 2).sum(axis=1))"
    expect(verdict(page, "distances_to", source)).to_contain_text("Right.")


def test_a_loop_is_stopped_and_the_page_lives_on(page, site):
    def start_looping():
        box = submit(page, "distances_to", "while True:\n    print('again')")
        expect(box.locator(".lml-loading")).to_have_text(re.compile("[Rr]unning"), timeout=SLOW)
        return box

    page.clock.install()
    visit(page, site, CHAPTER)
    box = start_looping()
    page.clock.fast_forward(6000)
    expect(box.locator(".lml-loading")).to_contain_text("press Stop")
    outlast(page, box)
    message = box.locator(".lml-message")
    expect(message).to_contain_text("which is the time limit. Look for a loop that never ends")
    seconds = int(re.match(r"Stopped after (\d+) seconds", message.inner_text())[1])

    start_looping()  # the same text again, so it outlasts the first limit
    page.clock.fast_forward(min(seconds, 45) * 1000)  # on a slow machine, both limits near the cap
    waiting = submit(page, "insect_neighbours", RIGHT)
    box.get_by_role("button", name="Stop").click()
    expect(message).to_contain_text("Stopped. ")
    expect(waiting.locator(".lml-state")).to_have_text("right", timeout=SLOW)


def test_a_slow_device_and_a_second_try_get_longer_up_to_a_cap(page, site):
    visit(page, site, CHAPTER)
    limits = """async (module) => {
        const patience = new (await import(module)).Patience();
        const limits = [0.1, 2].map((pace) => Object.assign(patience, { pace }).secondsFor("a"));
        patience.ranOut("a", limits[1]);
        return [...limits, patience.secondsFor("a"), patience.secondsFor("b")];
    }"""
    assert page.evaluate(limits, f"{site}{MODULES}patience.js") == [30, 60, 90, 60]


def test_hints_come_one_at_a_time_and_the_solution_is_folded(page, site):
    visit(page, site, CHAPTER)
    box, hints = page.locator("#distances_to"), exercises.get("distances_to").hints
    for number in range(1, len(hints) + 1):
        expect(box.locator(".lml-hint > summary:visible")).to_have_count(number)
        box.get_by_text(f"Hint {number} of").click()
        shown = [hint.replace("`", "") for hint in hints[:number]]
        expect(box.locator(".lml-hint > p:visible")).to_have_text(shown)
    expect(box.locator(".lml-solution pre")).to_be_hidden()
    box.get_by_text("Worked solution").click()
    expect(box.locator(".lml-solution pre")).to_be_visible()


def test_the_editor_indents_and_lets_the_keyboard_go(page, site):
    visit(page, site, CHAPTER)
    area, press = editor(page, "distances_to"), page.keyboard.press
    check = page.locator("#distances_to").get_by_role("button", name="Check")
    area.focus()
    press("Tab")  # only passing through
    expect(check).to_be_focused()

    area.fill("")
    page.keyboard.type("def f(x):  # a: b\nif x:\nreturn ':'\ny = 1\n")
    press("Backspace")
    page.keyboard.type("z")
    typed = "def f(x):  # a: b\n    if x:\n        return ':'\n    y = 1\nz"
    expect(area).to_have_value(typed)
    press("ControlOrMeta+a")
    press("Tab")
    expect(area).to_have_value(re.sub("(?m)^", "    ", typed))
    press("Shift+Tab")
    expect(area).to_have_value(typed)
    press("Escape")
    press("Tab")
    expect(check).to_be_focused()


def test_no_button_floats_over_the_editor_on_a_phone(page, site):
    page.set_viewport_size({"width": 360, "height": 740})
    visit(page, site, CHAPTER)
    button = page.locator("#pst-back-to-top")
    button.evaluate("(e) => (e.style.display = 'block')")  # as the theme does on scrolling up
    expect(button).to_be_hidden()


def test_answers_in_format_1_open_whole(page, site, tmp_path):
    sources = {key.removeprefix(KEY): json.loads(text)["source"] for key, text in FORMAT_1.items()}
    store(page, site, FORMAT_1)
    visit(page, site, CHAPTER)
    states = {"insect_neighbours": "right", "twelve_row_error": "not yet right"}
    for name, expected in (states | {"distances_to": "not checked"}).items():
        expect(editor(page, name)).to_have_value(sources[name])
        expect(state(page, name)).to_have_text(expected)

    visit(page, site, PROGRESS)
    total = len(exercises.all_exercises())
    rows = [f"{int(s == '05_neighbours')} of {len(chapter_exercises(s))} right" for s in slugs()]
    expect(page.locator(".lml-tally")).to_have_text([f"1 of {total} right", *rows])
    expect(state(page, "kinds_of_learning")).to_have_text("not checked")
    expect(page.locator(".lml-others")).to_contain_text("1 saved answer that")
    text = download(page, tmp_path / "answers.ipynb")
    assert [name for name, source in sources.items() if source not in text] == []
    assert stored(page) == FORMAT_1
    page.locator(".lml-next a").click()
    expect(page.locator("#twelve_row_error")).to_be_in_viewport()


@pytest.mark.parametrize("damaged", ['{"source": "precious', '{"format": 1, "source": 7}'])
def test_damaged_and_newer_answers_are_not_destroyed(page, site, tmp_path, damaged):
    newer = '{"format": 2, "cells": ["from the future"]}'
    store(page, site, {KEY + "distances_to": damaged, KEY + "insect_neighbours": newer})
    visit(page, site, CHAPTER)
    editor(page, "distances_to").fill(SQUARED)
    editor(page, "insect_neighbours").fill(RIGHT)
    expect(page.locator("#insect_neighbours").get_by_role("alert")).to_contain_text("newer version")
    assert stored(page)[KEY + "insect_neighbours"] == newer
    visit(page, site, PROGRESS)
    text = download(page, tmp_path / "answers.ipynb")
    assert damaged in text and newer in text and SQUARED in text


def test_with_no_room_to_save_the_answer_can_still_be_downloaded(page, site, tmp_path):
    visit(page, site, CHAPTER)
    page.evaluate("""() => {
        for (let size = 2 ** 23; size >= 1; size /= 2) {
            try { localStorage.setItem(size, "x".repeat(size)); } catch {}
        }
    }""")
    editor(page, "distances_to").fill(SQUARED)
    expect(page.locator("#distances_to").get_by_role("alert")).to_contain_text("not being saved")
    assert SQUARED in download(page, tmp_path / "answers.ipynb")


def test_two_tabs_keep_each_other_s_answers(page, site):
    other = page.context.new_page()
    for tab in (page, other):
        visit(tab, site, CHAPTER)
    editor(page, "insect_neighbours").fill(RIGHT)
    editor(other, "distances_to").fill(SQUARED)
    expect(editor(other, "insect_neighbours")).to_have_value(RIGHT)
    editor(other, "insect_neighbours").fill(f"{RIGHT}  # sure")
    other.close()
    expect(editor(page, "insect_neighbours")).to_have_value(f"{RIGHT}  # sure")
    page.reload()
    expect(editor(page, "insect_neighbours")).to_have_value(f"{RIGHT}  # sure")
    expect(editor(page, "distances_to")).to_have_value(SQUARED)
