"""An exercise notebook's practice in a real JupyterLab."""

import nbformat
from playwright.sync_api import expect

from lecture_ml import problems
from lecture_ml.problems.writing import written
from tests.browser.test_jupyterlab import CHAPTER, lab  # noqa: F401
from tools.exercise_notebooks import path_of

KNOWN_SEEDS = "from lecture_ml.problems import widgets\nwidgets.randbits = lambda bits: 1"


def test_typing_checking_and_another_one(lab, page, tmp_path):  # noqa: F811
    notebook = nbformat.read(path_of(CHAPTER.stem), 4)
    notebook.cells = [nbformat.v4.new_code_cell(KNOWN_SEEDS), *notebook.cells[-2:]]
    nbformat.write(notebook, tmp_path / CHAPTER.name)
    page.goto(lab)
    kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
    page.wait_for_function(f"() => {kernel}?.status === 'idle'", timeout=120_000)
    page.evaluate("window.jupyterapp.commands.execute('notebook:run-all-cells')")
    box = page.locator(".lml-practice")
    expect(box).to_contain_text("Type 3 numbers", timeout=120_000)
    field = box.get_by_label("Your answer")
    field.press_sequentially(written(problems.get("nearest_three").draw(1).key))
    field.press("Enter")
    expect(box).to_contain_text("This kind: 1 of 3")

    with page.expect_download() as caught:
        box.get_by_role("link", name="Download it").click()
    assert caught.value.path().read_text() == (tmp_path / "my_practice.json").read_text()

    box.get_by_role("button", name="Another one").click()
    expect(field).to_have_value("")
    field.press_sequentially("9 9 9")
    box.get_by_role("button", name="Check").click()
    expect(box).to_contain_text("Not yet right")
    box.get_by_label("Kind of problem").select_option(index=1)
    expect(box.locator("img")).to_be_visible()
    box.get_by_role("button", name="Show the working").click()
    expect(box).to_contain_text("Answer: ")
    assert page.locator("[data-mime-type='application/vnd.jupyter.stderr']").count() == 0
    # JupyterLab logs errors of its own, such as probes for optional extensions.
    page.problems[:] = [problem for problem in page.problems if "outside request" in problem]
