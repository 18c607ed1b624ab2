"""Have the frames of a page's demos drawn, in one process, so that they can share their data."""

import inspect
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from sphinx.application import Sphinx

from lecture_ml import demos
from lecture_ml.site.work.crew import crew_of
from lecture_ml.site.work.frames import FAULT, REPORT, draw_all
from lecture_ml.site.work.processes import JobError, running


def job_of(name: str) -> str:
    """Return the name under which a demo's frames are kept."""
    return f"frames/{name}"


def order(app: Sphinx, names: list[str], docname: str) -> None:
    """Queue those of the demos whose frames are missing or stale."""
    crew = crew_of(app)
    requests = {name: inspect.getfile(demos.get(name).draw) for name in names}
    due = [
        name
        for name, request in requests.items()
        if not crew.has_ordered(job_of(name)) and not crew.store.holds(job_of(name), request)
    ]

    def work() -> None:
        folders = [crew.store.emptied(job_of(name)) for name in due]
        files_read = _draw(folders, Path(app.srcdir))
        for name in due:
            crew.store.keep(job_of(name), requests[name], files_read)

    if due:
        crew.order([job_of(name) for name in due], f"Drew the demos of {docname}", work)


def frames_of(app: Sphinx, name: str) -> Path:
    """Wait for a demo's frames, and return their folder."""
    return crew_of(app).wait(job_of(name))


def _draw(folders: list[Path], course: Path) -> list[str]:
    """Fill the folders, and return the files that the drawing read."""
    with TemporaryDirectory() as name:
        reports = Path(name)
        with running(draw_all, folders, reports, course) as process:
            process.join()
        if (reports / FAULT).exists():
            raise JobError((reports / FAULT).read_text(encoding="utf-8"))
        if not (reports / REPORT).exists():
            names = ", ".join(folder.name for folder in folders)
            raise JobError(f"The process that was drawing {names} stopped before it had finished.")
        return json.loads((reports / REPORT).read_bytes())
