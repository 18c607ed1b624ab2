"""Run one notebook to its end. A step that hangs or crashes is left out of the next run."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

from lecture_ml.answers.running import cut
from lecture_ml.marking.files import Files
from lecture_ml.marking.running.process import CRASHED, MarkerError, run_worker
from lecture_ml.marking.sandbox import UNCONFINED, Sandbox

TIMEOUT = 20.0  # seconds for one cell or one check
ASSIGNMENT_TIMEOUT = 180.0  # a part may cross-validate many models
MOST_RUNS = 100


class Stopped(NamedTuple):
    """A step that had to be left out: where it is, the answers that it was for, and why."""

    place: str
    names: list[str]
    reason: str


@dataclass
class Runner:
    """Starts the workers. Setting ``stop`` ends them all."""

    sandbox: Sandbox = UNCONFINED
    timeout: float = TIMEOUT
    stop: Event = field(default_factory=Event)

    def events(
        self, worker: str, job: dict[str, Any], files: Files, notebook: str
    ) -> Iterator[dict[str, Any] | Stopped]:
        """Yield what the workers log and what stops them. ``job`` is read afresh for each run."""
        skip: list[str] = []
        crashed_once = set()
        settings = {"folder": str(Path(notebook).parent), "timeout": self.timeout, "skip": skip}
        for _ in range(MOST_RUNS):
            log, reason = run_worker(worker, job | settings, files, self.sandbox, self.stop)
            yield from log.events
            if any("finished" in event for event in log.events):
                return
            if not (steps := [event for event in log.events if "step" in event]):
                raise MarkerError(f"Python could not be started ({log.other or 'it said nothing'})")
            last = steps[-1]
            step = str(last["step"])
            if reason == CRASHED and step not in crashed_once:
                crashed_once.add(step)  # something else on this computer may have ended it
                continue
            skip.append(step)
            names = [name for name in job["names"] if name in _list(last.get("names"))]
            yield Stopped(cut(str(last.get("place")), 100), names, reason)
        yield Stopped("The notebook", [], f"was given up after {MOST_RUNS} runs.")


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []
