"""Print the built site as one book. ``docs/guide/print.md`` describes it.

The pages are joined into one document, so that a link between chapters is a link within it.
"""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from lecture_ml.site.pdf.book import bind
from lecture_ml.site.pdf.pages import read_pages
from lecture_ml.site.pdf.press import chromium, finished, printed


def write_pdf(site: Path, output: Path, paper: str, say: Callable[[str], None]) -> int:
    """Write the book, and return its number of pages. ``say`` is told how the work goes."""
    with chromium() as browser, TemporaryDirectory() as folder:
        say("Gathering the pages.")
        pages = read_pages(site)
        if interactive := [page.title for page in pages if page.is_interactive]:
            say(f"Left out, as they work only on a screen: {', '.join(interactive)}.")
        book = bind([page for page in pages if not page.is_interactive], Path(folder), paper)
        say("Printing. The whole course takes a few minutes.")
        pdf = finished(printed(browser, book), book)
    pdf.write(output)
    return len(pdf.pages)
