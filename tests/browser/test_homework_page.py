"""The class's homework page, opened as a file on a phone, and the marking of what it saves."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lecture_ml import problems
from lecture_ml.cli import main
from lecture_ml.papers.homework.folder import Settings, read_settings
from lecture_ml.papers.homework.page import page as page_html
from lecture_ml.papers.people import Person
from lecture_ml.problems.writing import written
from tests.marking.made_up import lay, table

KINDS = "three_rates", "votes_from_a_plot"
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"


@pytest.fixture(scope="module")
def homework(tmp_path_factory):
    roster = "student,id\nZoë O’Neil,0041\nBo Berry,0042\n"
    folder = lay(tmp_path_factory.mktemp("set"), {"class.csv": roster})
    where = "--roster", str(folder / "class.csv"), "--output", str(folder / "hw")
    assert main(["homework", "--kinds", *KINDS, *where, "--title", "Week 5"]) == 0
    return folder / "hw"


@pytest.fixture
def phone(page, homework):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto((homework / "homework.html").as_uri())
    return page


def enter(page, text, box="#identifier"):
    page.fill(box, text)
    page.press(box, "Enter")


def save(page, folder):
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_a_mistyped_identifier_is_caught_even_if_it_is_a_classmates(phone):
    enter(phone, "0441")
    expect(phone.locator("#start-said")).to_contain_text("“0441” is not on the list")
    enter(phone, "0042")
    enter(phone, "0041", "#repeated")
    expect(phone.locator("#start-said")).to_contain_text("not the same")
    expect(phone.locator("#work")).to_be_hidden()
    enter(phone, "41")
    expect(phone.locator("#who")).to_contain_text("41")


def test_from_the_first_answer_to_the_mark(phone, homework, tmp_path):
    numbers = read_settings(homework).secret.numbers("zoë o'neil")
    rates, votes = (written(problems.get(name).draw(numbers).key) for name in KINDS)
    enter(phone, " ZOË  o'neil ")
    phone.fill("#answer-1", "0.5 half")
    path = save(phone, tmp_path)
    expect(phone.locator(".reading").first).to_contain_text("Type 3 numbers")
    expect(phone.locator("#save-said")).to_contain_text("problem 2. We cannot read problem 1.")
    phone.fill("#answer-1", rates.replace(", ", "; ").replace(".", ","))
    expect(phone.locator("#save-said")).to_contain_text("Save your answers again")
    phone.reload()
    phone.fill("#answer-2", votes)
    phone.evaluate(AXE.read_text(encoding="utf-8") + "; 0")
    assert [fault["id"] for fault in phone.evaluate("axe.run()")["violations"]] == []
    assert save(phone, tmp_path) == path
    assert main(["grade", str(path), "--homework", str(homework), "--no-sandbox"]) == 0
    (gradebook,) = tmp_path.glob("*/gradebook.csv")
    assert table(gradebook)["Zoë O’Neil"]["right"] == "2"


def test_a_saved_file_opens_again_and_loses_nothing(phone, tmp_path):
    enter(phone, "Bo Berry")
    phone.fill("#answer-1", "1 2 3")
    path = save(phone, tmp_path)
    phone.click("text=Do other people")
    phone.click("#forget")
    assert phone.evaluate("localStorage.length") == 0
    phone.set_input_files("#file", path)
    expect(phone.locator("#answer-1")).to_have_value("1 2 3")
    phone.fill("#answer-1", "<b>4")
    phone.fill("#answer-2", "7 8 9")
    phone.set_input_files("#file", path)
    expect(phone.locator(".replaced").first).to_contain_text("your answer was: <b>4")
    expect(phone.locator("#answer-2")).to_have_value("7 8 9")

    phone.click("#leave")
    enter(phone, "Zoë O’Neil")
    expect(phone.locator("#answer-1")).to_have_value("")
    other = json.dumps(json.loads(path.read_bytes()) | {"stamp": "0"})
    lay(tmp_path, {"other.txt": other, "cut.txt": other[:50]})
    for name, words in {
        path.name: "for Bo Berry",
        "other.txt": "another",
        "cut.txt": "damaged",
    }.items():
        phone.set_input_files("#file", tmp_path / name)
        expect(phone.locator("#open-said")).to_contain_text(words)


def test_every_kind_fits_a_phone_even_with_no_storage(page, tmp_path):
    settings = Settings(1, tuple(kind.name for kind in problems.all_problems()), [Person("Ann")])
    lay(tmp_path, {"all.html": page_html(settings)})
    page.add_init_script("Storage.prototype.getItem = () => { throw new Error('forbidden'); }")
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto((tmp_path / "all.html").as_uri())
    enter(page, "ann")
    expect(page.locator("#no-draft")).to_be_visible()
    keys = [
        written(kind.draw(settings.secret.numbers("ann")).key) or "none" for kind in settings.kinds
    ]
    readings = page.evaluate(
        """(keys) => [...document.querySelectorAll("#problems input")].map((input, i) => {
          input.value = keys[i];
          input.dispatchEvent(new Event("change"));
          return input.nextElementSibling.textContent;
        })""",
        keys,
    )
    assert [text[:8] for text in readings] == ["Read as:"] * len(keys)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_table_that_is_wider_than_the_screen_says_so(phone):
    enter(phone, "Bo Berry")
    expect(phone.locator("#who")).to_be_visible()
    expect(phone.locator(".wide").first).to_be_hidden()
    phone.set_viewport_size({"width": 180, "height": 700})
    expect(phone.locator(".wide").first).to_be_visible()
