"""Where the reader's browser finds Python: Pyodide's CDN, or a copy inside the site."""

import json
import shutil
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import ConfigError

PYODIDE = "314.0.8"
NUMPY = "2.6.0"
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"  # what that Pyodide needs of a wheel
TARBALL = f"pyodide-{PYODIDE}.tgz"
WHEEL = f"numpy-{NUMPY}-cp314-cp314-{PLATFORM}.whl"
SHA256 = {
    TARBALL: "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    WHEEL: "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
}

CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"
FOLDER = "_runtime"
LOCK = "pyodide-lock.json"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", LOCK)
NOTICE = f"pyodide-{PYODIDE}.txt"  # written last, so it marks a finished copy of this version


def setup(app: Sphinx) -> None:
    """Add the settings ``lecture_ml_runtime`` and ``lecture_ml_libraries``."""
    app.add_config_value("lecture_ml_libraries", "", "html")
    app.add_config_value("lecture_ml_runtime", "", "html")
    app.connect("config-inited", _settle)
    app.connect("build-finished", _copy)


def location(setting: str, course: Path) -> str:
    """Return the runtime's folder as a web address, or as a path from the site's root.

    >>> location("https://school.example/python", Path())
    'https://school.example/python/'
    """
    address = setting.rstrip("/") or (FOLDER if (course / FOLDER).exists() else CDN.rstrip("/"))
    missing = [name for name in files_in(course / FOLDER) if not (course / FOLDER / name).is_file()]
    if address == FOLDER and missing:
        raise ConfigError(
            f"{course / FOLDER} is unfinished or out of date: it has no {missing[0]}. "
            f'Run: lecture-ml bundle-runtime "{course}"'
        )
    return f"{address}/"


def files_in(folder: Path) -> list[str]:
    """Name the files of a finished copy. One that was made with an earlier NumPy still works."""
    try:
        wheel = json.loads((folder / LOCK).read_bytes())["packages"]["numpy"]["file_name"]
    except (OSError, ValueError, LookupError):
        wheel = WHEEL
    return [*PYODIDE_FILES, wheel, NOTICE]


def _settle(app: Sphinx, config: Config) -> None:
    config.lecture_ml_runtime = location(config.lecture_ml_runtime or "", Path(app.srcdir))
    config.lecture_ml_libraries = (config.lecture_ml_libraries or CDN).rstrip("/") + "/"


def _copy(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    target = Path(app.outdir, FOLDER)
    shutil.rmtree(target, ignore_errors=True)
    if app.config.lecture_ml_runtime == f"{FOLDER}/":
        target.mkdir()
        for name in files_in(Path(app.srcdir, FOLDER)):
            shutil.copy2(Path(app.srcdir, FOLDER, name), target)
