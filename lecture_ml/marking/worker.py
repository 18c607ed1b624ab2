"""The process that runs one notebook's code and checks its answers.

It reads ``job.json`` in the folder where it starts, and adds a line to ``log.jsonl`` before each
step and after each check. If a step hangs or crashes, the log's last line tells the parent which it
was. The student's code runs elsewhere, among copies of the student's files.
"""

import builtins
import faulthandler
import gc
import json
import os
import shutil
import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from lecture_ml import exercises
from lecture_ml.answers.running import Outcome, attempt
from lecture_ml.checking.cells import Cell, runnable
from lecture_ml.checking.host import SET_UP, Finding, Host, no_input
from lecture_ml.checking.judge import Judge
from lecture_ml.marking.flags import borrowed
from lecture_ml.marking.process import OUT_OF_MEMORY
from lecture_ml.marking.shell import Shell
from lecture_ml.papers.homework import Assigned

MEMORY, LARGEST_FILE = 2 * 2**30, 2**30  # bytes


class Worker(Host):
    """A host with a log, a clock and a shell. It leaves out the steps in ``job["skip"]``."""

    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.log = Path("log.jsonl").open("a", encoding="utf-8", buffering=1)  # noqa: SIM115
        self.alarm = Path("timeout.txt").open("wb")  # noqa: SIM115
        self.shell = Shell.open(str(Path.cwd()))
        self.counts = {cell[1]: count for cell, count in zip(job["cells"], job["counts"])}
        # These are built in for the student's own modules too.
        vars(builtins).update(input=no_input, get_ipython=self.shell.get_ipython)
        if job["numbers"]:
            wanted = Assigned(job["names"], job["numbers"]).exercises()
        else:
            wanted = [exercises.get(name) for name in job["names"]]
        self.judge = Judge(wanted, job["seed"], self)

    def run(self) -> None:
        """Try the answers alone, and then those that are left in each run of cells."""
        cells = {number: Cell(source, number, name) for source, number, name in self.job["cells"]}
        self.lay_out()
        self.judge.alone([*cells.values()])
        for numbers in self.job["runs"]:
            for try_them in (self.judge.together, self.judge.with_needs):
                if self.judge.open:
                    self.lay_out()
                    try_them([cells[number] for number in numbers])
        self.write(finished=True)

    def lay_out(self) -> None:
        """Copy the student's files to a new folder, so that a run meets nothing of the last."""
        faulthandler.cancel_dump_traceback_later()
        top = Path(mkdtemp(dir=self.job["room"]), "home", "work")  # so that ../.. is theirs too
        self.folder = top / self.job["folder"]
        self.folder.mkdir(parents=True)
        for name, path in self.job["files"].items():
            with suppress(OSError):
                (top / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, top / name)

    def new_namespace(self) -> dict[str, Any]:
        with suppress(OSError):
            os.chdir(self.folder)
        room = os.path.realpath(self.job["room"])
        for name, module in list(sys.modules.items()):  # the student's own are imported afresh
            if str(getattr(module, "__dict__", {}).get("__file__")).startswith(room):
                del sys.modules[name]
        namespace = self.shell.start()
        exec(SET_UP, namespace)
        return namespace

    def begin(self, step: str, names: list[str], cell: Cell) -> bool:
        """Log the step and start its clock, unless an earlier run died in it."""
        if step in self.job["skip"]:
            return False
        self.write(step=step, names=names, place=step if step.startswith("cell") else names[0])
        # This watchdog is a C thread: it ends the process on any system, whatever Python is doing.
        faulthandler.dump_traceback_later(self.job["timeout"], exit=True, file=self.alarm)
        return True

    def execute(self, cell: Cell, namespace: dict[str, Any]) -> Outcome:
        outcome = self.shell.execute(runnable(cell.source), self.counts[cell.number])
        if isinstance(outcome.error, MemoryError):
            os._exit(OUT_OF_MEMORY)
        return outcome

    def found(self, finding: Finding, answer: Any) -> None:
        self.write(result=asdict(finding.result))
        name = finding.result.name
        if finding.result.passed and callable(answer):
            routine = attempt(borrowed, self.judge.open[name], answer).value
            self.judge.pristine.restore()
            if routine:
                self.write(flag=f"{name} calls {routine}.")

    def write(self, **event: Any) -> None:
        self.log.write(json.dumps(event) + "\n")


def main() -> None:
    """Do the job in the working folder."""
    worker = Worker(json.loads(Path("job.json").read_bytes()))
    if sys.platform == "linux":  # other systems do not enforce these limits
        import resource

        attempt(resource.setrlimit, resource.RLIMIT_DATA, (MEMORY, MEMORY))
        attempt(resource.setrlimit, resource.RLIMIT_FSIZE, (LARGEST_FILE, LARGEST_FILE))
    sys.path.append("")  # last, so that a student's file cannot replace a library
    gc.freeze()
    gc.enable()
    worker.run()
    os._exit(0)  # without waiting for any thread that a cell started
