"""Keep students' code away from everything of the lecturer's.

A sandbox is made by the operating system, so it also holds for any process that the code starts.
docs/reference/sandbox.md says what it allows.
"""

import sys
from pathlib import Path

from lecture_ml.marking.sandbox import mechanisms
from lecture_ml.marking.sandbox.box import UNCONFINED, Sandbox, publish
from lecture_ml.marking.sandbox.proof import holds

__all__ = ["UNCONFINED", "Sandbox", "find_sandbox", "how_to_get_one"]


def find_sandbox(scratch: Path) -> Sandbox | None:
    """Return the first sandbox that proves to hold here. It keeps its files in ``scratch``."""
    public = publish(scratch / "public")
    for name, mechanism in mechanisms.BY_SYSTEM.get(sys.platform, {}).items():
        if holds(sandbox := Sandbox(name, mechanism, public)):
            return sandbox
    return None


def how_to_get_one() -> str:
    """Return the advice for a computer on which no sandbox holds."""
    if sys.platform == "linux":
        first = (
            "To get one, use Linux 6.2 or later, or install bubblewrap, as with "
            "`sudo apt install bubblewrap`."
        )
    elif sys.platform == "win32":
        first = "To get one, install WSL 2 (`wsl --install`), and run this command there."
    else:
        first = "To get one, run this command on Linux, or in a virtual machine with Linux."
    return (
        f"{first} If you are already in a container that holds nothing private, add --no-sandbox."
    )
