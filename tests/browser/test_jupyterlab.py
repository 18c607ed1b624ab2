"""A chapter in a real JupyterLab, with a live kernel."""

import json
import os
import secrets
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from lecture_ml.quizzes.catalogue import quiz
from lecture_ml.quizzes.questions import Number

CHAPTER = Path(__file__).parents[2] / "book/supervised/05_neighbours.ipynb"
KEY = next(q for q in quiz(CHAPTER.stem).questions if isinstance(q, Number)).options[0].answer
WITH_FORMULAS = r"""from lecture_ml.quizzes.catalogue import Quiz
from lecture_ml.quizzes.questions import in_words
Quiz([in_words(r"Why $\sqrt{n}$, for \$5 or \$6?", answer=r"Because $\frac{a}{b} < 1$.")])"""


@pytest.fixture
def lab(tmp_path):
    """The address of the chapter, in a JupyterLab with its own empty settings."""
    notebook = nbformat.read(CHAPTER, 4)
    notebook.cells.append(nbformat.v4.new_code_cell(WITH_FORMULAS))
    nbformat.write(notebook, tmp_path / CHAPTER.name)
    settings = tmp_path / "config/lab/user-settings/@jupyterlab/notebook-extension"
    settings.mkdir(parents=True)
    (settings / "tracker.jupyterlab-settings").write_text('{"windowingMode": "none"}')
    folders = {f"JUPYTER_{n.upper()}_DIR": str(tmp_path / n) for n in ("config", "data", "runtime")}
    token = secrets.token_hex(16)
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"),
        f"--IdentityProvider.token={token}",
        "--LabApp.extension_manager=readonly",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    command = [sys.executable, "-m", "jupyterlab", *options]
    with subprocess.Popen(command, cwd=tmp_path, env=os.environ | folders) as server:
        try:
            for _ in range(600):
                time.sleep(0.2)
                if list(tmp_path.glob("runtime/jpserver-*-open.html")):
                    break
            (info,) = tmp_path.glob("runtime/jpserver-*.json")
            yield f"{json.loads(info.read_text())['url']}lab/tree/{CHAPTER.name}?token={token}"
        finally:
            server.terminate()


def test_a_live_slider_and_the_quiz(lab, page):
    page.goto(lab)
    kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
    page.wait_for_function(f"() => {kernel}?.status === 'idle'", timeout=120_000)
    page.evaluate("window.jupyterapp.commands.execute('notebook:run-all-cells')")
    demo = page.locator(".widget-vbox", has_text="One outlier against k voters")
    expect(demo).to_contain_text("Votes: grasshopper 1.", timeout=120_000)
    before = demo.locator("img").screenshot()
    demo.get_by_role("slider").press("ArrowRight")
    expect(demo).to_contain_text("katydid 2, grasshopper 1")
    assert demo.locator("img").screenshot() != before

    page.locator(".jp-OutputArea .quiz-option", has_text="It rises").click()
    expect(page.locator(".quiz-replies > :not([hidden])")).to_contain_text("Right.")
    number = page.locator(".quiz-question[data-kind=number]").first
    number.get_by_label("Your answer").press_sequentially(f"{KEY:.4f}".replace(".", ","))
    page.keyboard.press("Enter")
    expect(number.locator(".quiz-replies > :not([hidden])")).to_contain_text("Right.")
    options = page.locator(".quiz-option")
    options.first.focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(options.nth(1)).to_have_attribute("aria-pressed", "true")
    words = page.locator(".quiz-question", has_text="for $5 or $6?")
    words.get_by_label("Your answer").press_sequentially("a b")  # a and b also make new cells
    words.get_by_role("button").click()
    expect(words.get_by_label("Your answer")).to_have_value("a b")
    expect(words.locator("mjx-container:visible")).to_have_count(2)
    assert page.locator("[data-mime-type='application/vnd.jupyter.stderr']").count() == 0
    # JupyterLab logs errors of its own, such as probes for optional extensions.
    page.problems[:] = [problem for problem in page.problems if "outside request" in problem]
