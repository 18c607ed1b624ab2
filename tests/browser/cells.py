"""What a reader does with a chapter's cells."""

from playwright.sync_api import expect

from benchmarks.page_cells import STILL
from tests.browser.reader import SLOW
from tests.browser.test_pages import AXE, ROOT

CHAPTER = "book/supervised/05_neighbours.html"


def cell_with(page, text):
    """Return the first cell whose code in the book has this text."""
    first = page.locator("[id^=lml-cell-]", has_text=text).first
    return page.locator(f"#{first.get_attribute('id')}")


def edit(cell, change):
    """Open the cell, and put in the text that ``change`` makes of the present one."""
    if cell.locator("textarea").count() == 0:
        cell.page.add_style_tag(content=STILL)
        cell.get_by_role("button", name="Edit").click()
    cell.locator("textarea").fill(change(cell.locator("textarea").input_value()))


def run(cell, button="Run"):
    """Press a button that runs the cell, and return the output when it has come."""
    cell.get_by_role("button", name=button, exact=True).click()
    expect(cell.locator("[data-action=run]")).to_have_attribute(
        "aria-disabled", "false", timeout=SLOW
    )
    return cell.locator(".lml-result")


def expect_fit_for_everyone(page):
    """The page passes axe, by day at a desk and by night on a phone, where it fits the screen."""
    page.add_script_tag(path=ROOT / "node_modules/axe-core/axe.min.js")
    assert not (faults := page.evaluate(AXE)), faults
    page.set_viewport_size({"width": 360, "height": 740})
    page.evaluate("document.documentElement.dataset.theme = 'dark'")
    page.wait_for_function("document.getAnimations().every((a) => a.playState !== 'running')")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert not (faults := page.evaluate(AXE)), faults
