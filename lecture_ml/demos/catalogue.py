"""Find the demos, and show one."""

import os

from lecture_ml.demos.declaration import Demo
from lecture_ml.material.catalogue import Catalogue
from lecture_ml.plots.figures import SITE_BUILD

MIME_TYPE = "application/vnd.lecture-ml.demo"
DEMOS = Catalogue("demos", "demos", Demo)


def all_demos() -> list[Demo]:
    """Return every demo, in the order of the book."""
    return DEMOS.all()


def get(name: str) -> Demo:
    """Return the demo with this name."""
    if demo := DEMOS.find(name):
        return demo
    names = ", ".join(demo.name for demo in all_demos())
    raise ValueError(f"There is no demo called {name!r}. The demos are: {names}.")


def show(name: str) -> None:
    """Display a demo: as widgets, or in the site build as a mark for the frames to replace."""
    from IPython.display import display

    demo = get(name)
    if os.environ.get(SITE_BUILD):
        display({MIME_TYPE: demo.name}, raw=True)
    else:
        from lecture_ml.demos.widgets import live

        display(live(demo))
