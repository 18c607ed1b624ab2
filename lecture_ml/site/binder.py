"""A Binder button on every notebook's page, when the repository's address is known."""

from pathlib import Path
from typing import Any
from urllib.parse import quote

from sphinx.application import Sphinx
from sphinx.config import Config

from lecture_ml.authoring.publishing.origin import remote_of, web_address


def setup(app: Sphinx) -> None:
    """Add the setting ``lecture_ml_repository``; left empty, it is the git remote ``origin``."""
    app.add_config_value("lecture_ml_repository", "", "env")
    app.connect("config-inited", _find_repository)
    app.connect("html-page-context", _add_button, priority=600)


def binder_url(repository: str, notebook: str) -> str:
    """Return the link that opens a notebook of the repository's default branch on Binder.

    >>> binder_url("https://github.com/school/course", "book/a.ipynb")
    'https://mybinder.org/v2/gh/school/course/HEAD?urlpath=lab/tree/book/a.ipynb'
    """
    host, _, path = repository.removeprefix("https://").partition("/")
    known = {"github.com": f"gh/{path}", "gitlab.com": f"gl/{quote(path, safe='')}"}
    spec = known.get(host, f"git/{quote(repository, safe='')}")
    return f"https://mybinder.org/v2/{spec}/HEAD?urlpath=lab/tree/{quote(notebook)}"


def _find_repository(app: Sphinx, config: Config) -> None:
    setting = config.lecture_ml_repository
    config.lecture_ml_repository = web_address(setting or remote_of(Path(app.srcdir)))
    if setting and not config.lecture_ml_repository:
        raise SystemExit(
            f"lecture_ml_repository in _config.yml is {setting!r}. Give the whole address, "
            "such as https://github.com/OWNER/NAME, or leave it empty."
        )


def _add_button(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    repository = app.config.lecture_ml_repository
    if repository and context.get("page_source_suffix") == ".ipynb":
        button = {"type": "link", "url": binder_url(repository, f"{page}.ipynb"), "text": "Binder"}
        button |= {"tooltip": "Run this page on Binder", "icon": "fas fa-rocket", "label": "binder"}
        context["header_buttons"].insert(0, button)
