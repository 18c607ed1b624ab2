"""Support vector machines.

The first three exercises belong to the chapter's first sitting. You will find a margin and some
slacks by hand, and write the soft-margin cost. After the second sitting, you will write a kernel
and an SVM's score, and repair an SVM that has memorised its training digits.
"""

from typing import Any

import numpy as np

from lecture_ml import SVC
from lecture_ml.chapters.ch07_svm import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import Dataset, load_digits
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.margin_on_a_line,
    hints=[
        "The support vectors are the two examples that face each other across the gap.",
        "Write one equation for the score of each, then subtract one equation from the other.",
    ],
    takeaway="The boundary is at 4, and the width is 2 / w = 4. The example at 14 has no effect.",
)
def widest_gap() -> Numbers:
    """The example at 14 would move a mean."""
    return {"negatives": [0, 2], "positives": [6, 7, 14]}


@one_draw(
    kinds.slack_of_four,
    hints=[
        "First multiply each score by its label. A product of 1 or more needs no slack.",
        "An example can be classified correctly and still have slack.",
    ],
    takeaway="A mistake has a slack of at least 1, so the total slack is at least the number of "
    "mistakes.",
)
def total_slack() -> Numbers:
    """One safe, one in the margin, one on its edge, and one mistake."""
    return {"labels": [1, 1, -1, -1], "scores": [2.5, 0.4, -1.0, 0.7]}


def line_and_examples(rng: Rng, size: int) -> Arguments:
    d = 2 if size < 5 else rng.integers(1, 5)
    X, y = rng.integers(-3, 4, (size, d)).astype(float), rng.choice([-1, 1], size)
    return (
        X,
        y,
        rng.choice([-2, -0.5, 0.5, 2], d),
        float(rng.integers(-2, 3)),
        rng.choice([0.1, 10]),
    )


@coding(
    "The cost of a line",
    r"""
    Write `soft_margin_cost(X, y, w, b, C)`, which returns what a linear SVM minimises:

    $$\tfrac{1}{2} \lVert \mathbf{w} \rVert^2 + C \sum_i \xi_i .$$

    The slack of row $i$ is $\xi_i = \max(0,\ 1 - y_i (\mathbf{w} \cdot \mathbf{x}_i + b))$, and
    the labels in `y` are −1 and +1.
    """,
    hints=[
        "`X @ w + b` gives all the scores, and `w @ w` is the squared length of w.",
        "`np.maximum(0, values)` works on each value. `np.max` would return just one.",
    ],
    example=(np.array([[0.0, 0.0], [1.0, 1.0]]), np.array([-1, 1]), np.array([2.0, 0.5]), -2.0, 10),
    cases=line_and_examples,
    takeaway="No other line has a lower cost than the one that `SVC(kernel='linear')` finds.",
)
def soft_margin_cost(X: Array, y: Array, w: Array, b: float, C: float) -> float:
    """Return half the squared length of w, plus C times the total slack."""
    slack = np.maximum(0, 1 - y * (X @ w + b))  # one for each example
    return w @ w / 2 + C * slack.sum()


@soft_margin_cost.mistake("Safe examples are getting negative slack. Use `np.maximum(0, ...)`.")
def _(X: Array, y: Array, w: Array, b: float, C: float) -> float:
    return w @ w / 2 + C * (1 - y * (X @ w + b)).sum()


@soft_margin_cost.mistake("You took the mean of the slacks. C multiplies their sum.")
def _(X: Array, y: Array, w: Array, b: float, C: float) -> float:
    return soft_margin_cost.reference(X, y, w, b, C / len(y))


@soft_margin_cost.mistake("You halved the length of w. Halve its squared length, `w @ w`.")
def _(X: Array, y: Array, w: Array, b: float, C: float) -> float:
    return soft_margin_cost.reference(X, y, w, b, C) + (np.sqrt(w @ w) - w @ w) / 2


@soft_margin_cost.mistake("The half is missing from the first term.")
def _(X: Array, y: Array, w: Array, b: float, C: float) -> float:
    return soft_margin_cost.reference(X, y, w, b, C) + w @ w / 2


@soft_margin_cost.mistake("`np.max` keeps only the largest value. You want `np.maximum`.")
def _(X: Array, y: Array, w: Array, b: float, C: float) -> float:
    return w @ w / 2 + C * np.max(1 - y * (X @ w + b))


@soft_margin_cost.mistake("The label must multiply the whole score: `y * (X @ w + b)`.")
def _(X: Array, y: Array, w: Array, b: float, C: float) -> float:
    return w @ w / 2 + C * np.maximum(0, 1 - y * (X @ w) + b).sum()


def two_tables(rng: Rng, size: int) -> Arguments:
    d = 2 if size < 5 else rng.integers(2, 5)
    A, B = rng.integers(0, 4, (size, d)), rng.integers(0, 4, (size // 2 + 2, d))
    return A.astype(float), B.astype(float), rng.choice([0.1, 0.25, 0.5])


@coding(
    "The RBF kernel",
    r"""
    Write `rbf_table(A, B, gamma)`. Return a table with a row for each row $\mathbf{u}$ of `A` and
    a column for each row $\mathbf{v}$ of `B`, holding

    $$\exp(-\gamma \lVert \mathbf{u} - \mathbf{v} \rVert^2).$$

    You may use loops, but you need not.
    """,
    hints=[
        "`((B - u) ** 2).sum(axis=1)` gives the squared distances from u to every row of B.",
        "`A[:, None] - B` holds every difference at once. The features are then along axis 2.",
    ],
    example=(np.array([[0.0, 0.0], [1.0, 0.0]]), np.array([[0.0, 0.0], [1.0, 1.0], [3, 0]]), 0.5),
    cases=two_tables,
    takeaway="`rbf_table(X, X, gamma)` is all that training needs to know about the features.",
)
def rbf_table(A: Array, B: Array, gamma: float) -> Array:
    """Return the kernel between each row of A and each row of B."""
    squared = ((A[:, None] - B) ** 2).sum(axis=2)  # shape (len(A), len(B))
    return np.exp(-gamma * squared)


@rbf_table.mistake("You used the distance. The kernel needs its square, so take no root.")
def _(A: Array, B: Array, gamma: float) -> Array:
    return np.exp(-gamma * np.linalg.norm(A[:, None] - B, axis=2))


@rbf_table.mistake("The minus sign is missing, so distant points seem the most similar.")
def _(A: Array, B: Array, gamma: float) -> Array:
    return rbf_table.reference(A, B, -gamma)


@rbf_table.mistake("You divided by gamma. Multiply: a large gamma makes a narrow bump.")
def _(A: Array, B: Array, gamma: float) -> Array:
    return rbf_table.reference(A, B, 1 / gamma)


@rbf_table.mistake("You squared the sum of the differences. Square each, then add.")
def _(A: Array, B: Array, gamma: float) -> Array:
    return np.exp(-gamma * (A[:, None] - B).sum(axis=2) ** 2)


def small_machine(rng: Rng, size: int) -> Arguments:
    table = rng.integers(1, 11, (size, size + 1)) / 10
    y = rng.permutation(np.resize([-1, 1], size + 1))
    return table, rng.integers(2, 6, size + 1).astype(float), y, rng.choice([-1, -0.5, 0.5, 1])


@coding(
    "The score of a kernel machine",
    r"""
    Write `machine_scores(table, alpha, y, b)`, which returns the score of each query:

    $$f(\mathbf{x}) = \sum_i \alpha_i \, y_i \, \kappa(\mathbf{x}_i, \mathbf{x}) + b.$$

    `table` holds the values of the kernel. It has a row for each query, which is a new point, and
    a column for each support vector.
    `alpha` holds the support vectors' $\alpha_i$, and `y` their labels, −1 or +1.
    """,
    hints=[
        "`alpha * y` gives each support vector's α, with its label's sign.",
        "Multiply each row of the table by those and add along it. `@` does both.",
    ],
    example=(np.array([[0.9, 0.1], [0.2, 0.6]]), np.array([2.0, 2.0]), np.array([1, -1]), 0.5),
    cases=small_machine,
    takeaway="It is a vote among the support vectors, in which the most similar count most.",
)
def machine_scores(table: Array, alpha: Array, y: Array, b: float) -> Array:
    """Return one score for each row of the table."""
    return table @ (alpha * y) + b


@machine_scores.mistake("Every support vector counts for the same class. Multiply alpha by y.")
def _(table: Array, alpha: Array, y: Array, b: float) -> Array:
    return table @ alpha + b


@machine_scores.mistake("The intercept b is missing.")
def _(table: Array, alpha: Array, y: Array, b: float) -> Array:
    return table @ (alpha * y)


@machine_scores.mistake("You added b once for each support vector. Add it once, after the sum.")
def _(table: Array, alpha: Array, y: Array, b: float) -> Array:
    return (table * alpha * y + b).sum(axis=1)


@machine_scores.mistake("Those are the predicted labels. Return the scores themselves.")
def _(table: Array, alpha: Array, y: Array, b: float) -> Array:
    return np.sign(machine_scores.reference(table, alpha, y, b))


def raw_digits() -> dict[str, Any]:
    digits = load_digits().only(3, 5, 8)  # pixels from 0 to 255
    train, validation = digits.rows(slice(0, None, 4)), digits.rows(slice(1, None, 4))
    return locals()


def judge_gamma(gamma: Any, train: Dataset, validation: Dataset) -> str | None:
    if not isinstance(gamma, int | float | np.number) or not 0 < gamma < 1e6:
        return "Give gamma as a number above 0 and below a million, such as `1e-3`."
    model = SVC(C=10, gamma=float(gamma)).fit(train.X, train.y)
    accuracy = model.score(validation.X, validation.y)
    if accuracy >= 0.9:
        return None
    memorised = model.score(train.X, train.y) == 1
    fault = "The bumps are too narrow." if memorised else "The bumps are too wide."
    return f"That gets {accuracy:.0%} of the validation set right. {fault}"


@decision(
    "A machine that has memorised",
    """
    In the chapter, `SVC(C=10, gamma=0.01)` read handwriting well. Here it must tell 3, 5 and 8
    apart, and it is perfect on `train` but no better than guessing on `validation`. The difference
    is that these pixels have not been divided by 255.

    Leave the pixels and `C` as they are. Set `pixel_gamma` to a number that gets at least 90% of
    `validation` right. You can search for it, or reason your way there.
    """,
    hints=[
        "The kernel multiplies gamma by a squared distance. What has happened to the distances?",
        "Try gamma = 1e-2, 1e-3, and so on down to 1e-10. Fit on `train`, score on `validation`.",
    ],
    given=raw_digits,
    judge=judge_gamma,
    takeaway="A good gamma depends on the units of the features. If the units change, gamma must "
    "change too.",
)
def pixel_gamma() -> float:
    """Every distance is 255 times as long, so every squared distance is 255² times as large.
    Dividing gamma by the same number gives exactly the kernel that worked before.
    """
    return 0.01 / 255**2


pixel_gamma.rejects(0.01, "The bumps are too narrow.")
pixel_gamma.rejects(1e-11, "The bumps are too wide.")
pixel_gamma.wrong(0.01 / 255, "The distances grew 255 times, but the kernel uses their squares.")


@explain(
    "Why other examples do not matter",
    r"""
    A hard-margin SVM has been fitted to some examples. We then add one more example, whose label
    times its score is 3, and fit the SVM again.

    Explain why the boundary does not move. Would the mean of that example's class stay the same
    too?
    """,
    hints=[
        "The SVM finds the shortest w that meets one condition for each example. Does the old "
        "line meet the new condition?",
        "Can an extra condition allow a line that was not allowed before?",
    ],
    rubric=[
        "The old line meets the new example's condition, because 3 is at least 1.",
        "Every line that is allowed now was also allowed before, so none has a wider margin than "
        "the old line.",
        "A mean depends on every example of its class, so it would usually move.",
    ],
)
def distant_example() -> None:
    r"""A hard-margin SVM chooses the shortest $\mathbf{w}$ among the lines that give every example
    a label times score of at least 1. The new example adds one more such condition. The old line
    meets it, because $3 \ge 1$, so the old line is still allowed.

    An extra condition can only remove lines from the allowed set. It cannot add any. The old line
    was the best of the larger set, so it is also the best of the smaller set, and the SVM chooses
    it again.

    The class mean is an average over all the examples of the class. It would move towards the new
    example, unless that example happened to lie exactly at the mean.
    """
