"""Put a few telling frames in the place of each demo."""

from lecture_ml.site.pdf.markup import part
from lecture_ml.site.pdf.pages import Page
from lecture_ml.site.stills import stills_of


def freeze_demos(page: Page) -> None:
    """Replace each demo of the page."""
    for demo in page.article.select(".lml-demo"):
        title = demo.select_one(".lml-demo-title").get_text()
        demo.replace_with(part("demo", id=demo["id"], title=title, **stills_of(demo)))
