"""What a reader does in a review, on a day of our choosing."""

import json
from datetime import date, timedelta

from playwright.sync_api import expect

from lecture_ml.quizzes.catalogue import quiz
from lecture_ml.quizzes.markup import item_of
from tests.browser.answers import store, stored
from tests.browser.reader import PROGRESS, visit

START = date(2027, 3, 1)  # a Monday
FIVE = "book/supervised/05_neighbours.html"
QUESTIONS = {
    item_of(question, slug): question
    for slug in ("01_learning", "05_neighbours")
    for question in quiz(slug).questions
}


def day(n):
    return str(START + timedelta(n))


def set_clock(page, n, time="12:00", zone="UTC"):
    """Make it this time in UTC, n days after the start, for a reader in this zone."""
    if not hasattr(page, "devtools"):
        page.devtools = page.context.new_cdp_session(page)
    page.devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
    page.clock.set_fixed_time(f"{day(n)}T{time}:00Z")


def open_review(page, site, n, **clock):
    set_clock(page, n, **clock)
    visit(page, site, PROGRESS)
    expect(page.locator("[data-action=review]")).to_be_enabled()
    return page.locator(".lml-today")


def keep(page, site, records):
    store(page, site, {key: json.dumps({"format": 1} | each) for key, each in records.items()})


def review(step, due, last):
    return {"step": step, "due": day(due), "last": day(last)}


def review_of(page, item):
    shelf = "quiz" if "/" in item else "practice"
    return json.loads(stored(page)[f"lecture_ml:{shelf}:{item}"]).get("review")


def answer(form, right=True):
    """Answer a quiz question of any sort by keyboard, and return its name."""
    item, kind = form.get_attribute("data-item"), form.get_attribute("data-kind")
    if kind == "words":
        form.locator("textarea").fill("In my own words.")
        form.get_by_role("button", name="Compare").press("Enter")
        form.get_by_role("button", name="Yes" if right else "Not yet").press("Enter")
    else:
        options = QUESTIONS[item].options
        place = [option.correct for option in options].index(right)
        if kind == "number":
            form.locator("input").fill(str(options[place].answer))
        form.locator("input" if kind == "number" else f"[value='{place}']").press("Enter")
    expect(form.locator(".quiz-note")).to_contain_text("comes back")
    return item


def do_round(page):
    """Answer a round of questions correctly, and return their names."""
    button, asked = page.locator("[data-action=review]"), []
    button.press("Enter")
    while page.locator(".lml-today").is_hidden():
        asked.append(answer(page.locator(".lml-review .quiz-question")))
        expect(button).to_have_text("Next")
        button.press("Enter")
    return asked
