"""Race the package against its references. Fail if the answers differ or a target is missed."""

import argparse
import os
import re
import warnings
from importlib import import_module
from pathlib import Path

from threadpoolctl import threadpool_limits

from benchmarks import report
from benchmarks.measure import measure, peak_megabytes, timed
from benchmarks.task import Task
from lecture_ml.datasets.sdss import real_files_present

PAGE = Path(__file__).parents[1] / "docs/reference/speed.md"


def all_tasks() -> list[Task]:
    """Collect the cells of every file in ``tasks/``."""
    files = sorted(Path(__file__).parent.glob("tasks/*.py"))
    return [task for file in files for task in import_module(f"benchmarks.tasks.{file.stem}").TASKS]


def race(tasks: list[Task], quick: bool, whole: bool) -> tuple[str, list[str]]:
    """Run the grid and the reported cells. Return the tables, and the targets missed."""
    results = []
    for task in tasks:
        if task.role == "grid" or (task.role == "reported" and not quick):
            results.append(measure(task, weigh=not quick))
            print(report.line(results[-1]), flush=True)
    text, faults = report.summary(results), report.faults(results)
    if any("SDSS" in result.task.case for result in results):
        text += (
            f"\n\nThe SDSS rows used {'the real' if real_files_present() else 'simulated'} data."
        )
    if whole and report.headline(results) > report.HEADLINE:
        faults.append(f"the headline is above {report.HEADLINE}")
    return text, faults


def grow(tasks: list[Task]) -> tuple[str, list[str]]:
    """Run our side alone on each pair of growth cells."""
    cells, rows, faults = [task for task in tasks if task.role == "growth"], [], []
    for small, large in zip(cells[::2], cells[1::2]):
        calls = small.prepare().ours, large.prepare().ours
        before, after = min(timed(calls[0])[0] for _ in range(3)), timed(calls[1])[0]
        peak, name = peak_megabytes(calls[1]), f"{large.algorithm} | {large.case}"
        rows.append(f"{name} | {after:.2f} | {after / before:.0f} | {peak:.0f}")
        print(rows[-1], flush=True)
        faults += [f"{large.algorithm}: over 1 GB"] if peak > 1000 else []
    header = "Algorithm | Case | Seconds | Times as long as a tenth of the rows | Peak (MB)"
    return report.table(header, rows), faults


def record(section: str, text: str) -> None:
    """Paste the text into the page, between that section's two marks."""
    start, end = f"<!-- {section} -->\n", f"\n<!-- end of {section} -->"
    page = PAGE.read_text(encoding="utf-8")
    page = re.sub(f"{start}.*{end}", lambda _: start + text + end, page, flags=re.DOTALL)
    PAGE.write_text(page, encoding="utf-8")


def main() -> int:
    """Run what the arguments choose."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="run the cells that have all these in their names")
    parser.add_argument("--record", action="store_true", help=f"paste the result into {PAGE.name}")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--quick", action="store_true", help="skip memory and cells with no target")
    mode.add_argument("--growth", action="store_true", help="run ten times the rows instead")
    mode.add_argument("--demos", action="store_true", help="time the demos instead")
    args = parser.parse_args()
    if args.record and (args.words or args.quick):
        parser.error("only a whole run can be recorded")
    os.environ["TQDM_DISABLE"] = "1"
    warnings.simplefilter("ignore")  # some races stop both sides early, on purpose
    tasks = [] if args.demos else _chosen(all_tasks(), args.words, parser)
    with threadpool_limits(1):
        if args.demos:
            section, (text, faults) = "demos", import_module("benchmarks.latency").run(args.words)
        elif args.growth:
            section, (text, faults) = "growth", grow(tasks)
        else:
            section, (text, faults) = "grid", race(tasks, args.quick, whole=not args.words)
    print(f"\n{text}\n", *(f"MISSED: {fault}" for fault in faults), sep="\n")
    if args.record:
        record(section, text)
    return 1 if faults else 0


def _chosen(tasks: list[Task], words: list[str], parser: argparse.ArgumentParser) -> list[Task]:
    chosen = [
        task
        for task in tasks
        if all(word.lower() in f"{task.algorithm} {task.case}".lower() for word in words)
    ]
    if not chosen:
        names = ", ".join(dict.fromkeys(task.algorithm for task in tasks))
        parser.error(f"no cell has all of those words. The algorithms are: {names}")
    return chosen


if __name__ == "__main__":
    raise SystemExit(main())
