"""Pigeon problems.

You will solve a fourth pigeon problem, decide what a line can separate, and write the pieces of a
line search in NumPy. Then you will invent a feature for real loans.
"""

from itertools import product
from typing import Any

import numpy as np

from lecture_ml.core.types import Array
from lecture_ml.datasets import load_credit
from lecture_ml.exercises.declare import Arguments, Rng, by_hand, coding, decision, explain


@by_hand(
    "Pigeon problem 4",
    """
    Each pair gives the heights of the left bar and the right bar.

    | class A | class B |
    | --- | --- |
    | (3, 7) | (1, 9) |
    | (5, 4) | (8, 2) |
    | (9, 3) | (3, 4) |
    | (6, 6) | (2, 2) |

    The secret rule puts a threshold on one new feature: the sum of the heights, their absolute
    difference, their product, or the taller of the two. Find it, and classify the mystery pairs
    (10, 1), (4.5, 5), (2, 7) and (8, 3). Give a list of four letters, such as
    `["A", "A", "A", "B"]`.
    """,
    hints=[
        "Work out each candidate feature for all eight examples.",
        "The right one has all the A values on one side of all the B values. The sum fails, "
        "because (3, 7) and (1, 9) have the same sum.",
    ],
    takeaway="The rule uses the product. Its boundary is a curve, but on the new feature it is "
    "just a threshold.",
)
def fourth_problem() -> Array:
    """The products are 21, 20, 27 and 36 for class A, and 9, 16, 12 and 4 for class B, so any
    threshold between 16 and 20 works. The mystery pairs' products are 10, 22.5, 14 and 24.
    """
    return np.where(np.prod([(10, 1), (4.5, 5), (2, 7), (8, 3)], axis=1) > 18, "A", "B")


fourth_problem.wrong(["A", "B", "B", "A"], "You used the sum. Compare (5, 4) with (8, 2).")
fourth_problem.wrong(["A", "B", "A", "A"], "You used the taller bar. Look at (1, 9).")
fourth_problem.wrong(["B", "A", "B", "B"], "You used the difference. Look at (9, 3) and (2, 2).")


@by_hand(
    "Which can a line solve?",
    """
    Each bar is either short (0) or tall (1), so there are only four pairs: the corners of a
    square. Here are five rules for class A.

    1. Both bars are tall.
    2. At least one bar is tall.
    3. Exactly one bar is tall.
    4. The left bar is tall.
    5. The bars are equal.

    For which rules are the four corners linearly separable? Give the numbers as a list.
    """,
    hints=[
        "Draw the square five times, and mark the corners that are A.",
        "A line can cut off one corner, or one side. Can it cut off two opposite corners?",
    ],
    takeaway="Rule 3 is called exclusive or. It is a famous problem that no line can solve.",
)
def separable_rules() -> set[int]:
    """Rules 1 and 2 cut off one corner, and rule 4 one side. Rules 3 and 5 put each class on a
    diagonal. The diagonals cross, and the crossing cannot be on both sides of a line.
    """
    left, right = np.array([0, 0, 1, 1]), np.array([0, 1, 0, 1])
    rules = [left & right, left | right, left ^ right, left, left == right]
    weights = product([-1, 0, 1], [-1, 0, 1], [-1.5, -0.5, 0.5, 1.5])
    cuts = [u * left + v * right > t for u, v, t in weights]
    return {i for i, rule in enumerate(rules, 1) if any((cut == rule).all() for cut in cuts)}


separable_rules.wrong({1, 2}, "A line may be vertical. Look again at rule 4.")
separable_rules.wrong(
    {1, 2, 4, 5}, "Rule 5's As lie on a line, but there is a B on each side of it."
)
separable_rules.wrong({3, 5}, "Those are the rules that a line cannot solve.")


def points_and_line(rng: Rng, size: int) -> Arguments:
    X = rng.integers(0, 10, (size + 1, 2)).astype(float)
    a = float(rng.choice([-2, -1, 0.5, 2]))
    return X, a, float(X[0, 1] - a * X[0, 0])  # the line passes through the first point


@coding(
    "Which side of the line?",
    """
    Write `above_or_below(X, a, c)`. Each row of `X` is a point $(x_1, x_2)$, and the line is
    $x_2 = a x_1 + c$. Return an array with `"A"` for each point above the line, and `"B"` for each
    point on it or below.
    """,
    hints=[
        "`a * X[:, 0] + c` is the height of the line at each point. Compare `X[:, 1]` with it.",
        '`np.where(condition, "A", "B")` turns `True` and `False` into letters.',
    ],
    example=(np.array([[3.0, 4.0], [5.0, 2.0], [6.0, 6.0]]), 1.0, 0.0),
    cases=points_and_line,
)
def above_or_below(X: Array, a: float, c: float) -> Array:
    """Return "A" for the points above the line, and "B" for the others."""
    return np.where(X[:, 1] > a * X[:, 0] + c, "A", "B")


@above_or_below.mistake("A point exactly on the line is a B. Use `>`.")
def _(X: Array, a: float, c: float) -> Array:
    return np.where(X[:, 1] >= a * X[:, 0] + c, "A", "B")


@above_or_below.mistake("The columns are swapped: x₁ is `X[:, 0]` and x₂ is `X[:, 1]`.")
def _(X: Array, a: float, c: float) -> Array:
    return np.where(X[:, 0] > a * X[:, 1] + c, "A", "B")


@above_or_below.mistake("You have put class A below the line.")
def _(X: Array, a: float, c: float) -> Array:
    return np.where(X[:, 1] < a * X[:, 0] + c, "A", "B")


@above_or_below.mistake('The comparison is right. Turn it into letters: `np.where(..., "A", "B")`.')
def _(X: Array, a: float, c: float) -> Array:
    return X[:, 1] > a * X[:, 0] + c


def values_and_classes(rng: Rng, size: int) -> Arguments:
    z = np.sort(rng.integers(0, 2 * size, size + 2)).astype(float)
    is_A = np.arange(len(z)) < rng.integers(1, len(z))
    is_A = rng.permutation(is_A) if rng.random() < 0.3 else is_A ^ (rng.random() < 0.5)
    order = rng.permutation(len(z))
    return z[order], np.where(is_A, "A", "B")[order]


@coding(
    "Does one threshold do it?",
    """
    Write `threshold_separates(z, y)`, to test a new feature. The array `z` holds its value for
    each example, and `y` holds the labels, `"A"` or `"B"`. Both classes are present.

    Return `True` if some threshold has every A strictly on one side and every B strictly on the
    other, and `False` if not. Class A may be the low one or the high one.
    """,
    hints=[
        'You need not try any thresholds. Split the values into `z[y == "A"]` and `z[y == "B"]`.',
        "Compare the largest value of one class with the smallest of the other, both ways round.",
    ],
    example=(np.array([0.0, 2.5, 0.0, 0.5]), np.array(["A", "B", "A", "B"])),
    cases=values_and_classes,
    edge_cases=[
        (np.array([1.0, 2.0, 2.0, 3.0]), np.array(["A", "A", "B", "B"])),
        (np.array([5.0, 1.0]), np.array(["A", "B"])),
        (np.array([1.0, 2.0, 9.0]), np.array(["B", "A", "B"])),
    ],
    takeaway="In one dimension, separable means that the two ranges do not touch.",
)
def threshold_separates(z: Array, y: Array) -> bool:
    """Return whether one threshold on z separates the classes."""
    a, b = z[y == "A"], z[y == "B"]
    return bool(a.max() < b.min() or b.max() < a.min())


@threshold_separates.mistake("You allow only for A below B. It may be the other way round.")
def _(z: Array, y: Array) -> bool:
    return bool(z[y == "A"].max() < z[y == "B"].min())


@threshold_separates.mistake("If an A and a B share a value, they are not separated. Use `<`.")
def _(z: Array, y: Array) -> bool:
    a, b = z[y == "A"], z[y == "B"]
    return bool(a.max() <= b.min() or b.max() <= a.min())


def table_with_middle(rng: Rng, size: int) -> Arguments:
    X = rng.integers(0, 10, (size + 2, 2)).astype(float) * 2
    return X, rng.permutation(np.arange(len(X)) < 2 + size // 4)


@coding(
    "Fold the space",
    """
    Write `fold_about_class(X, middle)`. The array `middle` is `True` for the rows of `X` that
    belong to the class in the middle. Find that class's mean in each feature. Return a table of
    the same shape as `X`, holding every value's absolute difference from its feature's mean.
    """,
    hints=[
        "`X[middle].mean(axis=0)` is the centre of the middle class.",
        "Subtract the centre from all of `X`, then apply `np.abs`.",
    ],
    example=(
        np.array([[1.0, 0.0], [4.0, 1.0], [6.0, 3.0], [7.0, 5.0]]),
        np.array([False, True, True, False]),
    ),
    cases=table_with_middle,
    takeaway="The middle class is now in a corner, where a line can cut it off.",
)
def fold_about_class(X: Array, middle: Array) -> Array:
    """Return each value's distance from the middle class's mean, feature by feature."""
    centre = X[middle].mean(axis=0)
    return np.abs(X - centre)


@fold_about_class.mistake(
    "That moves the points, but does not fold them. Remove the signs with `np.abs`."
)
def _(X: Array, middle: Array) -> Array:
    return X - X[middle].mean(axis=0)


@fold_about_class.mistake("You folded about the mean of all the rows. Use `X[middle]`.")
def _(X: Array, middle: Array) -> Array:
    return np.abs(X - X.mean(axis=0))


@fold_about_class.mistake("Each feature needs its own mean. Use `axis=0`.")
def _(X: Array, middle: Array) -> Array:
    return np.abs(X - X[middle].mean())


def purchases() -> dict[str, Any]:
    train = load_credit().rows(slice(0, None, 2))
    amount, price = train.column("loan amount"), train.column("price of goods")
    good = train.y == "good"
    return locals()


def judge_feature(feature: Any, amount: Array, price: Array, good: Array) -> str | None:
    if not callable(feature):
        return "Give a function, such as `lambda amount, price: amount + price`."
    z = np.asarray(feature(amount, price), dtype=float)
    if z.shape != amount.shape or not np.isfinite(z).all() or np.ptp(z) == 0:
        return "The function must return a finite number for each loan, and not all the same."
    score = (z[good].mean() - z[~good].mean()) ** 2 / (z[good].var() + z[~good].var())
    if score >= 0.12:
        return None
    if np.allclose(z * amount, price):
        return (
            f"That scores {score:.3f}. The idea is right, but those who borrow very little get "
            "huge values, which make the variances large. Divide the other way round."
        )
    return f"That scores {score:.3f}. Is borrowing 900 of 1,000 like borrowing 900 of 3,000?"


@decision(
    "Invent a feature",
    r"""
    Each of these real loans paid for a purchase. We know the `amount` borrowed and the `price` of
    the goods, and `good` is `True` where the loan turned out well. Neither number says much:
    Fisher's score, $(m_1 - m_0)^2 / (s_0^2 + s_1^2)$, is 0.05 for the amount and 0.00 for the
    price.

    Combine them into a new feature that scores at least 0.12. Set `loan_feature` to a function of
    the two arrays, in the form `lambda amount, price: amount + price`.
    """,
    hints=[
        "Think as a lender. Who worries you more: someone who has saved half the price, or "
        "someone who has saved nothing?",
        "What share of the price is borrowed?",
    ],
    given=purchases,
    judge=judge_feature,
    takeaway="Lenders call this share the loan-to-value ratio. The price was useless alone, but it "
    "made the amount more useful.",
)
def loan_feature() -> Any:
    """The share of the price that is borrowed shows how little the buyer had saved."""
    return lambda amount, price: amount / price


loan_feature.rejects(lambda amount, price: amount + price, "That scores")
loan_feature.rejects(lambda amount, price: price - amount, "That scores")
loan_feature.rejects(lambda amount, price: price / amount, "Divide the other way round")
loan_feature.rejects(lambda amount, price: 1, "a finite number for each loan")


@explain(
    "Why a sum cannot help",
    """
    No line separates the examples of pigeon problem 2. A friend suggests adding a third feature,
    $z = 2 x_1 - 3 x_2$, and then searching for a rule of the form

    $$w_1 x_1 + w_2 x_2 + w_3 z + b > 0,$$

    where $w_1$, $w_2$, $w_3$ and $b$ can be any numbers. Show that no such rule can separate the
    examples. Why does your argument not apply to $z = |x_2 - x_1|$?
    """,
    hints=[
        "Put the formula for z into the rule, and collect the terms in x₁ and in x₂.",
        "What shape is the boundary of the rule that you get?",
    ],
    rubric=[
        "After substituting, the rule is $(w_1 + 2 w_3) x_1 + (w_2 - 3 w_3) x_2 + b > 0$.",
        "This is a straight line in the original features, and no line separates the examples.",
        "An absolute value is not a sum of fixed multiples of $x_1$ and $x_2$, so it cannot be "
        "collected into the other terms.",
    ],
)
def sums_cannot_help() -> None:
    """If we put $z = 2 x_1 - 3 x_2$ into the rule and collect the terms, we get

    $$(w_1 + 2 w_3) x_1 + (w_2 - 3 w_3) x_2 + b > 0.$$

    The two brackets are just numbers. So this rule has a straight boundary in the original
    features, or gives the same answer everywhere. We know that no such rule separates the
    examples, so the new feature cannot help.

    The absolute value is different. It equals $x_2 - x_1$ above the diagonal, and $x_1 - x_2$
    below it. No single sum of multiples of $x_1$ and $x_2$ does both, so this feature gives us
    rules that we did not have before.
    """
