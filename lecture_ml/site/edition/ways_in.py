"""Make the welcome page offer only those ways into the course that this edition has."""

import re
from pathlib import Path

from sphinx.application import Sphinx

from lecture_ml.site.edition.links import is_cut, target_of

SECTION = re.compile(r"^## (Three ways in)\n\n(.*?)\s*(?=^## |\Z)", re.MULTILINE | re.DOTALL)
BINDER = re.compile(r"^\*\*Run it on Binder\.\*\*(?!.*http).*", re.MULTILINE)
WITH_MAKE = re.compile(r"\*\*Install it\.\*\*.*?\nmake lab\n.*?jupyter lab\n```", re.DOTALL)
HEADINGS = {1: "How to use it", 2: "Two ways in"}
SENTENCE_WITH_LINK = re.compile(r" [A-Z][^.\[]*\[[^\]]*\]\(([^)]*)\)[^.]*\.")
FROM_A_COPY = """\
**Install it.** You need Python 3.11 or later, and git. These commands fetch the course, install
everything into a folder of its own, and open JupyterLab. After that you need no network.

```bash
git clone {repository} course
cd course
python3 -m venv .venv
.venv/bin/pip install -r requirements.txt
.venv/bin/jupyter lab
```

On Windows, write `py` in place of `python3`, and `.venv\\Scripts\\` in place of `.venv/bin/`."""


def with_its_ways_in(app: Sphinx, text: str) -> str:
    """Return the text with that section rewritten. Whatever a lecturer has added to it stays."""

    def rewritten(section: re.Match[str]) -> str:
        ways = _as_offered(app, section[2])
        count = len(re.findall(r"^\*\*", ways, re.MULTILINE))
        return f"## {HEADINGS.get(count, section[1])}\n\n{ways}\n\n"

    return SECTION.sub(rewritten, text)


def _as_offered(app: Sphinx, ways: str) -> str:
    folder, repository = Path(app.srcdir), app.config.lecture_ml_repository
    if not (repository and (folder / "binder").is_dir()):
        ways = BINDER.sub("", ways)
    if not (folder / "Makefile").exists():
        can_install = repository and (folder / "requirements.txt").exists()
        instead = FROM_A_COPY.format(repository=repository) if can_install else ""
        ways = WITH_MAKE.sub(lambda _: instead, ways)

    def unless_cut(sentence: re.Match[str]) -> str:
        return "" if is_cut(app, target_of(sentence[1], app.config.root_doc)) else sentence[0]

    return SENTENCE_WITH_LINK.sub(unless_cut, ways)
