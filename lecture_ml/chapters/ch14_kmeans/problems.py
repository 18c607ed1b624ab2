"""k-means."""

from statistics import fmean

from lecture_ml.problems.declare import (
    Dice,
    Numbers,
    Table,
    Worked,
    apart,
    ask,
    in_parts,
    pick,
    problem,
    reason,
    written,
)


def assigned(values: list[int], centres: list[float]) -> list[list[int]]:
    border = fmean(centres)
    return [[x for x in values if x <= border], [x for x in values if x > border]]


def values_and_centres(dice: Dice) -> Numbers | None:
    values, centres = sorted(dice.sample(range(21), 6)), sorted(dice.sample(range(21), 2))
    border = fmean(centres)
    if border in values or not values[1] < border < values[-2]:
        return None
    return {"values": values, "centres": centres}


@problem("One round of k-means", numbers=values_and_centres, tolerance=0.01, minutes=2)
def kmeans_round(values: list[int], centres: list[float]) -> Worked:
    clusters = assigned(values, centres)
    key = finish = [fmean(members) for members in clusters]
    for _ in values:
        finish = [fmean(members) for members in assigned(values, finish)]
    with_old = [fmean([*members, old]) for members, old in zip(clusters, centres)]
    return Worked(
        task=[
            f"""The examples are the numbers {written(values)}, and the two centres start at
            {centres[0]} and {centres[1]}. Make one round of batch k-means: assign every example,
            then move both centres. Where are the centres now? Give them as a list, the smaller
            first."""
        ],
        key=key,
        steps=[
            (
                "The boundary between the clusters is halfway between the centres, at "
                f"{written(fmean(centres))}."
            ),
            Table(["centre", "its examples", "their mean"], list(zip(centres, clusters, key))),
        ],
        wrong=[
            (finish, "That is where they finish. Stop after the first move."),
            (with_old, "You averaged in the old centres. They are not examples."),
        ],
    )


def two_round_clusters(dice: Dice) -> Numbers | None:
    values, size = sorted(dice.sample(range(18), 6)), dice.pick([2, 4])
    first, second = values[:size], values[size:]
    if any(sum(group) % len(group) for group in (first, second, values)):
        return None
    shift = dice.whole(0, 5)
    return {"first": [x + shift for x in first], "second": [x + shift for x in second]}


@problem(
    "Within and between",
    numbers=two_round_clusters,
    tolerance=0.01,
    topic="SSE and SSB getting better",
    minutes=4,
)
def sums_of_squares(first: list[int], second: list[int]) -> Worked:
    means, overall = [fmean(first), fmean(second)], fmean(first + second)
    sizes = [len(first), len(second)]
    gaps = [abs(x - mean) for members, mean in zip((first, second), means) for x in members]
    within = sum(gap**2 for gap in gaps)

    def between(middle: float, counts: list[int], power: int = 2) -> float:
        return sum(n * abs(mean - middle) ** power for n, mean in zip(counts, means))

    terms = [f"{n} × ({written(m)} − {written(overall)})²" for n, m in zip(sizes, means)]
    return Worked(
        task=[
            f"""One cluster is {{{written(first)}}}, and another is {{{written(second)}}}. Work out
            the sum of squares within the clusters, SSE, and the sum of squares between them, SSB.
            Give them as a list, in that order."""
        ],
        key=[within, between(overall, sizes)],
        steps=[
            f"""The clusters' means are {written(means[0])} and {written(means[1])}, and the mean of
            all the numbers is {written(overall)}.""",
            f"SSE = {' + '.join(f'{written(gap)}²' for gap in gaps)} = {written(within)}.",
            f"SSB = {' + '.join(terms)} = {written(between(overall, sizes))}.",
        ],
        wrong=[
            (
                [within, between(overall, [1, 1])],
                "In the SSB, each centre counts once for each of its members.",
            ),
            (
                [within, between(fmean(means), sizes)],
                "The overall mean is that of the examples, not the midpoint of the centres.",
            ),
            (
                [sum(gaps), between(overall, sizes, power=1)],
                "Those are sums of distances. Square each distance first.",
            ),
        ],
    )


def three_clusters(dice: Dice) -> Numbers:
    values = sorted(dice.sample(range(25), 7))
    own = values[2:5]
    return {"x": dice.pick(own), "own": own, "others": [values[:2], values[5:]]}


@problem("A silhouette", numbers=three_clusters, tolerance=0.01, minutes=3)
def silhouette_by_hand(x: int, own: list[int], others: list[list[int]]) -> Worked:
    def silhouette(a: float, b: float) -> float:
        return (b - a) / max(a, b)

    near = [abs(x - other) for other in own if other != x]
    far = [[abs(x - other) for other in members] for members in others]
    a, means = fmean(near), [fmean(distances) for distances in far]
    b = min(means)
    return Worked(
        task=[
            f"""The clusters are {{{written(others[0])}}}, {{{written(own)}}} and
            {{{written(others[1])}}}. What is the silhouette of the number {x}? It is
            (b − a) / max(a, b), where a is its mean distance to the other members of its cluster,
            and b its mean distance to the members of whichever other cluster makes that smaller."""
        ],
        key=silhouette(a, b),
        steps=[
            Table(
                ["cluster", "distances", "mean"],
                [("its own", near, a), *zip(("lower", "upper"), far, means)],
            ),
            f"""The smaller of the last two means is b, so the silhouette is
            ({written(b)} − {written(a)}) / {written(max(a, b))}.""",
        ],
        wrong=[
            (silhouette(sum(near) / len(own), b), "Leave the number itself out of a."),
            (silhouette(a, fmean(means)), "For b, take only the nearest other cluster."),
            (silhouette(a, min(map(min, far))), "b is a mean distance, not the shortest one."),
        ],
        usable=apart(means),
    )


def three_pairs_and_centres(dice: Dice) -> Numbers:
    a, half, case = dice.whole(0, 12), dice.whole(1, 2), dice.whole(0, 2)
    b = a + dice.whole(18, 22)
    c = b + dice.pick([12, 14])
    centres = [
        [a + half, b - 1, c - 1],
        [a, a + 2 * half, (b + c) // 2 + half],
        [a + half, b + half, c + half],
    ][case]
    values = [x for low in (a, b, c) for x in (low, low + 2 * half)]
    return {"values": values, "centres": centres, "case": case, "mix": dice.whole(0, 999)}


@problem(
    "Has k-means finished?",
    numbers=three_pairs_and_centres,
    topic="local minimum, starts",
    minutes=5,
)
def next_step_for_kmeans(values: list[int], centres: list[int], case: int, mix: int) -> Worked:
    nearest = {x: min(centres, key=lambda centre: abs(x - centre)) for x in values}
    clusters = [[x for x in values if nearest[x] == centre] for centre in centres]
    moved = [fmean(members) for members in clusters]
    best = [fmean(values[i : i + 2]) for i in (0, 2, 4)]
    return in_parts(
        [
            f"""You run k-means with k = 3 on the numbers {written(values)}, and pause it when the
            centres are at {written(centres)}. You want the lowest possible sum of squared
            errors."""
        ],
        ask(
            f"Where is the centre that is now at {centres[2]} after one more round?",
            moved[2],
            (
                f"It is the nearest centre to {written(clusters[2])}, so the round puts it at "
                "their mean."
            ),
            "Give each number to its nearest centre. Then take the mean of this centre's numbers.",
        ),
        pick(
            "What is the least that you must do to reach the lowest sum?",
            ["Run more rounds from here.", "Start again from other centres.", "Nothing more."],
            case,
            (
                f"The next round gives the centres {written(moved)}. The best centres are "
                f"{written(best)}."
            ),
            "Find the best three centres by eye. Would more rounds take you there?",
        ),
        reason(
            "Explain why.",
            [
                (
                    "Some centres are not yet at the means of their clusters, so the next round "
                    "will lower the sum."
                ),
                (
                    "No centre will move again, but two centres share one group while one covers "
                    "two groups: a local minimum."
                ),
                (
                    "No centre will move again, and each of the three groups has a centre of its "
                    "own, at its mean."
                ),
                (
                    "No centre will move again, and when that happens k-means has always found the "
                    "lowest possible sum."
                ),
            ],
            case,
            "Check whether any centre moves. Then count the centres in each natural group.",
        ),
        mix=mix,
    )
