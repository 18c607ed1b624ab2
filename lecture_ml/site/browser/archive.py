"""Pack ``lecture_ml`` for the browser. The archive is named by its content, so is never stale."""

import hashlib
import shutil
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from sphinx.application import Sphinx
from sphinx.config import Config

from lecture_ml.authoring.public import public_files
from lecture_ml.checking import libraries
from lecture_ml.material import settings
from lecture_ml.site.work.reads import PACKAGE

# These need more than NumPy. The worker's folder goes without the __init__.py files above it,
# which import Sphinx: Python then takes those two folders for empty packages.
LEFT_OUT = (
    *(f"{name}/" for name in libraries.LEFT_OUT),
    "datasets/data/coffee.png",
    "datasets/data/raw/",
    "datasets/data/austen_six.txt.gz",
    "datasets/data/chicago.csv.gz",
)
WORKER = "site/browser/worker/"


def setup(app: Sphinx) -> None:
    """Write the archive at each build, and every page again when its name changes."""
    app.add_config_value("lecture_ml_archive", "", "html")
    app.connect("config-inited", _write)


def pack(package: Path = PACKAGE) -> tuple[str, bytes]:
    """Return the archive's file name and its content, which holds no dates."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path in sorted(package.rglob("*")):
            name = path.relative_to(package).as_posix()
            wanted = name.startswith(WORKER) or not name.startswith(LEFT_OUT)
            if wanted and path.is_file() and "__pycache__" not in name:
                archive.writestr(ZipInfo(f"lecture_ml/{name}"), path.read_bytes(), ZIP_DEFLATED)
        for name, text in _edition().items():
            archive.writestr(ZipInfo(name), text, ZIP_DEFLATED)
    content = buffer.getvalue()
    return f"lecture_ml-{hashlib.sha256(content).hexdigest()[:16]}.zip", content


def _edition() -> dict[str, bytes]:
    """The archive is unpacked into Python's working folder, which these make a course's folder."""
    return settings.packed() | public_files()


def _write(app: Sphinx, config: Config) -> None:
    name, content = pack()
    folder = Path(app.outdir, "_package")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    (folder / name).write_bytes(content)
    config.lecture_ml_archive = f"{folder.name}/{name}"
