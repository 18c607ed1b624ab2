"""Mark one student's notebooks. A step that hangs or crashes is left out of the next run."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event
from typing import Any

from lecture_ml import exercises
from lecture_ml.checking.cells import Cell
from lecture_ml.exercises import Result, State
from lecture_ml.marking import flags
from lecture_ml.marking.files import Files, beside, is_notebook, within_limits
from lecture_ml.marking.notebooks import Notebook, read_notebook
from lecture_ml.marking.process import run_worker
from lecture_ml.papers.homework import Assigned

TIMEOUT = 20.0  # seconds for one cell or one check


@dataclass
class Marks:
    """One student's best result for each answer, the chapters met, and what went wrong."""

    results: dict[str, Result] = field(default_factory=dict)
    chapters: set[str] = field(default_factory=set)
    problems: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)

    def add(self, result: Result) -> None:
        """Keep this result unless a better one is known, so that a stray copy does no harm."""
        rank = list(State).index
        if rank(result.state) >= rank(self.of(result.name).state):
            self.results[result.name] = result

    def of(self, name: str) -> Result:
        """Return the result for an exercise."""
        return self.results.get(name, Result(name, State.NOT_ATTEMPTED))


def result_from(stored: dict[str, Any]) -> Result:
    """Return the result that was written as JSON."""
    details = tuple(map(tuple, stored["details"]))
    return Result(stored["name"], State(stored["state"]), stored["message"], details)


def chapter_of() -> dict[str, str]:
    """Return each exercise's chapter, by name."""
    return {exercise.name: exercise.chapter for exercise in exercises.all_exercises()}


@dataclass
class Marker:
    """The settings of one marking. Setting ``stop`` abandons it."""

    seed: int = 0
    timeout: float = TIMEOUT
    stop: Event = field(default_factory=Event)
    chapter_of: dict[str, str] = field(default_factory=chapter_of)

    def mark(self, paths: Iterable[Path]) -> Marks:
        """Run each notebook in a process of its own, and gather the results."""
        marks = Marks()
        for path in paths:
            self._mark(path.name, beside(path), None, marks)
        return marks

    def mark_files(self, files: Files, homework: Assigned | None = None) -> Marks:
        """Mark the notebooks among one student's files, and flag the answers that need a look."""
        marks = Marks()
        notebooks = [name for name, path in files.items() if is_notebook(path)]
        cells = [cell for name in notebooks for cell in self._mark(name, files, homework, marks)]
        for name in [name for name, result in marks.results.items() if result.passed]:
            with suppress(RecursionError):  # code too deep to look into keeps its mark
                marks.flags += _flags(name, cells, is_homework=bool(homework))
        if not notebooks:
            marks.problems.append("No notebook found.")
        return marks

    def _mark(self, file: str, files: Files, homework: Assigned | None, marks: Marks) -> list[Cell]:
        label, known = Path(file).name, self.chapter_of
        try:
            notebook = read_notebook(files[file])
            names = sorted(notebook.words.intersection(homework.problems if homework else known))
            if not homework:
                marks.chapters |= notebook.chapters(known)
            if (fault := self._fault(notebook, names, bool(homework))) and not names:
                raise ValueError(fault)
            marks.problems += [f"{label}: {fault}"] * bool(fault)
            job = {"cells": notebook.cells, "runs": notebook.runs, "counts": notebook.counts}
            job |= self._settings(file, files, homework)
            marks.problems += [f"{label}: {stopped}" for stopped in self._run(job, names, marks)]
        except ValueError as error:
            marks.problems.append(f"{label}: {error}")
            return []
        marks.chapters |= {known[name] for name in names if name in known and marks.of(name).passed}
        return notebook.cells

    def _fault(self, notebook: Notebook, names: list[str], is_homework: bool) -> str:
        starters = {cell.exercise for cell in notebook.cells if cell.exercise}
        if notebook.tickets and not is_homework:
            return "It is homework, which is marked by itself, with the lecturer's seed."
        if not is_homework and (unknown := sorted(starters - self.chapter_of.keys())):
            return (
                f"It holds the exercise `{unknown[0]}`, which this course lacks. "
                "Name the course's folder with --course."
            )
        return "" if names else "It holds no answers. Keep the names that the starters give."

    def _settings(self, file: str, files: Files, homework: Assigned | None) -> dict[str, Any]:
        return {
            "files": {name: str(path.resolve()) for name, path in within_limits(files).items()},
            "folder": str(Path(file).parent),
            "timeout": self.timeout,
            "seed": 0 if homework else self.seed,  # a homework's seed never meets students' code
            "numbers": homework and homework.numbers,
            "skip": [],
        }

    def _run(self, job: dict[str, Any], names: list[str], marks: Marks) -> Iterator[str]:
        """Run workers until one finishes, and yield what stopped the others."""
        while not self.stop.is_set():
            job["names"] = [name for name in names if not marks.of(name).passed]
            events, reason = run_worker(job, self.stop)
            for event in events:
                if "result" in event:
                    marks.add(result_from(event["result"]))
            marks.flags += [event["flag"] for event in events if "flag" in event]
            if any("finished" in event for event in events):
                return
            steps = [event for event in events if "step" in event]
            if not steps:
                raise ValueError("Python could not be started to run it.")
            job["skip"].append(steps[-1]["step"])
            for name in steps[-1]["names"]:
                marks.add(Result(name, State.NOT_YET_RIGHT, f"Your code {reason}"))
            yield f"{steps[-1]['place']} {reason}"


def _flags(name: str, cells: list[Cell], is_homework: bool) -> Iterator[str]:
    if not is_homework and flags.pasted(exercises.get(name), cells):
        yield f"{name} is the published solution."
    # Homework tells a student nothing, so even a second answer is a second chance.
    if (count := len(flags.guesses(name, cells))) >= (2 if is_homework else flags.MANY):
        yield f"{name} is given {count} different values."
    if flags.searches(name, cells):
        yield f"{name} is found by asking the checker in a loop."
