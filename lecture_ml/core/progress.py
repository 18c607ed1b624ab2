"""A progress bar for long work."""

import sys
from collections.abc import Iterable, Iterator, Sized
from html import escape
from importlib.util import find_spec
from time import monotonic
from typing import Any, TypeVar

T = TypeVar("T")

PATIENCE = 2.0  # seconds


def progress(items: Iterable[T], label: str, total: int | None = None) -> Iterator[T]:
    """Yield the items, with a bar once two seconds have passed. Without tqdm there is no bar.

    The bar is not even made until then, so that quick work pays nothing for it.
    """
    total = len(items) if total is None and isinstance(items, Sized) else total
    waiting, due = iter(items), monotonic() + PATIENCE
    for done, item in enumerate(waiting, start=1):
        yield item
        if monotonic() >= due and done != total and find_spec("tqdm"):
            from tqdm import tqdm

            place = {"file": _Output(), "position": 0, "ascii": False} if _in_notebook() else {}
            yield from tqdm(waiting, desc=label, total=total, initial=done, leave=False, **place)


def _in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


class _Output:
    """One line of a cell's output, which can be emptied. Standard error would leave a red box."""

    def __init__(self) -> None:
        self._handle: Any = None

    def write(self, text: str) -> None:
        line = {"text/html": f"<pre>{escape(text.strip())}</pre>" if text.strip() else ""}
        if self._handle:
            self._handle.update(line, raw=True)
        elif text.strip():
            self._handle = sys.modules["IPython"].display.display(line, raw=True, display_id=True)
