"""What Python is given inside a sandbox: the folders that it may read, and its environment."""

import os
import site
import sys
from dataclasses import dataclass, replace
from pathlib import Path

import lecture_ml
from lecture_ml.authoring.public import contents, declarations, public_files
from lecture_ml.marking.sandbox.mechanisms import PYTHON, Mechanism
from lecture_ml.material import edition, settings

PACKAGE = Path(lecture_ml.__file__).parent
_SYSTEM = (  # the programs and libraries that Python needs. Of /etc, only these few files.
    *("/bin", "/lib", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/local/lib"),
    *("/usr/share/zoneinfo", "/etc/alternatives", "/etc/ld.so.cache", "/etc/localtime"),
    *("/nix/store", "/System/Library", "/opt/homebrew/Cellar", "/usr/local/Cellar"),
)
_HARMLESS_VARIABLES = "PATH", "LANG", "LC_ALL", "LC_CTYPE", "LD_LIBRARY_PATH", "TZ"
_STEADY = {
    "MPLBACKEND": "Agg",
    "PYTHONHASHSEED": "0",
    "PYTHONBREAKPOINT": "0",
    "JOBLIB_MULTIPROCESSING": "0",  # so that `n_jobs=-1` runs in this process, under its limits
} | dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"], "1")


@dataclass(frozen=True)
class Sandbox:
    """A way to start Python. ``public`` is the folder that ``publish`` made."""

    name: str
    mechanism: Mechanism | None = None
    public: Path = Path()

    def command(self, folder: Path, code: str, *arguments: str) -> list[str]:
        """Return the command that runs some code, able to write only in ``folder``."""
        python = self.mechanism([*readable(), self.public], folder) if self.mechanism else PYTHON
        return [*python, "-c", code, *arguments]

    def environment(self, folder: Path) -> dict[str, str]:
        """Return its variables. The lecturer's may hold passwords, so a sandbox gets only a few."""
        own = _STEADY | dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(folder))
        if self.mechanism is None:
            return os.environ | own
        own |= {name: os.environ[name] for name in _HARMLESS_VARIABLES if name in os.environ}
        return own | {
            "HOME": str(folder),
            "PYTHONPATH": os.pathsep.join([str(self.public), *_site_packages()]),
            edition.VARIABLE: str(self.public / "course") if edition.course() else os.devnull,
        }

    def with_solutions(self, folder: Path) -> "Sandbox":
        """Return the same kind of sandbox, with all the lecturer's declarations in ``folder``."""
        if self.mechanism is None:
            return self
        return replace(self, public=_fill(folder, contents(declarations())))


UNCONFINED = Sandbox("no sandbox")  # for a student's own check, and for --no-sandbox


def publish(folder: Path) -> Path:
    """Fill a new folder with a link to the package and a copy of the course's public files.

    The folders in which these really lie may hold private things too, so they stay out of reach.
    """
    shown_in_pages = [path for path in edition.files() if path.parent.name in ("demos", "quizzes")]
    return _fill(folder, public_files() | contents(shown_in_pages))


def _fill(folder: Path, files: dict[str, bytes]) -> Path:
    (folder / "course").mkdir(parents=True)
    if sys.platform != "win32":  # where a link needs a privilege, and there is no sandbox
        (folder / PACKAGE.name).symlink_to(PACKAGE)
    for name, content in (settings.packed() | files).items():
        (folder / "course" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "course" / name).write_bytes(content)
    return folder.resolve()


def readable() -> list[Path]:
    """Return what belongs to Python. Its prefix is not taken whole: that may be a home folder."""
    parts = "lib", "lib64", "pyvenv.cfg", "Python", "Resources"  # the last two are macOS's
    paths = [Path(prefix, part) for prefix in (sys.prefix, sys.base_prefix) for part in parts]
    paths += [PACKAGE, *map(Path, (*_SYSTEM, *_site_packages()))]
    program = Path(sys.executable)
    while program.is_symlink():
        paths.append(program)
        program = Path(os.path.normpath(program.parent / program.readlink()))
    return [path for path in dict.fromkeys([*paths, program]) if path.exists()]


def _site_packages() -> list[str]:
    named = [path for path in sys.path if path.endswith(("site-packages", "dist-packages"))]
    return list(dict.fromkeys([*named, *site.getsitepackages()]))
