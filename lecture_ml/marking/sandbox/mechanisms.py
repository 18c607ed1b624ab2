"""The sandboxes that operating systems offer. Each function gives a command that starts Python."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

Mechanism = Callable[[list[Path], Path], list[str]]  # from what may be read, and may be written
PYTHON = [sys.executable, "-B", "-P"]  # which writes no __pycache__, and ignores the working folder


def landlock(readable: list[Path], folder: Path) -> list[str]:
    """Linux's own, which needs no program and no privilege, and works inside a container."""
    program = Path(__file__).with_name("restrict.py")
    rules = json.dumps({"readable": [*map(str, readable)], "folder": str(folder)})
    return [*PYTHON, str(program), rules]


def bubblewrap(readable: list[Path], folder: Path) -> list[str]:
    """For an older Linux. The code sees a file system that holds nothing but these paths."""
    command = ["bwrap", "--unshare-all", "--cap-drop", "ALL", "--die-with-parent", "--as-pid-1"]
    for path in readable:
        if not any(other in path.parents for other in readable):
            is_program_link = path.is_symlink() and path.is_file() and path.parent.name == "bin"
            if is_program_link:  # Python finds its library by following this link
                command += ["--symlink", str(path.readlink()), str(path)]
            else:
                command += ["--ro-bind", str(path), str(path)]
    command += ["--dev", "/dev", "--proc", "/proc", "--bind", str(folder), str(folder)]
    for place in ("/proc", "/dev", "/"):
        command += ["--remount-ro", place]
    return [*command, "--", *PYTHON]


def seatbelt(readable: list[Path], folder: Path) -> list[str]:
    """macOS's own. It has not been tried on a Mac, so there the proof decides if it is used."""

    def beneath(*paths: Path) -> str:
        texts = (json.dumps(str(path.resolve()), ensure_ascii=False) for path in paths)
        return " ".join(f"(subpath {text})" for text in texts)

    profile = f"""
        (version 1)
        (deny default)
        (allow process-exec process-fork file-read-metadata)
        (allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "kern.os")
            (sysctl-name-prefix "machdep.cpu.") (sysctl-name "kern.hostname" "kern.version"))
        (allow signal (target same-sandbox))
        (allow file-read* file-map-executable {beneath(*readable)})
        (allow file-read* (literal "/" "/dev/urandom" "/dev/random"))
        (allow file-read* file-write* {beneath(folder)} (literal "/dev/null"))
    """
    return ["/usr/bin/sandbox-exec", "-p", profile, *PYTHON]


BY_SYSTEM: dict[str, dict[str, Mechanism]] = {
    "linux": {"Landlock": landlock, "bubblewrap": bubblewrap},
    "darwin": {"sandbox-exec": seatbelt},
}
