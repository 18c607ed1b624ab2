"""Hierarchies and DBSCAN."""

from collections.abc import Callable, Iterable
from itertools import combinations, pairwise

from lecture_ml.problems.declare import (
    Axis,
    Dice,
    Numbers,
    Sketch,
    Table,
    Worked,
    ask,
    in_parts,
    problem,
    reason,
    written,
)

Merge = tuple[int, list[int], list[int]]


def merges(values: list[int], link: Callable[[Iterable[int]], int]) -> tuple[list[Merge], bool]:
    """Return each merge's distance and its two clusters, and whether any choice was a tie."""
    clusters, made, tied = [[x] for x in values], [], False
    while len(clusters) > 1:
        pairs = combinations(clusters, 2)
        best, *rest = sorted((link(abs(a - b) for a in A for b in B), A, B) for A, B in pairs)
        tied |= bool(rest) and rest[0][0] == best[0]
        clusters = sorted([C for C in clusters if C not in best[1:]] + [best[1] + best[2]])
        made.append(best)
    return made, tied


def five_values(dice: Dice) -> Numbers:
    return {"values": sorted(dice.sample(range(25), 5))}


@problem("Build a tree", numbers=five_values, minutes=5)
def merge_distances(values: list[int]) -> Worked:
    made, tied = merges(values, max)
    key = [height for height, _, _ in made]
    single = [height for height, _, _ in merges(values, min)[0]]
    grown, one_by_one = made[0][1] + made[0][2], key[:1]
    while len(grown) < len(values):
        height, x = min((max(abs(x - y) for y in grown), x) for x in values if x not in grown)
        grown, one_by_one = [*grown, x], [*one_by_one, height]
    rows = [(f"{{{written(A)}}} and {{{written(B)}}}", f"{B[-1]} − {A[0]}", h) for h, A, B in made]
    return Worked(
        task=[
            f"""Cluster the numbers {written(values)} by agglomerative clustering with complete
            linkage, until one cluster is left. Give the distances at which the four merges happen,
            as a list, lowest first."""
        ],
        key=key,
        steps=[
            "Each time, merge the two clusters whose furthest members are closest.",
            Table(["merge", "furthest members", "distance"], rows),
        ],
        wrong=[
            (single, "That is single linkage. Measure between furthest members."),
            (single[:-1] + key[-1:], "Measure to a cluster's furthest member in every merge."),
            (one_by_one, "You kept adding to one cluster. Merge the closest two each time."),
        ],
        usable=not tied,
    )


def values_and_settings(dice: Dice) -> Numbers:
    values = sorted(dice.sample(range(1, 21), 8))
    return {"values": values, "eps": dice.whole(2, 3), "min_samples": 4}


@problem("The noise points of DBSCAN", numbers=values_and_settings, minutes=5)
def dbscan_noise(values: list[int], eps: int, min_samples: int) -> Worked:
    near = {x: {y for y in values if abs(x - y) <= eps} for x in values}

    def cores(least: int) -> set[int]:
        return {x for x in values if len(near[x]) >= least}

    def beyond(reached: set[int]) -> set[int]:
        return {x for x in values if not near[x] & reached}

    core = cores(min_samples)
    key = chained = beyond(core)
    for _ in values:
        chained = beyond(set(values) - chained)
    roles = {x: "core" if x in core else "noise" if x in key else "border" for x in values}
    return Worked(
        task=[
            f"""Run DBSCAN on the numbers {written(values)}, with `eps={eps}` and
            `min_samples={min_samples}`. A point counts as its own neighbour, and so does any point
            exactly `eps` away. Which numbers are noise? Give them as a set, in the form
            `{{1, 2}}`."""
        ],
        key=key,
        steps=[
            f"""A point with {min_samples} neighbours or more is core. Any other is noise, unless
            one of its neighbours is core.""",
            Table(
                ["point", "neighbours", "role"], [(x, sorted(near[x]), roles[x]) for x in values]
            ),
        ],
        wrong=[
            (
                chained,
                (
                    "A cluster does not grow from a border point. A point needs a neighbour that "
                    "is a core point."
                ),
            ),
            (set(values) - core, "Those are all the points that are not core. Some are border."),
            (
                beyond(cores(min_samples + 1)),
                "You missed a core point. Count the point itself, and any exactly eps away.",
            ),
        ],
        usable=bool(core and chained),
    )


def tree_and_cut(dice: Dice) -> Numbers:
    heights = sorted(dice.sample(range(1, 11), 6))
    return {
        "names": "".join(dice.shuffled("ABCDEFG")),
        "bars": dice.shuffled(heights),  # the merge between each leaf and the next
        "cut": dice.whole(heights[1], heights[-2] - 1) + 0.5,
        "pair": sorted(dice.sample(range(7), 2)),
    }


@problem("Read a dendrogram", numbers=tree_and_cut, minutes=2)
def read_a_dendrogram(names: str, bars: list[int], cut: float, pair: list[int]) -> Worked:
    outlines = []

    def branch(low: int, high: int) -> tuple[float, float]:
        """Draw the tree of the leaves from low to high, and return the place of its top."""
        if low == high:
            return low, 0
        gap = bars.index(height := max(bars[low:high]))
        left, right = branch(low, gap), branch(gap + 1, high)
        outlines.append([left, (left[0], height), (right[0], height), right])
        return (left[0] + right[0]) / 2, height

    branch(0, len(bars))
    i, j = pair
    meeting, above = max(bars[i:j]), sum(height > cut for height in bars)
    return Worked(
        task=[
            Sketch(
                Axis("example", range(7), names), Axis("distance", range(11)), outlines=outlines
            ),
            f"""How many clusters does a cut of this dendrogram at {written(cut)} give? And at what
            distance do {names[i]} and {names[j]} first belong to one cluster? Give the two answers
            as a list.""",
        ],
        key=[above + 1, meeting],
        steps=[
            (
                f"A horizontal line at {written(cut)} crosses {above + 1} branches, each one a "
                "cluster."
            ),
            (
                f"Follow the tree upwards from {names[i]} and from {names[j]}: the two paths meet "
                f"at {meeting}."
            ),
        ],
        wrong=[
            ([above, meeting], "You counted the merges above the cut. Count the branches it cuts."),
            ([above + 1, j - i], "Places along the bottom mean nothing. Read the height."),
            (
                [above + 1, min(bars[i:j])],
                "Go further up, until both examples are under the same horizontal bar.",
            ),
        ],
    )


def two_groups_and_a_point(dice: Dice) -> Numbers:
    start, gap, case = dice.whole(1, 12), dice.whole(10, 18), dice.whole(0, 2)
    values = [start, start + 2, start + 5]
    values += [values[-1] + gap + step for step in (0, 1, 4)]
    new = [
        values[2] + dice.whole(4, gap - 4),
        values[-1] + dice.whole(3, 8),
        start + dice.pick([1, 3, 4]),
    ][case]
    return {"values": values, "new": new, "case": case, "mix": dice.whole(0, 999)}


@problem(
    "One more point in a dendrogram",
    numbers=two_groups_and_a_point,
    topic="single linkage, complete linkage, chaining",
    minutes=4,
)
def last_merge_after_one_more(values: list[int], new: int, case: int, mix: int) -> Worked:
    points = sorted([*values, new])
    gap, left, right = max((b - a, a, b) for a, b in pairwise(points))
    return in_parts(
        [
            f"""The numbers {written(values)} are clustered by agglomerative clustering. With single
            linkage, the last merge is at the distance {values[3] - values[2]}. With complete
            linkage, it is at {values[-1] - values[0]}. You add the number {new}, and cluster
            again."""
        ],
        ask(
            "At what distance is the last merge with single linkage now?",
            gap,
            f"The last merge crosses the widest gap between neighbours, from {left} to {right}.",
            "You do not need the whole tree. Which gap between neighbours is crossed last?",
        ),
        ask(
            "At what distance is the last merge with complete linkage now?",
            points[-1] - points[0],
            (
                f"The last merge brings together the two furthest points, {points[0]} and "
                f"{points[-1]}."
            ),
            "You do not need the whole tree. Which two points are furthest apart?",
        ),
        reason(
            "Explain why each distance changed, or did not change.",
            [
                (
                    "Single linkage uses the closest pair, and the new point is a bridge between "
                    "the groups. The furthest pair is the same."
                ),
                (
                    "Complete linkage uses the furthest pair, and the new point is now one of that "
                    "pair. The widest gap is the same."
                ),
                (
                    "The new point lies within a group, so both the closest pair across the gap "
                    "and the furthest pair are the same."
                ),
                (
                    "Both linkages use the distance between the means of the groups, and the new "
                    "point has moved one of those means."
                ),
            ],
            case,
            "Mark the numbers on a line, and see where the new one falls.",
        ),
        mix=mix,
    )
