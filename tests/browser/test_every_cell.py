"""Every cell that needs NumPy alone prints in the page what it prints in the book.

The cells are run from the last to the first, so each has only what the page thinks that it needs.
For one chapter: ``pytest -m browser tests/browser/test_every_cell.py -k 05_neighbours``.
"""

import os
import re
from pathlib import Path

import nbformat
import pytest

from benchmarks.page_cells import STILL, run_cell

ROOT = Path(__file__).parents[2]
CHAPTERS = [
    path
    for path in sorted(ROOT.glob("book/*/[0-9]*.ipynb")) + [ROOT / "book/appendices/primer.ipynb"]
    if path.parent.name not in ("exercises", "assignments")
]
# These hold over half of the book's arithmetic. Unless EVERY_CELL is set, only their openings run.
SLOW = ("08_", "18_", "19_", "23_", "24_", "29_", "30_")
NEEDS_MORE = re.compile(r"because it needs .*(pandas|scikit-learn|SciPy|Pillow)")


def printed_by(cell):
    texts = (output.get("text") or output.data["text/plain"] for output in cell.outputs)
    return "".join(texts).strip()


@pytest.mark.parametrize("path", CHAPTERS, ids=lambda path: path.stem)
def test_the_page_prints_what_the_book_prints(page, site, path):
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    book = {number: printed_by(cell) for number, cell in enumerate(cells) if cell.outputs}
    if path.stem.startswith(SLOW) and not os.environ.get("EVERY_CELL"):
        book = dict(list(book.items())[:3])
    page.goto(site + path.relative_to(ROOT).with_suffix(".html").as_posix())
    page.add_style_tag(content=STILL)
    found = {}
    for number in reversed(book):
        place = page.locator(f"#lml-cell-{number}")
        if place.get_attribute("data-ran") is None:  # or else a later cell has needed it
            run_cell(page, number)
        assert page.locator(".lml-error, .lml-message > *").all_inner_texts() == []
        if not NEEDS_MORE.search(place.locator(".lml-result").text_content()):
            found[number] = "".join(place.locator(".lml-printed").all_text_contents()).strip()
    assert found and found == {number: book[number] for number in found}
