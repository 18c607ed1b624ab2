"""Nearest neighbours."""

from collections.abc import Callable, Sequence

from lecture_ml.problems.declare import (
    Axis,
    Dice,
    Numbers,
    Sketch,
    Table,
    Worked,
    apart,
    ask,
    factor,
    in_parts,
    pick,
    problem,
    reason,
    written,
)

Point = tuple[float, float]


def squared_distance(a: Point, b: Point) -> float:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def five_insects(dice: Dice) -> Numbers:
    query, *points = dice.points(6, 1, 9)
    return {"query": query, "insects": dict(enumerate(points, 1))}


@problem("The three nearest", numbers=five_insects, minutes=4)
def nearest_three(query: Point, insects: dict[int, Point]) -> Worked:
    gaps = {i: (x - query[0], y - query[1]) for i, (x, y) in insects.items()}
    squares = {i: dx**2 + dy**2 for i, (dx, dy) in gaps.items()}

    def three(distance: Callable[[int], float]) -> list[int]:
        return sorted(insects, key=lambda i: round(distance(i), 9))[:3]

    key = three(lambda i: squares[i])
    furthest = three(lambda i: -squares[i])
    unsquared = three(lambda i: abs(gaps[i][0]) + abs(gaps[i][1]))
    by_abdomen = three(lambda i: abs(gaps[i][0]))
    places = [list(insects).index(i) + 1 for i in key]
    advice = "Those are places in the table. Give the insects' own numbers."
    misnumbered = [(places, advice)] if places != key else []
    sums = [(i, f"{factor(dx)}² + {factor(dy)}²", squares[i]) for i, (dx, dy) in gaps.items()]
    return Worked(
        task=[
            f"""A new insect has an abdomen length of {written(query[0])} and an antenna length of
            {written(query[1])}. Here are five insects that we have measured before.""",
            Table(["insect", "abdomen", "antenna"], [(i, *point) for i, point in insects.items()]),
            """Which three are nearest to it, by Euclidean distance? Give their numbers as a list,
            nearest first.""",
        ],
        key=key,
        steps=[
            f"""Subtract {written(query)} from each insect, square the two differences and add.
            No root is needed: the smallest square belongs to the smallest distance.""",
            Table(["insect", "differences, squared", "sum"], sums),
            f"The smallest sums are {written([squares[i] for i in key])}.",
        ],
        wrong=[
            (furthest, "Those are the three furthest. Take the smallest distances."),
            (unsquared, "You added the differences as they are. Square each before you add."),
            (by_abdomen, "You compared the abdomens alone. The antennae count too."),
            *misnumbered,
        ],
        usable=apart(list(squares.values())),
    )


def two_kinds_and_a_query(dice: Dice) -> Numbers:
    query = (dice.whole(3, 5), dice.whole(3, 5))
    points = [point for point in dice.points(13, 0, 8) if point != query][:12]
    n_katydids = dice.whole(5, 7)
    return {"query": query, "katydids": points[:n_katydids], "grasshoppers": points[n_katydids:]}


@problem("Votes from a plot", numbers=two_kinds_and_a_query, minutes=4)
def votes_from_a_plot(
    query: Point, katydids: Sequence[Point], grasshoppers: Sequence[Point]
) -> Worked:
    ranked = sorted([*katydids, *grasshoppers], key=lambda point: squared_distance(point, query))
    squares = [squared_distance(point, query) for point in ranked]
    kinds = ["katydid" if point in katydids else "grasshopper" for point in ranked]
    ks = (1, 3, 5)
    key = [kinds[:k].count("katydid") for k in ks]
    newcomers = [key[0], key[1] - key[0], key[2] - key[1]]
    return Worked(
        task=[
            "The plot shows twelve insects whose species is known, and a new insect, the query.",
            Sketch(
                Axis("abdomen length", range(9)),
                Axis("antenna length", range(9)),
                points={"katydid": katydids, "grasshopper": grasshoppers, "query": [query]},
            ),
            """How many of the query's k nearest neighbours are katydids when k is 1,
            when it is 3, and when it is 5? Give the three counts as a list.""",
        ],
        key=key,
        steps=[
            f"The query is at {written(query)}. Its five nearest neighbours, in order, are these.",
            Table(["at", "squared distance", "kind"], list(zip(ranked, squares, kinds))[:5]),
            "Count the katydids in the first row, the first three rows, and all five.",
        ],
        wrong=[
            ([k - votes for k, votes in zip(ks, key)], "Those are the votes for grasshopper."),
            (
                newcomers,
                "The k nearest neighbours include the nearer ones that you have already counted.",
            ),
        ],
        usable=all(squares[k - 1] < squares[k] for k in ks),
    )


def tested_rows(dice: Dice) -> Numbers:
    n_test = dice.whole(5, 8)
    rows = [(dice.wholes(3, 0, 1), dice.whole(0, 1)) for _ in range(n_test)]
    return {"n_stored": dice.whole(6, 12), "rows": rows}


@problem("A test error", numbers=tested_rows, tolerance=0.01, minutes=2)
def vote_error(n_stored: int, rows: Sequence[tuple[list[int], int]]) -> Worked:
    numbered = [(i, voters, truth) for i, (voters, truth) in enumerate(rows, n_stored + 1)]
    winners = [int(sum(voters) >= 2) for voters, _ in rows]
    missed = [i for (i, _, truth), winner in zip(numbered, winners) if winner != truth]
    error = len(missed) / len(rows)
    of_all = len(missed) / (n_stored + len(rows))
    by_one = sum(voters[0] != truth for voters, truth in rows) / len(rows)
    return Worked(
        task=[
            f"""A 3-nearest-neighbour classifier stored rows 1 to {n_stored} of a table, and was
            tested on the rest. Here are the classes of each test row's three neighbours, nearest
            first.""",
            Table(["row", "neighbours' classes", "true class"], numbered),
            "What is the test error, as a fraction between 0 and 1?",
        ],
        key=error,
        steps=[
            f"Row by row, the votes give {written(winners)}.",
            f"""That is wrong in {"row" if len(missed) == 1 else "rows"} {written(missed)}, so the
            error is {len(missed)}/{len(rows)}.""",
        ],
        wrong=[
            (1 - error, "That is the accuracy. The error is the share that it gets wrong."),
            (of_all, "Divide by the test rows alone. The stored rows were not tested."),
            (by_one, "That is the error of the nearest neighbour alone. Let all three vote."),
            (len(missed), "That is the number of errors. Divide it by the number of test rows."),
        ],
        usable=0 < error < 0.7,
    )


def errors_against_k(dice: Dice) -> Numbers | None:
    ks = dice.pick([[1, 3, 5, 9, 15, 25, 45], [1, 3, 7, 11, 21, 41, 81], [1, 5, 9, 17, 31, 51, 99]])
    best, validation = dice.whole(2, 4), [5 * dice.whole(2, 4)]
    for _ in range(best):
        validation.insert(0, validation[0] + dice.pick([5, 10]))
    while len(validation) < len(ks):
        validation.append(validation[-1] + dice.pick([5, 10]))
    if max(validation) > 50:
        return None
    return {
        "ks": ks,
        "validation": validation,
        "used": dice.pick([0, 1, 5, 6]),
        "mix": dice.whole(0, 999),
    }


@problem(
    "Choose k from two curves", numbers=errors_against_k, topic="choosing k, validation", minutes=4
)
def choice_of_k(ks: list[int], validation: list[int], used: int, mix: int) -> Worked:
    lowest = min(validation)
    best = validation.index(lowest)
    training = [min(5 * i, lowest - 5) if i <= best else v - 5 for i, v in enumerate(validation)]
    case = 0 if used < best else 1
    return in_parts(
        [
            f"""The plot shows the errors of a k-nearest-neighbours classifier on simulated data. A
            colleague uses k = {ks[used]}.""",
            Sketch(
                Axis("k", range(7), [str(k) for k in ks]),
                Axis("error (%)", range(0, 55, 5)),
                lines={
                    "validation": list(enumerate(validation)),
                    "training": list(enumerate(training)),
                },
            ),
        ],
        ask(
            "Which of these values of k would you use?",
            ks[best],
            f"The validation error is lowest there, at {lowest}%.",
            "Which curve tells you about examples that the classifier has not stored?",
            [
                (
                    1,
                    (
                        "The training error is always lowest at k = 1, because each example is its "
                        "own nearest neighbour."
                    ),
                )
            ],
        ),
        pick(
            "What is wrong with your colleague's classifier?",
            ["It overfits.", "It underfits."],
            case,
            (
                f"At k = {ks[used]} the training error is {training[used]}%, and the validation "
                f"error is {validation[used]}%."
            ),
            "Is its error high only on new examples, or on the training examples too?",
        ),
        reason(
            "Explain how your colleague's value of k causes this.",
            [
                (
                    "So few neighbours vote that one unusual or wrongly labelled example can "
                    "decide a prediction."
                ),
                (
                    "So many neighbours vote that distant examples outvote the near ones, and real "
                    "detail is lost."
                ),
                (
                    "So few neighbours vote that the boundary is too smooth to follow the shape of "
                    "the classes."
                ),
                (
                    "So many neighbours vote that the boundary bends around every single training "
                    "example."
                ),
            ],
            case,
            "Think of the extremes: k = 1, and a k so large that every example votes.",
        ),
        mix=mix,
    )
