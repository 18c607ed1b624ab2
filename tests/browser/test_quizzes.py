"""The quizzes in a browser: every answer explains itself, however it is typed."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from lecture_ml.quizzes.catalogue import Quiz, quiz
from lecture_ml.quizzes.questions import Choice, Number, choice, in_words, number

ROOT = Path(__file__).parents[2]
CHAPTERS = sorted(p for p in ROOT.glob("book/*/[0-9]*.ipynb") if p.parent.name != "exercises")
SHOWN = ".quiz-replies > :not([hidden])"
# Gives each answer in turn, and returns the place of the reply that it earns.
ANSWER_EACH = """(form, answers) => answers.map((answer) => {
    const field = form.querySelector("input");
    if (field) field.value = answer;
    form.querySelector(field || answer === null ? "button" : `[value="${answer}"]`).click();
    return [...form.querySelector(".quiz-replies").children].findIndex((reply) => !reply.hidden);
})"""


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda path: path.stem)
def test_every_answer_gets_its_own_explanation(page, site, chapter):
    page.goto(site + chapter.relative_to(ROOT).with_suffix(".html").as_posix())
    page.evaluate("window.MathJax?.startup?.promise")
    forms = page.locator(".quiz-question").all()
    for form, question in zip(forms, quiz(chapter.stem).questions, strict=True):
        if isinstance(question, Choice):
            answers = list(range(len(question.options)))
        elif isinstance(question, Number):
            answers = [*(option.answer for option in question.options), -987654]
        else:
            answers = [None]
        assert form.evaluate(ANSWER_EACH, answers) == list(range(len(answers)))
    assert page.locator(".course-quiz .math:not(:has(mjx-container))").count() == 0


def test_numbers_are_read_as_people_type_them(page):
    wrong = {-3: "Minus three.", 0: "Nought.", 1250: "Thousands.", 8: "Eight.", 0.125: "An eighth."}
    asked = [
        number(text, right={key: "Yes."}, wrong=wrong, otherwise="Unforeseen.")
        for text, key in [("What share?", 0.8), ("What percentage?", 80)]
    ]
    page.set_content(Quiz(asked)._repr_html_())
    share, percentage = page.locator(".quiz-question").all()
    cases = {
        "Right.": ["0,8", "80%"],
        "Minus three.": ["−3"],
        "Thousands.": ["1 250"],
        "An eighth.": ["0,125"],
        "Do you mean 1250 or 1.250?": ["1,250"],
        "Unforeseen.": ["7"],
        "Type one number": ["", "<b>"],
    }
    for reply, ways in cases.items():
        for typed in ways:
            share.get_by_label("Your answer").fill(typed)
            page.keyboard.press("Enter")
            assert reply in share.locator(SHOWN).text_content(), typed
    percentage.get_by_label("Your answer").fill("80%")
    percentage.get_by_role("button").tap()
    expect(percentage.locator(SHOWN)).to_contain_text("Right.")
    percentage.get_by_label("Your answer").click()
    expect(percentage.get_by_label("Your answer")).to_have_value("80%")
    page.keyboard.type("1")
    expect(percentage.locator(SHOWN)).to_have_count(0)


def test_two_quizzes_on_a_page_work_by_keyboard(page):
    pick = choice("Which?", right={"A": "Because A."}, wrong={"B": "Because B.", "C": "Because C."})
    explain = in_words("Why?", answer="It follows.")
    page.set_content(Quiz([pick])._repr_html_() + Quiz([explain])._repr_html_())
    for key in ("Enter", "Space", "Enter"):
        page.keyboard.press("Tab")
        page.keyboard.press(key)
        chosen = page.get_by_role("button", pressed=True).text_content()
        expect(page.locator(SHOWN)).to_contain_text(f"Because {chosen}.")
    page.keyboard.press("Tab")
    page.keyboard.type("I think so.")
    expect(page.get_by_text("It follows.")).to_be_hidden()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_text("It follows.")).to_be_visible()
    expect(page.get_by_label("Your answer")).to_have_value("I think so.")
