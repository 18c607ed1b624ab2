"""Tell a page's scripts where Python, the package and the other ways to run the course are."""

from typing import Any

from sphinx.application import Sphinx

from lecture_ml.site.binder import binder_url


def addresses(app: Sphinx, page: str, context: dict[str, Any]) -> dict[str, Any]:
    """Return them as the attributes of a script, where ``site.js`` reads them."""
    repository = app.config.lecture_ml_repository
    source = f"{page}.ipynb" if context["page_source_suffix"] == ".ipynb" else "book"
    return {
        "data-runtime": app.config.lecture_ml_runtime,
        "data-libraries": app.config.lecture_ml_libraries,
        "data-archive": app.config.lecture_ml_archive,
        "data-install": context["pathto"](app.config.root_doc),
        "data-binder": binder_url(repository, source) if repository else "",
    }
