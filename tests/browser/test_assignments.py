"""An assignment in NumPy is done in the page, and one in pandas is read there."""

import json

from playwright.sync_api import expect

from lecture_ml import exercises
from tests.browser.reader import PROGRESS, verdict, visit

CLASSIFIER = "book/assignments/classifier.html"


def test_a_student_takes_a_part_goes_on_and_downloads_the_work(page, site):
    visit(page, site, CLASSIFIER)
    expect(page.locator(".lml-solution")).to_have_count(0)
    take = 'distance_table = exercises.take("distance_table")'
    expect(verdict(page, "distance_table", take)).to_contain_text("earns no marks")
    own = exercises.solution("neighbour_shares")
    expect(verdict(page, "neighbour_shares", own)).to_contain_text("Right.")
    page.locator("#hospital_report textarea").fill("It missed four.")

    visit(page, site, PROGRESS)
    expect(page.locator(".lml-others")).to_be_hidden()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my answers").first.click()
    cells = json.loads(download.value.path().read_bytes())["cells"]
    assert {take, own, "It missed four."} <= {"".join(cell["source"]) for cell in cells}


def test_an_assignment_in_pandas_offers_its_notebook(page, site):
    page.goto(site + "book/assignments/houses.html")
    expect(page.locator("article")).to_contain_text("you can only read the tasks")
    expect(page.locator(".lml-exercise")).to_have_count(0)
    address = page.locator("a[href$='_sources/book/assignments/houses.ipynb']").first
    notebook = page.request.get(address.evaluate("link => link.href")).json()
    assert "house_sales-starter" in [cell["id"] for cell in notebook["cells"]]
