"""Make sure that a change in ``lecture_ml`` never leaves a stale page.

Jupyter Book caches a notebook's outputs by the notebook's own code. We keep that cache in a
folder named after the package's content, so that new code starts with an empty one.
"""

import hashlib
import json
import shutil
from importlib.metadata import version
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config

from lecture_ml.datasets.sdss import real_files_present
from lecture_ml.material import edition

PACKAGE = Path(__file__).parent.parent


def setup(app: Sphinx) -> None:
    """Have Sphinx read every page again whenever the fingerprint changes."""
    app.add_config_value("lecture_ml_fingerprint", "", "env")
    app.connect("config-inited", _choose_cache)
    app.connect("source-read", _tie_to_own_files, priority=900)


def fingerprint(*, without: tuple[str, ...] = (), plus: bytes = b"") -> str:
    """Digest what outputs depend on: the package less some folders, its libraries, the data."""
    libraries = [version(name) for name in ("numpy", "matplotlib", "pandas")]
    digest = hashlib.sha256(plus + repr((libraries, real_files_present())).encode())
    for path in sorted(PACKAGE.rglob("*")):
        name = path.relative_to(PACKAGE).as_posix()
        if path.is_file() and "__pycache__" not in name and not name.startswith(without):
            digest.update(name.encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def own_digest(text: str) -> bytes:
    """Digest a lecturer's helpers and data, and the declarations whose slugs the text holds."""
    digest = hashlib.sha256()
    paths = [path for path in edition.files() if not path.match("ch*.py") or path.stem[2:] in text]
    for path in paths:
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:16].encode() if paths else b""


def cache_folder(app: Sphinx, kind: str, key: str) -> Path:
    """Return the folder for this key, having deleted the folders of the same kind for others."""
    parent = Path(app.outdir).parent / ".cache" / kind
    for stale in parent.glob("*"):
        if stale.name != key:
            shutil.rmtree(stale)
    (parent / key).mkdir(parents=True, exist_ok=True)
    return parent / key


def _choose_cache(app: Sphinx, config: Config) -> None:
    config.lecture_ml_fingerprint = fingerprint(plus=own_digest(str(edition.files())))
    key = fingerprint(without=("site/", "cli/"))  # no notebook runs those
    config.nb_execution_cache_path = str(cache_folder(app, "notebooks", key))


def _tie_to_own_files(app: Sphinx, docname: str, source: list[str]) -> None:
    """Add an unseen cell, so that a lecturer's edit runs again only the notebooks it concerns."""
    if edition.files() and str(app.env.doc2path(docname)).endswith(".ipynb"):
        notebook = json.loads(source[0])
        code = ["".join(c["source"]) for c in notebook["cells"] if c["cell_type"] == "code"]
        if code and (digest := own_digest(" ".join([docname, *code]))):
            cell = {"cell_type": "code", "source": f"# {digest.decode()}", "outputs": []}
            cell |= {"id": "own-files"} if notebook["nbformat_minor"] >= 5 else {}
            notebook["cells"].append(
                cell | {"metadata": {"tags": ["remove-cell"]}, "execution_count": None}
            )
            source[0] = json.dumps(notebook)
