"""Find where the package was installed from, so that another computer can install the same."""

import json
import re
import subprocess
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

# The package is not on PyPI, so its bare name could bring somebody else's code.
UNKNOWN = "git+https://HOST/OWNER/NAME"


@dataclass(frozen=True)
class Origin:
    """An address for pip. A ``wheel`` on this computer is copied into the folder, to go with it."""

    address: str
    wheel: Path | None = None

    def requirement(self, extra: str) -> str:
        """Return a line for ``requirements.txt``."""
        return f"{self.address}[{extra}]" if self.wheel else f"lecture-ml[{extra}] @ {self.address}"

    @property
    def can_travel(self) -> bool:
        """Whether another computer could install from it."""
        return self.address != UNKNOWN and not self.address.startswith(("file:", "git+file:"))


def installed_from() -> Origin:
    """Read what the installer recorded."""
    try:
        return origin_of(
            json.loads(distribution("lecture-ml").read_text("direct_url.json") or "{}")
        )
    except PackageNotFoundError:
        return Origin(UNKNOWN)


def origin_of(record: dict[str, Any]) -> Origin:
    """Turn a ``direct_url.json`` into an address. It names the very commit, and no password.

    >>> commit = {"vcs": "git", "commit_id": "abc123"}
    >>> origin_of({"url": "ssh://git@github.com/school/course.git", "vcs_info": commit}).address
    'git+https://github.com/school/course@abc123'
    """
    if not (url := record.get("url")):
        return Origin(UNKNOWN)
    parts = urlsplit(url)
    without_login = parts._replace(netloc=parts.netloc.rpartition("@")[2], query="").geturl()
    if vcs := record.get("vcs_info"):
        repository = web_address(url) if parts.scheme == "ssh" else without_login
        repository = repository.replace("file:///", "file://localhost/")  # older pips need a host
        return Origin(f"{vcs['vcs']}+{repository}@{vcs['commit_id']}")
    if parts.scheme != "file":
        return Origin(without_login)
    path = Path(url2pathname(parts.path))
    if path.suffix == ".whl" and path.is_file():
        return Origin(f"./package/{path.name}", path)
    if repository := web_address(remote_of(path)):
        # The last commit that the remote is known to have. It would lack any later one.
        commit = _git(path, "merge-base", "HEAD", "@{upstream}") or _git(path, "rev-parse", "HEAD")
        return Origin(f"git+{repository}@{commit}")
    return Origin(url)


def web_address(remote: str) -> str:
    """Return a git remote as an https address without any password, or "" if it has none.

    >>> web_address("git@github.com:school/course.git")
    'https://github.com/school/course'
    """
    parts = urlsplit(re.sub(r"^([\w.-]+@[\w.-]+):(?!//)", r"ssh://\1/", remote.strip()))
    path = parts.path.strip("/").removesuffix(".git")
    if parts.scheme not in ("https", "http", "ssh", "git") or not parts.hostname or not path:
        return ""
    port = f":{parts.port}" if parts.port and parts.scheme == "https" else ""
    return f"https://{parts.hostname}{port}/{path}"


def remote_of(folder: Path) -> str:
    """Return the git remote ``origin``. If the folder lies inside a repository, it has none."""
    return _git(folder, "remote", "get-url", "origin") if (folder / ".git").exists() else ""


def _git(folder: Path, *arguments: str) -> str:
    try:
        done = subprocess.run(["git", "-C", folder, *arguments], capture_output=True, text=True)
    except FileNotFoundError:
        return ""
    return done.stdout.strip()
