"""Bayesian classifiers."""

from collections.abc import Sequence

from lecture_ml.problems.declare import (
    Dice,
    Numbers,
    Table,
    Worked,
    ask,
    factor,
    in_parts,
    problem,
    reason,
    written,
)

Pair = tuple[int, int]
LOGARITHMS = {2: 0.693, 3: 1.099, 4: 1.386, 9: 2.197}


def two_words(dice: Dice) -> Numbers:
    prize = (10 * dice.whole(3, 8), dice.pick([5, 10, 20]))
    meeting = (dice.pick([5, 10, 20]), 10 * dice.whole(3, 6))
    return {"spam": 10 * dice.whole(1, 7), "prize": prize, "meeting": meeting}


@problem("Naive Bayes with two words", numbers=two_words, tolerance=0.005, places=4, minutes=3)
def two_clues(spam: int, prize: Pair, meeting: Pair) -> Worked:
    """Every argument is in per cent, and a pair is for spam and then for other messages."""
    priors = (spam, 100 - spam)
    factors = [[percent / 100 for percent in row] for row in zip(priors, prize, meeting)]
    for_spam, for_other = (a * b * c for a, b, c in factors)
    key = for_spam / (for_spam + for_other)
    even = prize[0] * meeting[0] / (prize[0] * meeting[0] + prize[1] * meeting[1])
    rows = [("prize", *(f"{p}%" for p in prize)), ("meeting", *(f"{p}%" for p in meeting))]
    sums = [" × ".join(map(written, row)) for row in factors]
    return Worked(
        task=[
            f"Suppose that {spam}% of messages are spam. Here is how often two words occur.",
            Table(["word", "in spam", "in other messages"], rows),
            """A message contains both words. What probability, between 0 and 1, does naive Bayes
            give to its being spam?""",
        ],
        key=key,
        steps=[
            "For each class, multiply the prior by both likelihoods.",
            f"Spam: {sums[0]} = {written(for_spam, 4)}.",
            f"Other: {sums[1]} = {written(for_other, 4)}.",
            f"Divide by the total: {written(for_spam, 4)} / {written(for_spam + for_other, 4)}.",
        ],
        wrong=[
            (for_spam, "Divide by the total of both classes' products."),
            (even, "You left out the priors, or one of the words."),
            (1 - key, "That is the probability that the message is not spam."),
            (for_spam / for_other, "Those are the odds. Divide by the total of both products."),
        ],
    )


def slanting_class(dice: Dice) -> Numbers:
    a, b, slant = dice.whole(2, 5), dice.whole(2, 5), dice.pick([-2, -1, 1, 2])
    x1, x2 = dice.wholes(2, 1, 4)
    return {"inverse": (a, slant, b), "points": dice.shuffled([(x1, x2), (x1, -x2)])}


@problem("Two Mahalanobis distances", numbers=slanting_class, minutes=4)
def two_mahalanobis_distances(inverse: tuple[int, int, int], points: Sequence[Pair]) -> Worked:
    """``inverse`` holds the top left, the off-diagonal and the bottom right entry."""
    a, slant, b = inverse
    diagonal = [a * x1**2 + b * x2**2 for x1, x2 in points]
    cross = [slant * x1 * x2 for x1, x2 in points]
    key = [d + 2 * c for d, c in zip(diagonal, cross)]
    determinant = a * b - slant**2
    if determinant <= 0:
        return Worked(task=[], key=0, steps=[], wrong=[], usable=False)
    twice = [(b * x1**2 + a * x2**2 - 2 * slant * x1 * x2) / determinant for x1, x2 in points]
    return Worked(
        task=[
            """A class has its mean at the origin. This is Σ⁻¹, the inverse of its covariance
            matrix.""",
            Table(["", "x₁", "x₂"], [("x₁", a, slant), ("x₂", slant, b)]),
            f"""Give the squared Mahalanobis distances, xᵀ Σ⁻¹ x, of {written(points[0])} and of
            {written(points[1])}, as a list.""",
        ],
        key=key,
        steps=[
            f"Multiplied out, the distance is {a} x₁² + {factor(2 * slant)} x₁x₂ + {b} x₂².",
            *[
                f"At {written(x)} that is {a * x[0] ** 2} + {factor(2 * c)} + {b * x[1] ** 2}."
                for x, c in zip(points, cross)
            ],
        ],
        wrong=[
            (
                diagonal,
                (
                    "You used only the diagonal. The other entries describe how the features vary "
                    "together."
                ),
            ),
            (
                [x1**2 + x2**2 for x1, x2 in points],
                "Those are Euclidean. Put the matrix between the two vectors.",
            ),
            ([d**0.5 for d in key], "Give the squared distances, without taking roots."),
            (twice, "The matrix is already the inverse. Do not invert it again."),
            (
                [d + c for d, c in zip(diagonal, cross)],
                "There are two off-diagonal entries, and both count.",
            ),
        ],
    )


def two_gaussians(dice: Dice) -> Numbers:
    low = dice.whole(1, 12)
    means = (low, low + dice.pick([4, 6, 8, 10]))
    odds, common = dice.pick(list(LOGARITHMS)), dice.pick("AB")
    return {"means": means, "sigma": dice.whole(2, 3), "odds": odds, "common": common}


@problem(
    "Where the prior puts the boundary",
    numbers=two_gaussians,
    tolerance=0.02,
    minutes=6,
    topic="a Gaussian for each class, prior",
)
def boundary_with_priors(means: Pair, sigma: int, odds: int, common: str) -> Worked:
    middle, gap = sum(means) / 2, means[1] - means[0]
    log_ratio = LOGARITHMS[odds] if common == "A" else -LOGARITHMS[odds]
    shift = sigma**2 * log_ratio / gap
    return Worked(
        task=[
            f"""Classes A and B are Gaussian in one feature x, with the means {means[0]} and
            {means[1]}. Both have the standard deviation σ = {sigma}. Class {common} is {odds} times
            as common as the other, and ln {odds} = {LOGARITHMS[odds]}.""",
            """A class with the mean m scores ln P(class) − (x − m)² / (2σ²). At what x does the
            Bayes classifier change its answer?""",
        ],
        key=middle + shift,
        steps=[
            f"""The scores are equal where (x − {means[0]})² − (x − {means[1]})² = 2 × {sigma**2} ×
            ln(P(A)/P(B)), and that logarithm is {written(log_ratio)}.""",
            f"""The squares of x cancel, and the left side is {2 * gap} × (x − {written(middle)}).
            So x = {written(middle)} + {factor(shift)}. The region of the more common class becomes
            larger.""",
        ],
        wrong=[
            (middle, "That is the boundary for equal priors."),
            (
                middle - shift,
                "You moved it towards the common class. That class's region should become larger.",
            ),
            (middle + shift / sigma, "Square the standard deviation."),
        ],
    )


def a_filter_and_a_change(dice: Dice) -> Numbers:
    return {
        "others": dice.pick([2, 4, 5, 10, 20]),
        "rate": dice.whole(2, 15),
        "ratio": dice.whole(3, 5),
        "c": dice.whole(2, 3),
        "case": dice.whole(0, 3),
        "mix": dice.whole(0, 999),
    }


@problem(
    "Naive Bayes after a change",
    numbers=a_filter_and_a_change,
    tolerance=0.01,
    topic="naive Bayes, independent features",
    minutes=5,
)
def odds_after_a_change(others: int, rate: int, ratio: int, c: int, case: int, mix: int) -> Worked:
    change, times = [
        (
            (
                f"By mistake, the column for this word is copied, so that it is in the table {c} "
                "times."
            ),
            ratio ** (c - 1),
        ),
        (f"By mistake, every spam message is copied, so that it is in the table {c} times.", c),
        (f"By mistake, every message is copied, so that it is in the table {c} times.", 1),
        (
            (
                f"A second word is added as a feature. It occurs in {10 * c}% of each class, and "
                "the new message contains it too."
            ),
            1,
        ),
    ][case]
    effect = [
        f"The ratio of the likelihoods, {ratio}, is now a factor {c} times.",
        f"The ratio of the priors is now {c}/{others}.",
        "The priors and the likelihoods are unchanged.",
        f"The new word gives a factor of {10 * c}/{10 * c}.",
    ][case]
    return in_parts(
        [
            f"""A naive Bayes filter is trained on a table with {others} genuine messages for each
            spam message. Its only feature is the word "prize", which occurs in {rate * ratio}% of
            the spam and in {rate}% of the genuine messages. A new message contains that word. Its
            odds are the probability that it is spam, divided by the probability that it is
            genuine."""
        ],
        ask(
            "What odds does the filter give to the new message?",
            ratio / others,
            (
                f"Multiply the ratio of the priors by the ratio of the likelihoods: 1/{others} × "
                f"{rate * ratio}/{rate}."
            ),
            "For each class, multiply the prior by the likelihood. Then divide one by the other.",
            [(ratio, "That is the ratio of the likelihoods. The priors count too.")],
        ),
        ask(
            f"{change} The filter is trained again. What are the odds now?",
            ratio * times / others,
            f"{effect} So the odds are {ratio * times}/{others}.",
            "Do the priors change? Does the product of the likelihoods?",
        ),
        reason(
            "Explain the effect of the change.",
            [
                (
                    "The filter treats its features as independent, so it counts the same evidence "
                    "more than once."
                ),
                (
                    "The priors are learned from the counts of the classes, and spam now seems to "
                    "be more common."
                ),
                (
                    "The priors and the likelihoods are all shares, and every count has grown by "
                    "the same factor."
                ),
                (
                    "There is a new likelihood, but it is the same for both classes, so it "
                    "cancels in the odds."
                ),
            ],
            case,
            "Write out the product for each class, before and after the change.",
        ),
        mix=mix,
    )
