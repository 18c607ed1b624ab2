"""Trees and forests."""

from collections.abc import Sequence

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

Pair = tuple[int, int]


def gini(counts: Pair) -> float:
    return 1 - sum((count / sum(counts)) ** 2 for count in counts)


def gini_worked(counts: Pair) -> str:
    squares = " − ".join(f"({count}/{sum(counts)})²" for count in counts)
    return f"1 − {squares} = {written(gini(counts))}"


def two_sides(dice: Dice) -> Numbers | None:
    a, b, c, d = dice.wholes(4, 0, 9)
    if min(a + b, c + d) < 3 or a + b + c + d not in (10, 12, 15, 16, 20):
        return None
    return {"yes": (a, b), "no": (c, d)}


@problem("The gain of a split", numbers=two_sides, tolerance=0.005, places=3, minutes=5)
def gain_of_a_split(yes: Pair, no: Pair) -> Worked:
    both = (yes[0] + no[0], yes[1] + no[1])
    n, before = sum(both), gini(both)
    after = (sum(yes) * gini(yes) + sum(no) * gini(no)) / n
    return Worked(
        task=[
            f"A question in a decision tree splits {n} insects into two groups.",
            Table(["answer", "beetles", "ants"], [("yes", *yes), ("no", *no)]),
            """What is the gain of this split, by Gini impurity? A group's impurity is 1 minus the
            sum of the squares of its class shares.""",
        ],
        key=before - after,
        steps=[
            f"Before the split, the impurity is {gini_worked(both)}.",
            f"The yes side has {gini_worked(yes)}, and the no side {gini_worked(no)}.",
            f"""Weight each side by its size. The gain is {written(before)} − {sum(yes)}/{n} ×
            {written(gini(yes))} − {sum(no)}/{n} × {written(gini(no))}.""",
        ],
        wrong=[
            (after, "That is the impurity that remains. The gain is how far it fell."),
            (
                before - (gini(yes) + gini(no)) / 2,
                "You gave the sides equal weight. Weight each by its size.",
            ),
            (
                before - gini(yes) - gini(no),
                "Multiply each side's impurity by its share of the insects.",
            ),
        ],
        usable=before - after > 0.03,
    )


def three_leaves(dice: Dice) -> Numbers:
    sizes = dice.sample([4, 5, 10, 20], 3)
    bad = [dice.whole(0, size) for size in sizes]
    return {"leaves": [(size - n_bad, n_bad) for size, n_bad in zip(sizes, bad)]}


@problem(
    "A forest's verdict", numbers=three_leaves, tolerance=0.01, minutes=2, topic="random forests"
)
def share_of_the_vote(leaves: Sequence[Pair]) -> Worked:
    shares = [bad / (good + bad) for good, bad in leaves]
    key = sum(shares) / 3
    winners = sum(bad > good for good, bad in leaves) / 3
    pooled = sum(bad for _, bad in leaves) / sum(map(sum, leaves))
    return Worked(
        task=[
            """A random forest has three trees. The table counts the training loans in the leaf
            that a new applicant reaches in each tree. Each tree shares its one vote between the
            classes, in proportion to these counts.""",
            Table(["tree", "good", "bad"], [(t, *leaf) for t, leaf in enumerate(leaves, 1)]),
            """What share of the forest's vote goes to "bad", as a fraction between 0 and 1?""",
        ],
        key=key,
        steps=[
            f"The leaves' shares of bad loans are {written(shares)}.",
            f"Each tree counts equally, so take their mean: {written(sum(shares))} / 3.",
        ],
        wrong=[
            (winners, "You counted each tree's winner. Average the leaves' shares."),
            (
                pooled,
                (
                    "You added the leaves together. Each tree counts equally, whatever the size of "
                    "its leaf."
                ),
            ),
            (1 - key, "That is the share for good loans."),
        ],
    )


def points_and_two_splits(dice: Dice) -> Numbers:
    points = dice.points(13, 1, 8)
    first, second = dice.whole(2, 4) + 0.5, dice.whole(3, 5) + 0.5
    return {"a": points[:6], "b": points[6:], "first": first, "second": second}


@problem("Leaves from a plot", numbers=points_and_two_splits, tolerance=0.01, places=3, minutes=6)
def leaves_from_a_plot(a: Sequence[Pair], b: Sequence[Pair], first: float, second: float) -> Worked:
    def leaf(point: Pair) -> int:
        return 0 if point[0] <= first else 1 if point[1] <= second else 2

    of_a, of_b = [leaf(point) for point in a], [leaf(point) for point in b]
    counts = [(of_a.count(i), of_b.count(i)) for i in range(3)]
    if min(map(sum, counts)) < 3:
        return Worked(task=[], key=0, steps=[], wrong=[], usable=False)
    key = [gini(pair) for pair in counts]
    return Worked(
        task=[
            f"""A decision tree first asks "is x₁ ≤ {first}?" Yes leads to leaf 1. No leads to the
            question "is x₂ ≤ {second}?", where yes leads to leaf 2 and no to leaf 3. Here are its
            training examples.""",
            Sketch(Axis("x₁", range(10)), Axis("x₂", range(10)), points={"A": a, "B": b}),
            """Give the Gini impurities of leaves 1, 2 and 3, as a list. A group's impurity is 1
            minus the sum of the squares of its class shares.""",
        ],
        key=key,
        steps=[
            f"""Draw a vertical line at x₁ = {first}. Then draw a horizontal one at x₂ = {second},
            to the right of the first line only. Count the examples in each box.""",
            Table(
                ["leaf", "A", "B", "impurity"],
                [(i, *pair, gini_worked(pair)) for i, pair in enumerate(counts, 1)],
            ),
        ],
        wrong=[
            ([1 - g for g in key], "Those are the sums of the squares. Take each from 1."),
            ([key[0], key[2], key[1]], "Leaves 2 and 3 are swapped. Yes is below the line."),
            (
                [min(pair) / sum(pair) for pair in counts],
                "Those are the leaves' errors. Gini uses the squares of the shares.",
            ),
        ],
    )


def a_split_and_its_validation(dice: Dice) -> Numbers:
    training = [(dice.whole(20, 40), dice.whole(2, 9)), (dice.whole(1, 4), dice.whole(6, 12))]
    validation = [
        (dice.whole(15, 30), dice.whole(3, 9)),
        tuple(dice.shuffled([dice.whole(1, 5), dice.whole(9, 14)])),
    ]
    return {
        "training": training,
        "validation": validation,
        "classes": dice.shuffled(["good", "bad"]),
        "mix": dice.whole(0, 999),
    }


@problem(
    "Keep the split, or prune it?",
    numbers=a_split_and_its_validation,
    topic="overfitting, depth of a tree",
    minutes=5,
)
def split_worth_keeping(
    training: list[Pair], validation: list[Pair], classes: list[str], mix: int
) -> Worked:
    """The first class is the majority of the training loans in the node, and in its yes leaf."""
    common, rare = classes
    (_, rare_yes), (common_no, rare_no) = validation
    split, pruned = rare_yes + common_no, rare_yes + rare_no
    sets = {"training": training, "validation": validation}
    rows = [(name, leaf, *pair) for name in sets for leaf, pair in zip(["yes", "no"], sets[name])]
    return in_parts(
        [
            """The last question on a branch of a decision tree splits a node into two leaves. The
            table counts the loans of each class that reach them.""",
            Table(["data", "leaf", *classes], rows),
        ],
        ask(
            "How many mistakes do the two leaves make on the validation loans?",
            split,
            (
                f"By their training loans, the yes leaf predicts {common} and the no leaf predicts "
                f"{rare}. So they make {rare_yes} + {common_no} mistakes."
            ),
            "The training loans decide what each leaf predicts. The validation loans only test it.",
            [
                (
                    sum(map(min, validation)),
                    (
                        "A leaf predicts the majority of its training loans, not of its validation "
                        "loans."
                    ),
                )
            ],
        ),
        ask(
            (
                "The question is removed, so that the node becomes one leaf. How many validation "
                "mistakes does it make?"
            ),
            pruned,
            (
                f"Most of its training loans are {common}, so it is wrong about {rare_yes} + "
                f"{rare_no} {rare} loans."
            ),
            "Put the training loans of both leaves together, and find their majority.",
        ),
        reason(
            "Should the tree keep this question? Explain.",
            [
                (
                    "Yes. It reduces the mistakes on loans that were not used to choose it, so the "
                    "pattern seems real."
                ),
                (
                    "No. It helps on the loans that were used to choose it but not on others, so "
                    "it has fitted noise."
                ),
                (
                    "Yes. It reduces the mistakes on the training loans, which is the best "
                    "evidence that it is useful."
                ),
                (
                    "No. Its leaves still hold both classes, and a question is useful only if its "
                    "leaves are pure."
                ),
            ],
            0 if split < pruned else 1,
            "Which loans tell you how the tree will do on new applicants?",
        ),
        mix=mix,
    )
