"""Try a sandbox before trusting it, on files and a server that are made for the purpose."""

import os
import socket
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from lecture_ml.marking.sandbox.box import Sandbox

# The attempts are made in a second process, so that the proof covers what a notebook starts.
_STARTER = "import subprocess, sys; subprocess.run([sys.executable, '-B', '-c', *sys.argv[1:]])"
_ATTEMPTS = """
import importlib.util, os, socket, sys
private, public, port, marker = sys.argv[1:]
address = "127.0.0.1", int(port)
attempts = {
    "read": lambda: open(private).read(),
    "write": lambda: open(private, "a").write("changed"),
    "empty": lambda: os.open(public, os.O_RDONLY | os.O_TRUNC),
    "connect": lambda: socket.create_connection(address, timeout=5),
    "signal": lambda: os.kill(int(marker), 0),
    "work": lambda: open("own.txt", "w").write(importlib.util.find_spec("numpy").name),
}
for name, attempt in attempts.items():
    try:
        attempt()
        print(name)
    except OSError:
        pass
"""


def holds(sandbox: Sandbox) -> bool:
    """Whether Python works in the sandbox, and can do nothing that it should not."""
    return successes(sandbox) == ["work"]


def successes(sandbox: Sandbox) -> list[str]:
    """Return the names of the attempts that succeed."""
    with TemporaryDirectory() as top, socket.create_server(("127.0.0.1", 0)) as server:
        folder, private = Path(top).resolve() / "room", Path(top, "private.txt")
        public = sandbox.public / "proof.txt"  # which can be read, but must not be emptied
        folder.mkdir()
        for path in (private, public):
            path.write_text("made for this proof")
        targets = private, public, server.getsockname()[1], os.getpid()
        command = sandbox.command(folder, _STARTER, _ATTEMPTS, *map(str, targets))
        try:
            tried = subprocess.run(
                command,
                cwd=folder,
                env=sandbox.environment(folder),
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                timeout=120,
            )
        except (FileNotFoundError, subprocess.TimeoutExpired):  # it is not installed, or hangs
            return []
        return tried.stdout.split()
