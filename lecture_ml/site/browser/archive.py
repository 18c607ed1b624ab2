"""Pack ``lecture_ml`` for the browser. The archive is named by its content, so is never stale."""

import hashlib
import json
import shutil
import zlib
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from sphinx.application import Sphinx
from sphinx.config import Config

from lecture_ml.authoring.public import public_files
from lecture_ml.checking import libraries
from lecture_ml.material import settings
from lecture_ml.site.browser.worker.large_files import LIST
from lecture_ml.site.work.reads import PACKAGE

# These have no use in the page. The worker's folder goes without the __init__.py files above it,
# which import Sphinx: Python then takes those two folders for empty packages.
LEFT_OUT = tuple(f"{name}/" for name in libraries.LEFT_OUT if name not in ("plots", "demos"))
LARGE = 20_000  # bytes. A data file of this size or more is fetched only when it is opened.
WORKER = "site/browser/worker/"


def setup(app: Sphinx) -> None:
    """Write the archive at each build, and every page again when its name changes."""
    app.add_config_value("lecture_ml_archive", "", "html")
    app.connect("config-inited", _write)


def pack(package: Path = PACKAGE) -> tuple[str, bytes]:
    """Return the archive's file name and its content, which holds no dates."""
    buffer, listed = BytesIO(), {}
    with ZipFile(buffer, "w") as archive:
        for name, content in _files(package).items():
            if _is_large(name, content):
                listed[name] = _name_on_the_site(content), len(content)
            else:
                archive.writestr(ZipInfo(f"lecture_ml/{name}"), content, ZIP_DEFLATED)
        archive.writestr(ZipInfo(f"lecture_ml/{LIST}"), json.dumps(listed), ZIP_DEFLATED)
        for name, text in _edition().items():
            archive.writestr(ZipInfo(name), text, ZIP_DEFLATED)
    content = buffer.getvalue()
    return f"lecture_ml-{hashlib.sha256(content).hexdigest()[:16]}.zip", content


def _files(package: Path) -> dict[str, bytes]:
    paths = {path.relative_to(package).as_posix(): path for path in sorted(package.rglob("*"))}
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if name.startswith(WORKER) or not name.startswith(LEFT_OUT)
        if path.is_file() and "__pycache__" not in name
    }


def _is_large(name: str, content: bytes) -> bool:
    return len(content) >= LARGE and not name.endswith(".py")


def _name_on_the_site(content: bytes) -> str:
    """A server may unpack a file whose name ends in .gz, so none keeps its own ending."""
    return f"{hashlib.sha256(content).hexdigest()[:16]}.bin"


def _edition() -> dict[str, bytes]:
    """The archive is unpacked into Python's working folder, which these make a course's folder."""
    return settings.packed() | public_files()


def _write(app: Sphinx, config: Config) -> None:
    name, content = pack()
    folder = Path(app.outdir, "_package")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    (folder / name).write_bytes(content)
    for path, data in _files(PACKAGE).items():
        if _is_large(path, data):
            (folder / _name_on_the_site(data)).write_bytes(zlib.compress(data))
    config.lecture_ml_archive = f"{folder.name}/{name}"
