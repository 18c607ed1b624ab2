"""Validation.

You will cross-validate with a pencil, work out how large a test set must be, write k-fold
cross-validation in NumPy, and then repair two experiments that give the wrong answer.
"""

from numbers import Real
from typing import Any

import numpy as np

from lecture_ml import KNeighborsClassifier, MinimumDistanceClassifier
from lecture_ml.chapters.ch10_validation import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import Dataset, load_athletes, load_iris
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.model_selection import KFold, StratifiedKFold, cross_val_score
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.leave_one_out,
    hints=[
        "Cover one example, and find its nearest neighbour among the other four.",
        "Do that five times. Count the times that the neighbour's class is different.",
    ],
    takeaway="The training error of 1-NN is 0. Leaving the example out makes the test a real one.",
)
def left_out_error() -> Numbers:
    """Five examples, of which one lies nearer to the other class."""
    return {"values": [1, 2, 4, 7, 8], "classes": list("AABBB")}


@one_draw(
    kinds.size_of_a_test_set,
    hints=[
        "If two standard errors make 0.02, how large is one?",
        "Square both sides of the formula, and solve for n.",
    ],
    takeaway="A margin of error ten times smaller would need a hundred times as many examples.",
)
def examples_needed() -> Numbers:
    """One mistake in ten, to within two points."""
    return {"error": 0.1, "margin": 0.02}


def rows_and_fold(rng: Rng, size: int) -> Arguments:
    k = int(rng.integers(3, 6))
    return k + size, k, int(rng.integers(k))


@coding(
    "The training rows of a round",
    """
    Deal the rows 0, 1, ..., `n - 1` into `k` folds like cards: row 0 to fold 0, row 1 to fold 1,
    and so on, starting again at fold 0 after fold `k - 1`.

    Write `training_rows(n, k, j)`, which returns the numbers of the rows to train on, in
    increasing order, in the round that tests fold `j`.
    """,
    hints=[
        "Row i is in fold `i % k`, the remainder when i is divided by k.",
        "Make `rows = np.arange(n)`, and keep those whose fold is not j.",
    ],
    example=(7, 3, 1),
    cases=rows_and_fold,
    takeaway="If the table is sorted by class, this method also spreads each class over the folds.",
)
def training_rows(n: int, k: int, j: int) -> Array:
    """Return the rows to train on when fold j is tested."""
    rows = np.arange(n)
    return rows[rows % k != j]


@training_rows.mistake("Those are the rows of fold j, which are for testing. Return the others.")
def _(n: int, k: int, j: int) -> Array:
    return np.arange(j, n, k)


@training_rows.mistake("You cut the rows into blocks. Deal them out: row i goes to fold `i % k`.")
def _(n: int, k: int, j: int) -> Array:
    return np.setdiff1d(np.arange(n), np.array_split(np.arange(n), k)[j])


def table_and_folds(rng: Rng, size: int) -> Arguments:
    """Three equal folds, each of which holds both classes."""
    rows = np.arange(6 * (1 + size // 3))
    return rng.normal(size=(len(rows), 2)).round(2), rows % 2, rows % 3


def _fold_errors(X: Array, y: Array, folds: Array, swapped: bool = False) -> list[float]:
    tests = [(folds == j) != swapped for j in np.unique(folds)]
    return [1 - MinimumDistanceClassifier().fit(X[~t], y[~t]).score(X[t], y[t]) for t in tests]


@coding(
    "Cross-validation",
    """
    Write `cross_validated_error(X, y, folds)`, where `folds[i]` is the number of the fold that
    holds row `i`. For each fold, fit a new `MinimumDistanceClassifier()` on all the other rows,
    and find its error on that fold. Return the mean of the folds' errors. (This classifier predicts
    the class whose mean is nearest. It has `fit` and `score`, like any other.)
    """,
    hints=[
        "Loop over `np.unique(folds)`. For fold j, `test = folds == j` is a mask.",
        "Fit on `X[~test]` and `y[~test]`. The error is 1 minus the `score` on the test rows.",
    ],
    example=(
        np.array([[1.0], [8.0], [2.0], [9.0], [7.0], [10.0]]),
        np.array([0, 1, 0, 1, 0, 1]),
        np.array([0, 0, 1, 1, 2, 2]),
    ),
    cases=table_and_folds,
)
def cross_validated_error(X: Array, y: Array, folds: Array) -> float:
    """Return the minimum-distance classifier's mean error over the folds."""
    errors = []
    for j in np.unique(folds):
        test = folds == j
        model = MinimumDistanceClassifier().fit(X[~test], y[~test])
        errors.append(1 - model.score(X[test], y[test]))
    return float(np.mean(errors))


@cross_validated_error.mistake("That is the accuracy. The error is 1 minus the `score`.")
def _(X: Array, y: Array, folds: Array) -> float:
    return 1 - cross_validated_error.reference(X, y, folds)


@cross_validated_error.mistake("The model has seen its test rows. Fit it on the other folds only.")
def _(X: Array, y: Array, folds: Array) -> float:
    return 1 - MinimumDistanceClassifier().fit(X, y).score(X, y)


@cross_validated_error.mistake("You trained on one fold and tested on the rest. Swap the two.")
def _(X: Array, y: Array, folds: Array) -> float:
    return float(np.mean(_fold_errors(X, y, folds, swapped=True)))


@cross_validated_error.mistake("That is the last fold's error alone. Keep each, and average them.")
def _(X: Array, y: Array, folds: Array) -> float:
    return _fold_errors(X, y, folds)[-1]


@cross_validated_error.mistake("The last fold is never tested: `range(folds.max())` leaves it out.")
def _(X: Array, y: Array, folds: Array) -> float:
    return float(np.mean(_fold_errors(X, y, folds)[:-1]))


def sorted_irises() -> dict[str, Any]:
    iris = load_iris()
    print(cross_val_score(KNeighborsClassifier(5), iris.X, iris.y, cv=KFold(3)))
    return locals()


def judge_folds(cv: Any, iris: Dataset) -> str | None:
    if isinstance(cv, int) and cv >= 2:  # `cross_val_score` reads a number as stratified folds
        cv = StratifiedKFold(cv)
    if not isinstance(cv, KFold):
        return "Give a `KFold` or a `StratifiedKFold`, with its settings in brackets."
    if cv.n_splits != 3:
        return "Keep to three folds. Their number is not what is wrong."
    if any(len(set(iris.y[train])) < 3 for train, _ in cv.split(iris.X, iris.y)):
        return "One round still has a whole species missing from its training rows."
    return None


@decision(
    "Too bad to be true",
    """
    The cell cross-validates 5-NN on the irises, and it gets every flower wrong. Find out why.
    Set `iris_folds` to a scheme, still of three folds, that gives the classifier a fair test.
    """,
    hints=[
        "Print `iris.y`. Which species are in the first third of the table?",
        "`KFold` can `shuffle`, and `StratifiedKFold` spreads each class over the folds.",
    ],
    given=sorted_irises,
    judge=judge_folds,
    takeaway="Tables often arrive sorted. Look at the order before you cut one.",
)
def iris_folds(iris: Dataset) -> KFold:
    """The table is sorted by species, so each fold was a species that the model had never seen."""
    folds = StratifiedKFold(3, shuffle=True, random_state=0)
    print(cross_val_score(KNeighborsClassifier(5), iris.X, iris.y, cv=folds))
    return folds


iris_folds.rejects(KFold(3), "a whole species missing")
iris_folds.rejects(KFold(10), "Keep to three folds.")


def merged_athletes() -> dict[str, Any]:
    athletes = load_athletes("sport").only("basketball", "netball", "rowing", "swimming")
    merged = athletes.rows(np.tile(np.arange(len(athletes.y)), 3))
    X, y = merged.X, merged.y
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    print(cross_val_score(KNeighborsClassifier(1), X, y, cv=folds).mean())
    return locals()


def judge_accuracy(accuracy: Any, X: Array, y: Array, folds: KFold) -> str | None:
    if not isinstance(accuracy, Real) or not 0 <= float(accuracy) <= 1:
        return "Give one number between 0 and 1: the mean of the folds' accuracies."
    _, first = np.unique(X, axis=0, return_index=True)
    fair = cross_val_score(KNeighborsClassifier(1), X[first], y[first], cv=folds).mean()
    gap = float(accuracy) - fair  # other folds give other scores, so allow a margin
    if gap > 0.1:
        return "That is still too good. Can a test row have a copy among the training rows?"
    if gap < -0.1:
        return "That is too low. Did you keep the same rows of `X` and of `y`?"
    if abs(gap) > 0.05 and round(float(accuracy), 2) == accuracy:  # perhaps a guess
        return "Give the mean of the folds' accuracies as you computed it, without rounding."
    return None


@decision(
    "Too good to be true",
    """
    The table `X` holds athletes' measurements, and `y` their sports. It was put together
    carelessly, and 1-NN seems to predict the sport almost perfectly.

    Find the leak and remove it. Set `honest_accuracy` to the cross-validated accuracy that the
    same classifier, on the same unscaled features, gets on athletes that it has not seen.
    """,
    hints=[
        "Compare `len(X)` with `len(np.unique(X, axis=0))`.",
        "`np.unique(X, axis=0, return_index=True)` also gives the place of each row's first copy.",
        "Keep those rows of both `X` and `y`, and cross-validate again.",
    ],
    given=merged_athletes,
    judge=judge_accuracy,
    takeaway="Shuffling and stratifying did not help. Count the distinct rows of any new table.",
)
def honest_accuracy(X: Array, y: Array, folds: KFold) -> float:
    """Every athlete is in the table three times, so 1-NN was finding a copy of each test row."""
    _, first = np.unique(X, axis=0, return_index=True)
    return cross_val_score(KNeighborsClassifier(1), X[first], y[first], cv=folds).mean()


honest_accuracy.rejects(0.97, "still too good")
honest_accuracy.rejects(0.5, "as you computed it")
honest_accuracy.rejects(0.25, "too low")


@explain(
    "Fifty tries on one test set",
    """
    A friend trains 50 versions of a classifier, and scores each on the same 100 test examples.
    The best gets 88% right, and most get about 82%. Your friend says, "None of the models was
    trained on the test examples, so the best one will get about 88% on new data."

    Explain why this is probably too high, and describe how to get a fair estimate.
    """,
    hints=[
        "What is the standard error of an accuracy of 0.82, measured on 100 examples?",
        "The test examples were not used for training. What else were they used for?",
    ],
    rubric=[
        "Each score varies by chance, with a standard error of about 4 percentage points.",
        "The best of 50 scores is likely to be a lucky one, and the luck will not be repeated.",
        "The examples were used to choose the model, so they were really a validation set.",
        "A fair estimate needs examples that played no part in training or in choosing.",
    ],
)
def why_winners_disappoint() -> None:
    r"""On 100 examples, an accuracy of 0.82 has a standard error of
    $\sqrt{0.82 \times 0.18 / 100} = 0.04$. So even if all 50 models had a true accuracy of 82%,
    one of them could easily score 88% by luck. Taking the highest score selects for good luck as
    well as for a good model, and the luck will not be repeated on new data.

    The 100 examples were not used for training, but they were used for choosing. So they were
    really a validation set. For a fair estimate, score the chosen model once on new examples, or
    use nested cross-validation.
    """
