"""Have Sphinx read a page again whenever something that it was made from has changed.

Reading a page is quick. Whether its notebook runs again is decided in ``work/store.py``.
"""

import shutil

from sphinx.application import Sphinx
from sphinx.config import Config

from lecture_ml.site.work.crew import crew_of


def setup(app: Sphinx) -> None:
    """The fingerprint covers the package, its libraries and a lecturer's declarations."""
    app.add_config_value("lecture_ml_fingerprint", "", "env")
    app.connect("config-inited", _take_fingerprint)
    app.connect("env-get-outdated", _pages_with_stale_results)


def _take_fingerprint(app: Sphinx, config: Config) -> None:
    store = crew_of(app).store
    config.lecture_ml_fingerprint = store.fingerprint
    # MyST-NB still runs any notebook that is written as Markdown. Its cache knows only the cells.
    cache = store.folder / "notebooks" / store.fingerprint
    for stale in set(cache.parent.glob("*")) - {cache}:
        shutil.rmtree(stale)
    config.nb_execution_cache_path = str(cache)


def _pages_with_stale_results(app: Sphinx, *_: object) -> list[str]:
    """A chapter or a demo may also have read a file of the lecturer's, such as a table."""
    store = crew_of(app).store
    jobs = {name: app.env.metadata.get(name, {}).get("jobs", ()) for name in app.env.found_docs}
    return [name for name in jobs if not all(map(store.holds, jobs[name]))]
