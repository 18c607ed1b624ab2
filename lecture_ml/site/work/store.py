"""Keep each job's result from one build to the next, for as long as it is true."""

import hashlib
import json
import shutil
import sys
from importlib.metadata import distributions
from pathlib import Path

from lecture_ml.datasets.sdss import real_files_present
from lecture_ml.material import edition
from lecture_ml.site.work.reads import PACKAGE

RECORD = "record.json"  # written last, so a folder that has it is complete


class Store:
    """A folder for each job. Its record says what was asked, and which files the job read."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._digests: dict[str, str] = {}
        libraries = sorted(f"{d.name} {d.version}" for d in distributions())
        self._setting = repr((sys.version, libraries, real_files_present(), str(PACKAGE)))
        # Our files are digested before any job starts. If one is saved during the build, the
        # record then holds its old digest, and the next build runs the job again.
        paths = [path for path in sorted(PACKAGE.rglob("*")) if "__pycache__" not in path.parts]
        digests = [self.digest(str(path)) for path in (*paths, *edition.files())]
        self.fingerprint = digest_of(self._setting, str(edition.files()), *digests)

    def digest(self, name: str) -> str:
        """Digest a file's content, or the names in a folder, as this build first found them."""
        if name not in self._digests:
            self._digests[name] = digest_of(_content(Path(name)))
        return self._digests[name]

    def holds(self, job: str, request: str | None = None) -> bool:
        """Whether the job's result is there, answers this request, and rests on no changed file."""
        try:
            record = json.loads((self.folder / job / RECORD).read_bytes())
        except (OSError, ValueError):
            return False
        if request is not None and record["request"] != digest_of(self._setting, request):
            return False
        return all(self.digest(name) == digest for name, digest in record["read"].items())

    def emptied(self, job: str) -> Path:
        """Return the job's folder, with nothing in it."""
        shutil.rmtree(self.folder / job, ignore_errors=True)
        (self.folder / job).mkdir(parents=True)
        return self.folder / job

    def keep(self, job: str, request: str, files_read: list[str]) -> None:
        """Declare the job's folder complete."""
        read = {name: self.digest(name) for name in files_read}
        record = {"request": digest_of(self._setting, request), "read": read}
        (self.folder / job / RECORD).write_text(json.dumps(record), encoding="utf-8")


def digest_of(*parts: str | bytes) -> str:
    """Return a short name for this content."""
    pieces = (part if isinstance(part, bytes) else part.encode() for part in parts)
    return hashlib.sha256(b"\0".join(pieces)).hexdigest()[:16]


def _content(path: Path) -> str | bytes:
    try:
        if path.is_dir():
            names = sorted(child.name for child in path.iterdir())
            return repr([name for name in names if not name.startswith((".", "__pycache__"))])
        return path.read_bytes()
    except OSError as error:
        return type(error).__name__
