"""``lecture-ml bundle-runtime``: put Python for the browser into the site itself."""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

HELP = "Fetch Pyodide and NumPy (19 MB), so that the site runs Python without the internet."
NOTICE = """\
Pyodide {pyodide}, under the Mozilla Public License 2.0. Source: https://github.com/pyodide/pyodide
It contains CPython, under the Python Software Foundation License.
NumPy {numpy} has its licences inside its wheel. {lock} was changed to name that wheel.
"""


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "folder",
        type=Path,
        nargs="?",
        default=Path(),
        metavar="DIR",
        help="the course's folder, which holds _config.yml (default: this folder)",
    )


def run(args: Namespace) -> int:
    """Download and verify everything first, so that a failure leaves the folder as it was."""
    from lecture_ml.site.browser import runtime  # needs Sphinx, which other commands do not

    if not (args.folder / "_config.yml").is_file():
        raise ValueError(f"{args.folder.resolve()} has no _config.yml. Name the course's folder.")
    npm = shutil.which("npm")
    if npm is None:
        raise OSError("this needs npm, which comes with Node.js. Install that, and run it again.")
    target = args.folder / runtime.FOLDER
    with TemporaryDirectory() as name:
        scratch = Path(name)
        pack = [npm, "pack", f"pyodide@{runtime.PYODIDE}", "--pack-destination", name]
        _fetch(pack, scratch / runtime.TARBALL, runtime.SHA256)
        download = [sys.executable, "-m", "pip", "download", f"numpy=={runtime.NUMPY}"]
        download += ["--platform", runtime.PLATFORM, "--python-version", runtime.PYTHON]
        download += ["--only-binary", ":all:", "--no-deps", "--dest", name]
        _fetch(download, scratch / runtime.WHEEL, runtime.SHA256)

        target.mkdir(exist_ok=True)
        for file in reversed(runtime.files_in(target)):  # an earlier copy's, its notice first
            (target / file).unlink(missing_ok=True)
        with tarfile.open(scratch / runtime.TARBALL) as tarball:
            for file in runtime.PYODIDE_FILES:
                member = tarball.extractfile(f"package/{file}")
                assert member is not None
                (target / file).write_bytes(member.read())
        shutil.copy(scratch / runtime.WHEEL, target)
    _name_numpy(target / runtime.LOCK, runtime.WHEEL, runtime.NUMPY, runtime.SHA256[runtime.WHEEL])
    notice = NOTICE.format(pyodide=runtime.PYODIDE, numpy=runtime.NUMPY, lock=runtime.LOCK)
    (target / runtime.NOTICE).write_text(notice, encoding="utf-8")
    print(f"The runtime is in {target}, and its checksums are right.")
    print(f'To build the site with it: jupyter-book build "{args.folder}"')
    return 0


def _fetch(command: list[str], file: Path, checksums: dict[str, str]) -> None:
    print(f"Fetching {file.name} ...", flush=True)
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode or not file.is_file():
        raise OSError(
            f"could not fetch {file.name}, so nothing was changed.\n{done.stderr.strip()}"
        )
    if hashlib.sha256(file.read_bytes()).hexdigest() != checksums[file.name]:
        raise ValueError(
            f"{file.name} is not the published file: its SHA-256 checksum differs. "
            "Nothing was changed."
        )


def _name_numpy(lock: Path, wheel: str, version: str, checksum: str) -> None:
    """Make our wheel the only package on offer. The browser then loads it as it would a CDN's."""
    content = json.loads(lock.read_bytes())
    ours = {"file_name": wheel, "version": version, "sha256": checksum}
    content["packages"] = {"numpy": content["packages"]["numpy"] | ours}
    lock.write_text(json.dumps(content), encoding="utf-8")
