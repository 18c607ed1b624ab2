"""Turn the cells' results into the tables of docs/reference/speed.md, and judge them."""

from collections.abc import Iterable
from statistics import geometric_mean

from benchmarks.measure import Result

HEADLINE, WORST_CELL, MEGABYTES = 0.7, 2.5, 400  # the targets
KNOWN_LOSS = ("perceptron", "overlapping")  # docs/reference/speed.md gives the reason


def line(r: Result) -> str:
    """Describe one cell, as it finishes."""
    return (
        f"{r.task.algorithm:26} {r.task.case:44} {r.ours:7.3f} s / {r.reference:7.3f} s = "
        f"{r.ratio:5.2f} {r.megabytes:5.0f} MB{'' if r.agreed else '  THE ANSWERS DIFFER'}"
    )


def by_algorithm(results: list[Result]) -> dict[str, list[Result]]:
    """Group the grid's cells."""
    groups: dict[str, list[Result]] = {}
    for result in results:
        if result.task.role == "grid":
            groups.setdefault(result.task.algorithm, []).append(result)
    return groups


def mean(cells: list[Result]) -> float:
    """An algorithm's figure is the geometric mean of its cells' ratios."""
    return geometric_mean(cell.ratio for cell in cells)


def headline(results: list[Result]) -> float:
    """Each algorithm counts once, however many cells it has."""
    return geometric_mean(map(mean, by_algorithm(results).values()))


def summary(results: list[Result]) -> str:
    """Return the headline, a row for each algorithm, and a row for each cell with no target."""
    parts, rows = [], []
    for algorithm, cells in (groups := by_algorithm(results)).items():
        worst, peak = _worst(cells), max(cell.megabytes for cell in cells)
        figures = f"{len(cells)} | {mean(cells):.2f} | {worst.ratio:.2f}"
        rows.append(f"{algorithm} | {figures} | {worst.task.case} | {peak:.0f}")
    if groups:
        worst = _worst(cells := sum(groups.values(), []))
        parts += [
            f"Over {len(groups)} algorithms, `lecture_ml` takes **{headline(results):.2f}** of "
            f"the reference's time. The worst cell takes **{worst.ratio:.2f}** "
            f"({worst.task.algorithm}, {worst.task.case}).\n"
            f"It is the slower in {sum(c.ratio > 1 for c in cells)} of the {len(cells)} cells.",
            table("Algorithm | Cells | Mean | Worst | The worst cell | Peak (MB)", rows),
        ]
    if rows := [
        f"{r.task.algorithm} | {r.task.case} | {r.ours:.2f} | {r.reference:.2f} | {r.ratio:.2f} | "
        f"{r.megabytes:.0f}"
        for r in results
        if r.task.role == "reported"
    ]:
        parts.append(table("With no target | Case | Ours (s) | Reference (s) | Ratio | MB", rows))
    return "\n\n".join(parts)


def faults(results: list[Result]) -> list[str]:
    """List the ways in which the cells fall short."""
    return [
        f"{r.task.algorithm}, {r.task.case}: {fault}"
        for r in results
        for fault, found in {
            "the answers differ": not r.agreed,
            f"a ratio of {r.ratio:.2f}": _has_a_target(r) and r.ratio > WORST_CELL,
            f"{r.megabytes:.0f} MB": r.task.role == "grid" and r.megabytes > MEGABYTES,
        }.items()
        if found
    ]


def _has_a_target(r: Result) -> bool:
    is_known = r.task.algorithm == KNOWN_LOSS[0] and KNOWN_LOSS[1] in r.task.case
    return r.task.role == "grid" and not is_known


def table(header: str, rows: Iterable[str]) -> str:
    """Lay out a Markdown table."""
    rule = " | ".join(["---"] * (header.count("|") + 1))
    return "\n".join(f"| {row} |" for row in [header, rule, *rows])


def _worst(cells: list[Result]) -> Result:
    return max(cells, key=lambda cell: cell.ratio)
