"""Unpack a zip, once its list of contents has shown that it is safe to."""

import errno
import lzma
import re
import shutil
import stat
import zlib
from pathlib import Path
from tempfile import mkdtemp
from zipfile import BadZipFile, ZipFile, ZipInfo

from lecture_ml.marking.files import NOTEBOOK_ENDING
from lecture_ml.papers.homework import sheet

MOST_FILES = 20_000
CLASS_BYTES, STUDENT_BYTES = 2_000_000_000, 200_000_000
LONGEST_NAME = 240  # bytes; most disks allow 255
_DAMAGED = BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, UnicodeError
_CAUSED_BY_THE_ZIP = (
    None,
    errno.EEXIST,
    errno.EISDIR,
    errno.ENOTDIR,
    errno.ENAMETOOLONG,
    errno.EINVAL,
)


def is_zip(path: Path) -> bool:
    """Whether this is a file that is named like a zip."""
    return path.suffix.lower() == ".zip" and path.is_file()


def may_hold_work(path: Path) -> bool:
    """Whether this is a zip that holds answers, or that is too damaged to tell."""
    if not is_zip(path):
        return False
    try:
        with ZipFile(path) as archive:
            return any(_holds_answers(archive, name) for name in archive.namelist()[:MOST_FILES])
    except (*_DAMAGED, OSError):
        return True


def _holds_answers(archive: ZipFile, name: str) -> bool:
    if NOTEBOOK_ENDING.search(name):
        return True
    if not name.lower().endswith(sheet.ENDINGS):
        return False
    with archive.open(name) as file:
        return sheet.opens_a_sheet(file.read(sheet.OPENING))


def unpack(path: Path, scratch: Path, most_bytes: int) -> Path:
    """Return a new folder in ``scratch`` with the zip's contents.

    A fault of the zip's is a ValueError. A fault of this computer's, such as a full disk, is not.
    """
    try:
        with ZipFile(path) as archive:
            if fault := _fault(archive.infolist(), most_bytes):
                raise ValueError(f"The zip was not opened, as it {fault}.")
            folder = Path(mkdtemp(dir=scratch))
            for member in archive.infolist():
                parts = re.split(r"[/\\]", member.filename)  # some Windows programs write \
                name = "/".join(map(_fitting, parts))
                (folder / name.rpartition("/")[0]).mkdir(parents=True, exist_ok=True)
                if not name.endswith("/"):  # no more is read than the list declared
                    with archive.open(member) as packed, (folder / name).open("xb") as file:
                        shutil.copyfileobj(packed, file)
    except _DAMAGED as error:
        raise ValueError("The zip is damaged, or has a password. Get a new copy.") from error
    except OSError as error:
        if error.errno not in _CAUSED_BY_THE_ZIP:
            raise
        raise ValueError(f"The zip cannot be unpacked: {error.strerror or error}.") from error
    return folder


def _fitting(name: str) -> str:
    """Cut the middle out of a name that is too long. The start names its owner, so it stays."""
    if len(whole := name.encode()) <= LONGEST_NAME:
        return name
    start, end = whole[: LONGEST_NAME - 30], whole[-20:]
    return f"{start.decode(errors='ignore')}~{zlib.crc32(whole):08x}~{end.decode(errors='ignore')}"


def _fault(members: list[ZipInfo], most_bytes: int) -> str:
    if len(members) > MOST_FILES:
        return f"holds {len(members):,} files, and the limit is {MOST_FILES:,}"
    if (size := sum(member.file_size for member in members)) > most_bytes:
        return f"unpacks to {size / 1e6:,.0f} MB, and the limit is {most_bytes / 1e6:,.0f} MB"
    for member in members:
        if re.search(r"^[/\\]|^[A-Za-z]:|(^|[/\\])\.\.([/\\]|$)", member.filename):
            return f"holds a path that leaves its folder, {member.filename!r}"
        if stat.S_ISLNK(member.external_attr >> 16):
            return f"holds a link, {member.filename!r}"
    return ""
