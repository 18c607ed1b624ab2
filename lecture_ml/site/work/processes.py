"""Start a job's process. Where it is safe, that is a copy of one that has the libraries loaded.

Importing them takes two or three seconds, which would otherwise be paid for every job.
"""

import gc
import multiprocessing
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from threading import Lock, Thread
from typing import Any
from unittest.mock import patch

from lecture_ml.site.work import reads

# Of our own modules, only those that every job uses: a job depends on each one that is loaded.
PRELOADED = [
    *("jupyter_book.cli.main", "ipykernel.debugger", "pandas"),
    *(f"sklearn.{name}" for name in ("cluster", "ensemble", "neural_network", "pipeline")),
    *("lecture_ml.datasets", "lecture_ml.plots", "lecture_ml.site.work.kernel"),
]
_starting = Lock()


class JobError(Exception):
    """A fault in a chapter or a demo. Its message is all that the author needs to see."""


@contextmanager
def running(function: Callable[..., None], *arguments: Any) -> Iterator[Any]:
    """Call the function in a new process, which is ended when the block ends, or the build does."""
    with _starting:
        process = _context().Process(target=_job, args=(function, *arguments), daemon=True)
        process.start()
    try:
        yield process
    finally:
        process.kill()
        process.join()


@cache
def _context() -> Any:
    os.environ["PYDEVD_DISABLE_FILE_VALIDATION"] = "1"  # or the kernel's debugger prints advice
    if sys.platform != "linux":
        return multiprocessing.get_context("spawn")
    from multiprocessing import forkserver

    forkserver.set_forkserver_preload(PRELOADED)
    # Otherwise a file in the working folder, such as random.py, could hide a library.
    with patch.dict(os.environ, PYTHONSAFEPATH="1"):
        forkserver.ensure_running()
    return multiprocessing.get_context("forkserver")


def _job(function: Callable[..., None], *arguments: Any) -> None:
    multiprocessing.current_process().daemon = False  # so that a notebook may start processes too
    os.environ.pop("PYTHONSAFEPATH", None)  # which was meant only for the preloading
    Thread(target=_end_with_the_build, daemon=True).start()
    # Drawing makes many small objects, and Python would keep searching all the others for garbage.
    gc.freeze()
    gc.set_threshold(50_000)
    reads.watch()
    function(*arguments)


def _end_with_the_build() -> None:
    if build := multiprocessing.parent_process():
        build.join()
        os._exit(1)
