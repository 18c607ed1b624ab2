"""Print from a Chromium with a window. ``page.pdf()`` waits for things that a print does not."""

import json
import os
import shutil
import subprocess
import time

import pytest
from pypdf import PdfReader
from pypdf.errors import PyPdfError

CHAPTER = "book/supervised/09_measuring.html"
TO_A_FILE = {
    "recentDestinations": [{"id": "Save as PDF", "origin": "local", "account": ""}],
    "selectedDestinationId": "Save as PDF",
    "version": 2,
}


@pytest.fixture(scope="module")
def display():
    if not shutil.which("Xvfb"):
        pytest.fail("Install Xvfb, the screen on which these tests open a window.")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def window(browser, display, tmp_path):
    """A page whose every print goes, with no dialogue, to a file in ``tmp_path``."""
    preferences = {
        "printing": {"print_preview_sticky_settings": {"appState": json.dumps(TO_A_FILE)}},
        "savefile": {"default_directory": str(tmp_path)},
    }
    (tmp_path / "profile/Default").mkdir(parents=True)
    (tmp_path / "profile/Default/Preferences").write_text(json.dumps(preferences))
    context = browser.browser_type.launch_persistent_context(
        tmp_path / "profile",
        executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"),
        headless=False,
        args=["--kiosk-printing"],
        env=os.environ | {"DISPLAY": display},
    )
    context.set_default_timeout(120_000)
    yield context.pages[0]
    context.close()


def printed(window, folder):
    deadline = time.monotonic() + 180
    while time.monotonic() < deadline:
        window.wait_for_timeout(300)
        try:
            return PdfReader(next(folder.glob("*.pdf"))).pages
        except (StopIteration, PyPdfError):
            continue
    pytest.fail("Nothing was printed.")


def count_pictures(sheets):
    things = {n: t for sheet in sheets for n, t in sheet["/Resources"].get("/XObject", {}).items()}
    return sum(thing["/Subtype"] == "/Image" for thing in things.values())


@pytest.mark.parametrize(("width", "how"), [(1280, "button"), (400, "menu")])
def test_a_chapter_prints_whole_before_any_scrolling(window, site, tmp_path, width, how):
    window.set_viewport_size({"width": width, "height": 800})
    window.goto(site + CHAPTER)
    last_words = window.locator(".bd-article h2").last.inner_text().strip("#\n ")
    if how == "button":
        window.get_by_label("Download this page").click()
        window.locator(".btn-download-pdf-button").click(no_wait_after=True)
    else:  # the browser's own menu waits for the pictures, and gives the page no other chance
        window.evaluate("document.querySelectorAll('img').forEach((i) => (i.loading = 'eager'))")
        window.wait_for_function("[...document.images].every((image) => image.complete)")
        window.evaluate("setTimeout(() => document.execCommand('print'))")
    sheets = printed(window, tmp_path)
    assert count_pictures(sheets) == window.locator(".bd-article img").count()
    assert last_words in "".join(sheet.extract_text() for sheet in sheets[-3:])


def test_the_first_print_of_a_deck_has_its_formulas(window, site, tmp_path):
    window.goto(site + "slides/05_neighbours.html")  # whose first slide has none
    window.wait_for_function("Reveal.isReady()")
    window.evaluate("MathJax.startup.promise")
    window.evaluate("setTimeout(() => document.execCommand('print'))")
    text = "".join(sheet.extract_text() for sheet in printed(window, tmp_path))
    assert "√" in text and "∑" in text
