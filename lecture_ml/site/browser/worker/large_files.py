"""Fetch a data set or a network's weights at the moment when some code first opens its file.

The archive lists these files and does not hold them. Python announces every ``open`` to its audit
hooks, so the code that reads a file is the same here as anywhere else.
"""

import json
import sys
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

LIST = "large_files.json"  # in the package's folder: each file's name on the site, and its size
PACKAGE = Path(__file__).parents[3]


def fetch_when_opened(fetch: Callable[[str], Any]) -> None:
    """Stand a blank file in each one's place. ``fetch(name)`` gives a JavaScript buffer."""
    waiting = {}
    for path, (name, size) in json.loads((PACKAGE / LIST).read_bytes()).items():
        (PACKAGE / path).parent.mkdir(parents=True, exist_ok=True)
        (PACKAGE / path).write_bytes(bytes(size))
        waiting[str(PACKAGE / path)] = name

    def before_opening(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and (path := str(arguments[0])) in waiting:
            try:
                content = zlib.decompress(fetch(waiting[path]).to_bytes())
            except zlib.error:
                raise OSError(f"{Path(path).name} arrived damaged. Please try again.") from None
            del waiting[path]
            Path(path).write_bytes(content)

    sys.addaudithook(before_opening)
