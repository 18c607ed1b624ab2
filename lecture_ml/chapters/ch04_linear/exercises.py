"""Linear classifiers.

You will find Fisher's direction and correct a perceptron with a pencil, write both methods in
NumPy, and then choose features and a scheme for real measurements.
"""

from typing import Any

import numpy as np

from lecture_ml import (
    FisherDiscriminant,
    OneVsRestClassifier,
    Perceptron,
    PiecewiseLinearClassifier,
)
from lecture_ml.chapters.ch04_linear import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import Dataset, load_athletes, load_iris
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.fishers_line,
    hints=[
        "The equations are 2 w1 + w2 = 3 and w1 + 2 w2 = 0.",
        "The halfway point is (2.5, 2). Choose b so that 2.5 w1 + 2 w2 + b = 0.",
    ],
    takeaway="The second feature has the same mean in both classes, but its weight is not zero. It "
    "varies with the first feature, so subtracting it removes some of that feature's "
    "spread.",
)
def fisher_by_hand() -> Numbers:
    """The second feature has the same mean in both classes."""
    return {"m0": (1, 2), "m1": (4, 2), "scatter": ((2, 1), (1, 2))}


@one_draw(
    kinds.perceptron_pass,
    hints=[
        "The first row scores 0, which counts as a mistake. After it, w = (2, 1) and b = 1.",
        "Score each row with the newest w and b. A row on the correct side changes nothing.",
    ],
    takeaway="The last correction has put row 3 on the wrong side again. Another pass is needed.",
)
def perceptron_by_hand() -> Numbers:
    """The last correction undoes the one before."""
    return {"rows": [(2, 1, 1), (3, 2, 1), (1, 3, -1), (2, 2, 1)]}


def table_and_line(rng: Rng, size: int) -> Arguments:
    d = 2 if size < 5 else rng.integers(2, 5)
    w = rng.integers(1, 4, d) * rng.choice([-1.0, 1.0], d)
    return rng.integers(-4, 5, (size, d)).astype(float), w, float(rng.choice([-6, -4, 4, 6]))


@coding(
    "Which side of the line?",
    r"""
    Write `side_of_line(X, w, b)`. For each row $\mathbf{x}$ of `X`, return 1 if the score
    $\mathbf{w} \cdot \mathbf{x} + b$ is above zero, and 0 otherwise. It should work for any number
    of features.
    """,
    hints=[
        "`X @ w` multiplies every row by the weights and adds up, all at once.",
        "`np.where(condition, 1, 0)` turns true and false into 1 and 0.",
    ],
    example=(np.array([[2.7, 5.5], [5.1, 7.0], [8.0, 9.1]]), np.array([2.0, 1.0]), -14.0),
    cases=table_and_line,
    edge_cases=[(np.array([[1.0, 1.0], [2.0, 2.0]]), np.array([1.0, 1.0]), -2.0)],
    takeaway="That is the `predict` of every linear classifier. They differ only in their `fit`.",
)
def side_of_line(X: Array, w: Array, b: float) -> Array:
    """Return the class, 0 or 1, of each row of X."""
    return np.where(X @ w + b > 0, 1, 0)


@side_of_line.mistake("These are the scores. Turn each into a class, by its sign.")
def _(X: Array, w: Array, b: float) -> Array:
    return X @ w + b


@side_of_line.mistake("The intercept is missing, so your line passes through the origin.")
def _(X: Array, w: Array, b: float) -> Array:
    return np.where(X @ w > 0, 1, 0)


@side_of_line.mistake("You used b as a threshold. Add it to the score, and compare with zero.")
def _(X: Array, w: Array, b: float) -> Array:
    return np.where(X @ w > b, 1, 0)


@side_of_line.mistake("A point exactly on the line belongs to class 0. Use `>`, not `>=`.")
def _(X: Array, w: Array, b: float) -> Array:
    return np.where(X @ w + b >= 0, 1, 0)


@side_of_line.mistake("The classes here are 0 and 1. A negative score should give 0, not -1.")
def _(X: Array, w: Array, b: float) -> Array:
    return np.sign(X @ w + b)


@side_of_line.mistake("You use only two features, and there may be more. `X @ w` takes them all.")
def _(X: Array, w: Array, b: float) -> Array:
    return np.where(X[:, :2] @ w[:2] + b > 0, 1, 0)


def two_classes(rng: Rng, size: int) -> Arguments:
    d = 2 if size < 5 else int(rng.integers(2, 4))
    # The corners of a simplex spread in every direction, so the scatter always has an inverse.
    corners = np.vstack([np.zeros(d), 3 * np.eye(d)])
    X = np.vstack([corners, rng.integers(2, 10, (size, d))])
    return X, np.repeat([0, 1], [d + 1, size])


@coding(
    "Fisher's direction",
    r"""
    Write `fisher_weights(X, y)`, where each label in `y` is 0 or 1. Return

    $$\mathbf{w} = S_W^{-1} (\mathbf{m}_1 - \mathbf{m}_0),$$

    without rescaling it. Here $\mathbf{m}_c$ is the mean of class $c$, and $S_W$ is the sum of
    $\mathbf{r}_i \mathbf{r}_i^\top$ over all rows, where $\mathbf{r}_i$ is row $i$ minus the mean
    of its own class. You may assume that $S_W$ has an inverse.
    """,
    hints=[
        "`X[y == 0].mean(axis=0)` is the mean of class 0.",
        "Stack the rows, each minus its own class mean, in a table `R`. Then S_W is `R.T @ R`.",
        "`np.linalg.solve(S_W, m1 - m0)` gives w.",
    ],
    example=(np.array([[0.0, 0.0], [2.0, 0.0], [4.0, 1.0], [6.0, 3.0]]), np.array([0, 0, 1, 1])),
    cases=two_classes,
)
def fisher_weights(X: Array, y: Array) -> Array:
    """Return Fisher's weight for each feature."""
    m0, m1 = X[y == 0].mean(axis=0), X[y == 1].mean(axis=0)
    R = np.vstack([X[y == 0] - m0, X[y == 1] - m1])  # each row less its own class's mean
    return np.linalg.solve(R.T @ R, m1 - m0)


def mean_gap(X: Array, y: Array) -> Array:
    return X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)


def within_scatter(X: Array, y: Array) -> Array:
    R = np.vstack([X[y == c] - X[y == c].mean(axis=0) for c in (0, 1)])
    return R.T @ R


@fisher_weights.mistake("That is the difference of the means. Now solve with the scatter matrix.")
def _(X: Array, y: Array) -> Array:
    return mean_gap(X, y)


@fisher_weights.mistake(
    "You measured scatter about the mean of all the rows. Subtract each row's own class mean."
)
def _(X: Array, y: Array) -> Array:
    R = X - X.mean(axis=0)
    return np.linalg.solve(R.T @ R, mean_gap(X, y))


@fisher_weights.mistake("`np.cov` averages over each class. The scatter matrix is a plain sum.")
def _(X: Array, y: Array) -> Array:
    return np.linalg.solve(np.cov(X[y == 0].T) + np.cov(X[y == 1].T), mean_gap(X, y))


@fisher_weights.mistake("Your w points towards class 0. Take m1 - m0, in that order.")
def _(X: Array, y: Array) -> Array:
    return fisher_weights.reference(X, 1 - y)


@fisher_weights.mistake(
    "Your scatter is a single number. For a flat array, `r @ r.T` is just the dot product: "
    "`np.outer(r, r)` makes the table."
)
def _(X: Array, y: Array) -> Array:
    return mean_gap(X, y) / np.trace(within_scatter(X, y))


@fisher_weights.mistake("`*` multiplies entry by entry. A matrix times a vector is written `@`.")
def _(X: Array, y: Array) -> Array:
    return np.linalg.inv(within_scatter(X, y)) * mean_gap(X, y)


@fisher_weights.mistake("`/` divides entry by entry. To undo a matrix, use `np.linalg.solve`.")
def _(X: Array, y: Array) -> Array:
    with np.errstate(divide="ignore", invalid="ignore"):
        return mean_gap(X, y) / within_scatter(X, y)


def signed_rows(rng: Rng, size: int) -> Arguments:
    X = rng.integers(-5, 6, (size + 2, 2)).astype(float)
    return X, rng.permutation(np.resize([1, -1], size + 2)), int(rng.integers(2, 5))


@coding(
    "Train a perceptron",
    r"""
    Write `train_perceptron(X, y, passes)`, where each label in `y` is −1 or +1. Start with the
    weights and the intercept at zero, and go through the rows in order, `passes` times. Whenever
    $y_i (\mathbf{w} \cdot \mathbf{x}_i + b) \le 0$, add $y_i \mathbf{x}_i$ to $\mathbf{w}$ and
    $y_i$ to $b$.

    Return one array: the weights, followed by the intercept.
    """,
    hints=[
        "Use two loops: one over the passes, and inside it `for x_i, y_i in zip(X, y)`.",
        "Set w and b to zero once, before both loops.",
        "`np.append(w, b)` joins the weights and the intercept.",
    ],
    example=(np.array([[2.0, 1.0], [1.0, 3.0], [2.0, 2.0]]), np.array([1, -1, 1]), 2),
    cases=signed_rows,
    takeaway="Neural networks also learn by making many small corrections, epoch after epoch.",
)
def train_perceptron(X: Array, y: Array, passes: int) -> Array:
    """Return the weights followed by the intercept."""
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(passes):
        for x_i, y_i in zip(X, y):
            if y_i * (w @ x_i + b) <= 0:  # on the wrong side, or on the line
                w, b = w + y_i * x_i, b + y_i
    return np.append(w, b)


@train_perceptron.mistake(
    "The weights never change. Every score starts at zero, so test with `<=`."
)
def _(X: Array, y: Array, passes: int) -> Array:
    return np.zeros(X.shape[1] + 1)


@train_perceptron.mistake("That is the result of one pass. Carry w and b on into the next.")
def _(X: Array, y: Array, passes: int) -> Array:
    return train_perceptron.reference(X, y, 1)


@train_perceptron.mistake("You correct on every row. Correct only when the row is a mistake.")
def _(X: Array, y: Array, passes: int) -> Array:
    return passes * np.append(y @ X, y.sum())


@train_perceptron.mistake("The intercept stays at 0. Each correction also adds the label to b.")
def _(X: Array, y: Array, passes: int) -> Array:
    w = np.zeros(X.shape[1])
    for x_i, y_i in [*zip(X, y)] * passes:
        if y_i * (w @ x_i) <= 0:
            w = w + y_i * x_i
    return np.append(w, 0)


@train_perceptron.mistake("The numbers are right. Join them in one array, with `np.append(w, b)`.")
def _(X: Array, y: Array, passes: int) -> Any:
    learned = train_perceptron.reference(X, y, passes)
    return learned[:-1], learned[-1]


@train_perceptron.mistake("Your last line adds b to each weight. Join them with `np.append(w, b)`.")
def _(X: Array, y: Array, passes: int) -> Array:
    learned = train_perceptron.reference(X, y, passes)
    return learned[:-1] + learned[-1]


def athlete_halves() -> dict[str, Any]:
    athletes = load_athletes("sex").select("height", "weight", "skin folds", "haemoglobin")
    train, validation = athletes.rows(slice(0, None, 2)), athletes.rows(slice(1, None, 2))
    return locals()


def judge_pair(pair: Any, train: Dataset, validation: Dataset) -> str | None:
    if not isinstance(pair, list | tuple) or len(pair) != 2 or pair[0] == pair[1]:
        return 'Give a list of two different names, such as `["height", "weight"]`.'
    names = [*train.feature_names, *(name.split(" (")[0] for name in train.feature_names)]
    if not all(name in names for name in pair):
        return "Choose from height, weight, skin folds and haemoglobin."
    model = FisherDiscriminant().fit(train.select(*pair).X, train.y)
    accuracy = model.score(validation.select(*pair).X, validation.y)
    if accuracy >= 0.94:
        return None
    return f"That pair gets {accuracy:.0%}. Try all six, and compare their accuracies."


@decision(
    "Choose two measurements",
    """
    You may take only two of four measurements to tell female athletes from male ones: height,
    weight, skin folds (a measure of fat) and haemoglobin.

    Set `athlete_pair` to a list of two names for which `FisherDiscriminant`, fitted on `train`,
    gets at least 94% of `validation` right. `train.select("height", "weight").X` is the table for
    one pair, and `train.y` holds the labels. (Examples that are set aside for making a choice are
    called a validation set. A test set is never used to choose.)
    """,
    hints=[
        "There are six pairs. Loop over them, and fit a model for each.",
        "Select the same two features from `validation`, and pass them to the model's `score`.",
    ],
    given=athlete_halves,
    judge=judge_pair,
    takeaway="The validation athletes helped you to choose, so their score is a little too "
    "high. To report an accuracy you would need a third set, as in chapter 5.",
)
def athlete_pair(train: Dataset, validation: Dataset) -> list[str]:
    """Judge the features in pairs, since one can cancel the spread of another."""
    names, accuracy = ["height", "weight", "skin folds", "haemoglobin"], {}
    for i, first in enumerate(names):
        for second in names[i + 1 :]:
            model = FisherDiscriminant().fit(train.select(first, second).X, train.y)
            accuracy[first, second] = model.score(validation.select(first, second).X, validation.y)
    print(accuracy)
    return list(max(accuracy, key=lambda pair: accuracy[pair]))


athlete_pair.rejects(["height", "weight"], "Try all six")
athlete_pair.rejects(["height", "shoe size"], "Choose from")
athlete_pair.rejects("height", "a list of two")


def iris_halves() -> dict[str, Any]:
    iris = load_iris()
    train, validation = iris.rows(slice(0, None, 2)), iris.rows(slice(1, None, 2))
    first_try = OneVsRestClassifier(FisherDiscriminant()).fit(train.X, train.y)
    return locals()


def judge_scheme(model: Any, train: Dataset, validation: Dataset) -> str | None:
    if not isinstance(
        model, FisherDiscriminant | OneVsRestClassifier | Perceptron | PiecewiseLinearClassifier
    ):
        return "Give one of this chapter's classifiers, with its brackets."
    right = model.fit(train.X, train.y).predict(validation.X) == validation.y
    if right.mean() >= 0.93:
        return None
    return f"That gets {right.mean():.0%}. Does it need one line to cut out the middle species?"


@decision(
    "Rescue the middle species",
    """
    With all four iris measurements, `first_try` gets only 89% of `validation` right. Find out
    which species it confuses.

    Then set `iris_scheme` to one of this chapter's classifiers that gets at least 93% right.
    You can import it from `lecture_ml`. The checker fits it on `train`.
    """,
    hints=[
        "`validation.y[first_try.predict(validation.X) != validation.y]` lists the missed flowers.",
        "Two of the chapter's three schemes never need to cut versicolor from both other species.",
    ],
    given=iris_halves,
    judge=judge_scheme,
    takeaway="Both classifiers use Fisher's lines. The difference is which groups of flowers each "
    "line has to separate.",
)
def iris_scheme() -> Any:
    """Versicolor lies between the other two species, so no line separates it from the rest. If we
    remove setosa first, one more line is enough. `FisherDiscriminant()` on its own works too.
    """
    return PiecewiseLinearClassifier()


iris_scheme.rejects(OneVsRestClassifier(FisherDiscriminant()), "cut out the middle species")
iris_scheme.rejects(FisherDiscriminant, "with its brackets")


@explain(
    "Why a correction helps",
    r"""
    The perceptron has made a mistake on an example $\mathbf{x}$ with the label $y$, which is $-1$
    or $+1$. It adds $y \mathbf{x}$ to $\mathbf{w}$, and $y$ to $b$.

    Show that this makes $y (\mathbf{w} \cdot \mathbf{x} + b)$ larger. Must the example be on the
    correct side afterwards? Explain your answer.
    """,
    hints=[
        "Write the score with the new weights and intercept, and multiply out the brackets.",
        "What is y² for either label? Can x · x be negative?",
    ],
    rubric=[
        r"The score changes by $y (\mathbf{x} \cdot \mathbf{x} + 1)$.",
        r"Because $y^2 = 1$, the label times the score grows by $\mathbf{x} \cdot \mathbf{x} + 1$, "
        "which is always positive.",
        "If the label times the score was very negative, it can still be negative afterwards.",
    ],
)
def correction_helps() -> None:
    r"""Call the old score $s$. The new score is

    $$(\mathbf{w} + y \mathbf{x}) \cdot \mathbf{x} + b + y
    = s + y (\mathbf{x} \cdot \mathbf{x} + 1).$$

    Multiply this by $y$, and use $y^2 = 1$. The result is $y s + \mathbf{x} \cdot \mathbf{x} + 1$.
    The dot product $\mathbf{x} \cdot \mathbf{x}$ is a sum of squares, so it is never negative. The
    label times the score has therefore grown by at least 1.

    This may not be enough. For example, if $y s = -10$ and $\mathbf{x} = (1, 2)$, the new value is
    $-10 + 5 + 1 = -4$. The example is still on the wrong side, and needs another correction.
    """
