"""The Sphinx extension that turns the notebooks into the static site."""

import os
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.config import Config

PRESENTER = "presenter"  # a folder beside the site, for the decks that have the speaker's notes
# The parts are imported in `setup`, so that a job's process need not load them, or Sphinx.
PARTS = (
    "edition",  # first, as it settles whose declarations the other parts find
    "freshness",
    "work.notebooks",
    "binder",
    "viewer",
    "figures",
    "pages",
    "search",
    "downloads",
    "weight",
    "browser",
    "slides",  # last, as they are made from the finished pages
)


def setup(app: "Sphinx") -> dict[str, Any]:
    """Connect the parts. ``_config.yml`` names this module."""
    from lecture_ml.plots.figures import SITE_BUILD

    # The notebooks' kernels inherit these. A progress bar would be frozen into the page.
    os.environ.update({SITE_BUILD: "1", "TQDM_DISABLE": "1"})
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):  # each core has a job of its own
        os.environ.setdefault(name, "1")
    for part in PARTS:
        import_module(f"{__name__}.{part}").setup(app)
    app.connect("config-inited", _add_own_files)
    app.add_css_file("lecture_ml/course.css")
    return {"parallel_read_safe": False, "parallel_write_safe": False}


def _add_own_files(app: "Sphinx", config: "Config") -> None:
    here = Path(__file__).parent
    config.html_static_path = [*config.html_static_path, str(here / "static")]
    config.templates_path = [*config.templates_path, str(here / "templates")]
