"""Spaced review, with a controlled clock. Only one test starts Python."""

import json
import random
from datetime import date

from playwright.sync_api import expect

from lecture_ml import problems
from lecture_ml.problems.record import after
from lecture_ml.problems.writing import written
from tests.browser.answers import store
from tests.browser.reader import MODULES, SLOW
from tests.browser.reviewing import (
    FIVE,
    QUESTIONS,
    answer,
    day,
    do_round,
    keep,
    open_review,
    review,
    review_of,
    set_clock,
)
from tests.browser.test_pages import AXE, ROOT
from tests.browser.test_practice import FIXTURE

ITEM = "05_neighbours/everyone_votes"
KEY = f"lecture_ml:quiz:{ITEM}"


def accessible(page):
    page.add_script_tag(path=ROOT / "node_modules/axe-core/axe.min.js")
    width = page.evaluate("document.documentElement.scrollWidth")
    return page.evaluate(AXE) == [] and width <= page.viewport_size["width"]


def test_a_chapter_remembers_its_quiz_and_loads_nothing_for_that_until_needed(page, site):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    set_clock(page, 0)
    page.goto(site + FIVE)
    assert [url for url in asked if url.endswith(("quizzes.js", "syllabus.json"))] == []
    sorts = ("choice", "number", "words")
    choice, number, words = (page.locator(f"form[data-kind={sort}]").first for sort in sorts)
    missed, known = answer(number, right=False), answer(choice)
    answer(words)
    link = number.locator(".quiz-note a").last.get_attribute("href")
    assert page.locator(f"section#{link.partition('#')[2]}").count() == 1
    answer(number)  # a second try is kept, but earns nothing
    assert (review_of(page, missed), review_of(page, known)) == (review(0, 1, 0), review(1, 3, 0))

    page.reload()
    expect(choice.get_by_role("button", pressed=True)).to_be_visible()
    expect(choice.locator(".quiz-note")).to_contain_text("on Thursday 4 March")
    expect(number).to_have_attribute("data-verdict", "right")
    expect(words.locator("textarea")).to_have_value("In my own words.")
    assert accessible(page)

    set_clock(page, 1)
    page.reload()
    expect(number.locator(".quiz-note")).to_contain_text("due for review")
    expect(number.locator("input")).to_have_value("")


def test_the_intervals_grow_and_a_miss_brings_it_back(page, site):
    expect(open_review(page, site, 0)).to_contain_text("nothing to review yet")
    keep(page, site, {KEY: {"answer": "1", "review": review(0, 1, 0)}})
    expect(open_review(page, site, 0)).to_have_text("Nothing is due today. Come back tomorrow.")
    for now, then in [(1, 4), (4, 11), (11, 32), (32, 92), (92, 152)]:
        expect(open_review(page, site, now)).to_contain_text("1 question from 1 chapter")
        assert do_round(page) == [ITEM] and review_of(page, ITEM)["due"] == day(then)
    expect(page.locator(".lml-today")).to_contain_text("Come back on Saturday 31 July")
    open_review(page, site, 152)
    page.get_by_role("button", name="Start the review").click()
    answer(page.locator(".quiz-question"), right=False)
    assert review_of(page, ITEM) == review(0, 153, 152)


def test_after_a_long_absence_one_mixed_round_is_enough(page, site):
    records = {item: {"answer": "1", "review": review(1, 3, 0)} for item in QUESTIONS}
    records[ITEM]["review"] = review(0, 51, 50)
    keep(page, site, {f"lecture_ml:quiz:{item}": record for item, record in records.items()})
    expect(open_review(page, site, 200)).to_contain_text("2 chapters, about 10 minutes")
    asked = do_round(page)
    chapters = [item[:2] for item in asked]
    assert asked[0] == ITEM and set(chapters[1:3]) == set(chapters[3:5]) == {"01", "05"}
    expect(open_review(page, site, 200)).to_contain_text("finished today's review. Come back tomo")
    asked += do_round(page)  # the two quizzes take 25 minutes, which makes three rounds
    open_review(page, site, 200)
    assert sorted(asked + do_round(page)) == sorted(QUESTIONS)
    expect(page.locator("[data-action=review]")).to_be_hidden()


def test_a_day_is_the_readers_own_in_any_zone_and_a_wrong_clock_hides_nothing(page, site):
    keep(page, site, {KEY: {"answer": "1", "review": review(0, 1, 0)}})
    expect(open_review(page, site, 1, time="03:00", zone="America/Los_Angeles")).to_contain_text(
        "Come back tomorrow"
    )
    open_review(page, site, 0, time="10:30", zone="Pacific/Kiritimati")  # just after midnight
    assert do_round(page) == [ITEM] and review_of(page, ITEM) == review(1, 4, 1)
    expect(open_review(page, site, 0, time="10:40", zone="Pacific/Pago_Pago")).to_contain_text(
        "Nothing is due today. Come back on Friday 5 March."  # two days earlier by the calendar
    )
    expect(open_review(page, site, -400)).to_contain_text("1 question")
    assert do_round(page) == [ITEM] and review_of(page, ITEM) == review(1, -397, -400)
    expect(open_review(page, site, 2)).to_contain_text("1 question")


def test_a_notebook_and_the_page_schedule_alike(page, site):
    rng, then, cases = random.Random(0), None, []
    for _ in range(300):
        now = day(rng.randint(0, 6) if rng.random() < 0.3 else len(cases) * 15)
        cases.append([then, rng.random() < 0.8, now])
        then = after(then, cases[-1][1], date.fromisoformat(now))
    open_review(page, site, 0)
    script = f"""async (cases) => {{
        const {{ after }} = await import("{site}{MODULES}schedule.js");
        return cases.map((each) => after(...each)); }}"""
    assert page.evaluate(script, cases) == [*(case[0] for case in cases[1:]), then]


def test_an_exam_brings_all_of_its_chapters_in_the_last_two_weeks(page, site):
    page.set_viewport_size({"width": 360, "height": 740})
    keep(page, site, {KEY: {"answer": "1", "review": review(4, 60, 0)}})
    today = open_review(page, site, 0)
    page.get_by_text("Prepare for an exam").press("Enter")
    save, said = page.get_by_role("button", name="Save the exam"), page.locator(".lml-exam")
    for n, words in [(-1, "a later day"), (20, "at least one chapter")]:
        page.get_by_label("Date of the exam").fill(day(n))
        save.press("Enter")
        expect(said).to_contain_text(words)
    said.get_by_label("5. Nearest neighbours").press("Space")
    save.press("Enter")
    expect(today).to_contain_text("Come back on Sunday 7 March. Your exam is on Sunday 21 March.")
    assert accessible(page)
    expect(open_review(page, site, 6)).to_contain_text("from 1 chapter, about 10 minutes")
    expect(today).to_contain_text("minutes, or 2 a day")
    expect(open_review(page, site, 21)).to_have_text(
        "Nothing is due today. Come back on Friday 30 April."
    )


def test_the_last_releases_practice_is_due_and_stays_mastered_on_a_phone(page, site):
    page.set_viewport_size({"width": 360, "height": 740})
    store(page, site, FIXTURE["stored"])
    expect(open_review(page, site, 0)).to_contain_text("2 problems from 1 chapter")
    box, button = page.locator(".lml-review"), page.locator("[data-action=review]")
    button.tap()
    expect(box.locator(".lml-kind")).to_be_focused()
    task = box.locator(".lml-task").filter(visible=True).text_content(timeout=SLOW)
    expect(open_review(page, site, 0)).to_contain_text("What is left")
    button.tap()
    assert box.locator(".lml-task").filter(visible=True).text_content(timeout=SLOW) == task
    box.get_by_text("Show the working").tap()
    expect(box.locator(".lml-verdict a")).to_be_visible()
    assert review_of(page, "nearest_three") == review(0, 1, 0) and accessible(page)
    expect(page.locator("[data-kind=nearest_three] .lml-run")).to_have_text("mastered")

    button.tap()
    expect(box.locator(".lml-task")).to_contain_text("test error")
    seed = json.loads(page.evaluate("localStorage['lecture_ml_note:round']"))["seed"]
    box.get_by_label("Your answer").fill(written(problems.get("vote_error").draw(seed).key))
    page.keyboard.press("Enter")
    expect(box.locator(".lml-verdict")).to_contain_text("comes back on Thursday 4 March")
    expect(page.locator("[data-kind=vote_error] .lml-run")).to_have_text("mastered")
    button.tap()
    expect(page.locator(".lml-today")).to_be_focused()
    expect(page.locator(".lml-today")).to_contain_text("finished")


def test_every_item_links_to_a_section_that_is_there(html):
    items = json.loads((html / MODULES / "review/syllabus.json").read_bytes())["items"]
    assert set(QUESTIONS) < set(items)
    for name, item in items.items():
        address, _, anchor = item["section"]["url"].partition("#")
        assert item["chapter"] in address, name
        assert f'<section id="{anchor}"' in (html / address).read_text(encoding="utf-8"), name
