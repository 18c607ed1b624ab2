"""Your own data.

You will calculate a baseline and a margin of error by hand, write code that fills gaps and keeps
groups together, and then correct two analyses of the loans. You do not need a file of your own.
"""

from dataclasses import replace
from typing import Any

import numpy as np

import lecture_ml
from lecture_ml import GaussianNB
from lecture_ml.chapters.ch20_own_data.problems import balanced_margin, baseline_of_a_file
from lecture_ml.core.types import Array
from lecture_ml.datasets import Dataset, load_credit
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.model_selection import cross_val_score
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    baseline_of_a_file,
    hints=[
        "Accuracy is the share of all the birds that are named correctly.",
        "Balanced accuracy is the mean of four recalls. What is the recall for finches?",
    ],
    takeaway="Here 0.6 would be a poor accuracy but a good balanced accuracy, so name the measure.",
)
def bird_baseline() -> Numbers:
    """Four kinds of bird, most of them sparrows."""
    return {"birds": {"sparrow": 140, "finch": 40, "wren": 15, "robin": 5}}


@one_draw(
    balanced_margin,
    hints=[
        "The recalls are 0.6 and 0.9. Each has its own number of examples.",
        "The first variance is 0.6 * 0.4 / 25 = 0.0096. Add the second before taking the root.",
    ],
    takeaway="Nine tenths of the variance comes from the faulty parts, so test more of those.",
)
def report_margin() -> Numbers:
    """A small class and a large one."""
    return {"found": 15, "faulty": 25, "cleared": 90, "sound": 100}


def columns_with_gaps(rng: Rng, size: int) -> Arguments:
    train = np.append(rng.permutation(40)[: size + 1], [200, np.nan])
    new = np.append(rng.integers(50, 90, size // 2 + 1), np.nan)
    return rng.permutation(train), rng.permutation(new)


@coding(
    "Fill the gaps, and say so",
    """
    If you drop every row with a gap, you may lose the most important cases. Write
    `fill_and_flag(train, new)`. Both arguments hold one feature's values, with `np.nan` for a gap.

    Return a table with a row for each value of `new`, and two columns. The first is the value, or
    for a gap the median of the known **training** values. The second is 1 for a gap and 0
    otherwise.
    """,
    hints=[
        "`np.isnan(new)` finds the gaps; `new == np.nan` never does. `np.nanmedian` skips them.",
        "`np.where(gap, filler, new)` fills them, and `np.column_stack` joins two columns.",
    ],
    example=(np.array([10.0, np.nan, 20.0, 90.0]), np.array([50.0, np.nan, 70.0])),
    cases=columns_with_gaps,
    takeaway="The flag lets a model learn that a gap is itself a warning, as it is for the loans.",
)
def fill_and_flag(train: Array, new: Array) -> Array:
    """Return the filled values of new, beside a 0/1 column that marks its gaps."""
    gap = np.isnan(new)
    filled = np.where(gap, np.nanmedian(train), new)  # the filler is learned, like a scale
    return np.column_stack([filled, gap])


@fill_and_flag.mistake("The median came from the new rows. Learn it from `train` alone.")
def _(train: Array, new: Array) -> Array:
    return fill_and_flag.reference(new, new)


@fill_and_flag.mistake("You used the mean, which one large value can raise. Use the median.")
def _(train: Array, new: Array) -> Array:
    return fill_and_flag.reference(np.array([np.nanmean(train)]), new)


@fill_and_flag.mistake("Every flag is 0. Find the gaps before you fill them.")
def _(train: Array, new: Array) -> Array:
    return fill_and_flag.reference(train, new) * [1, 0]


@fill_and_flag.mistake("`== np.nan` is never true, even of a gap. Find the gaps with `np.isnan`.")
def _(train: Array, new: Array) -> Array:
    return np.column_stack([new, np.zeros(len(new))])


@fill_and_flag.mistake("One gap in `train` makes `np.median` NaN. `np.nanmedian` skips the gaps.")
def _(train: Array, new: Array) -> Array:
    return np.column_stack([new, np.isnan(new)])


def visits(rng: Rng, size: int) -> Arguments:
    people = rng.permutation(40)[: size + 1] + 1
    groups = rng.permutation(np.concatenate([people, people, rng.choice(people, size // 2)]))
    return groups, rng.choice(np.unique(groups), 2, replace=False) if size > 2 else groups[:1]


@coding(
    "Keep each patient on one side",
    """
    Each row of a file is one visit to a clinic, and `patients[i]` is the number of the patient in
    row `i`. We want to test on patients who were not used in training. Write
    `rows_held_back(patients, chosen)`. It returns the numbers of **all** the rows that belong to
    the patients in `chosen`, counting from 0 and in increasing order.
    """,
    hints=[
        "`np.isin(patients, chosen)` is True for each row of a chosen patient.",
        "`np.flatnonzero(mask)` turns a mask into row numbers.",
    ],
    example=(np.array([7, 3, 7, 9, 3, 7]), np.array([7, 9])),
    cases=visits,
    takeaway="`GroupKFold` does this for each fold in turn, and trains on all the other rows.",
)
def rows_held_back(patients: Array, chosen: Array) -> Array:
    """Return the row numbers of every visit by a chosen patient."""
    return np.flatnonzero(np.isin(patients, chosen))


@rows_held_back.mistake("That is only one row for each patient. Return all of their visits.")
def _(patients: Array, chosen: Array) -> Array:
    return np.sort([np.argmax(patients == person) for person in chosen])


@rows_held_back.mistake("Those are the training rows. Return the chosen patients' rows.")
def _(patients: Array, chosen: Array) -> Array:
    return np.flatnonzero(~np.isin(patients, chosen))


@rows_held_back.mistake("That is a mask of True and False. `np.flatnonzero` gives the row numbers.")
def _(patients: Array, chosen: Array) -> Array:
    return np.isin(patients, chosen)


@rows_held_back.mistake("`np.where` wraps the row numbers in a tuple. Take its item `[0]`.")
def _(patients: Array, chosen: Array) -> tuple[Array, ...]:
    return np.where(np.isin(patients, chosen))


def leaky_loans() -> dict[str, Any]:
    loans = load_credit().rows(slice(1500))
    rng = np.random.default_rng(0)
    columns = {name: loans.column(name) for name in ("income", "assets", "job seniority", "age")}
    columns["simulated"] = rng.poisson(0.2 + 4 * (loans.y == "bad"))
    X = np.column_stack(list(columns.values()))[:, rng.permutation(5)]
    loans = replace(loans, X=X, feature_names=("a", "b", "c", "d", "e"))
    return locals()


def judge_leak(name: Any, loans: Dataset) -> str | None:
    if not isinstance(name, str) or name.strip().lower() not in loans.feature_names:
        return 'Give the letter of one column, in quotation marks, such as "a".'
    column = loans.select(name.strip().lower()).X
    score = cross_val_score(GaussianNB(), column, loans.y, scoring="balanced_accuracy").mean()
    return None if score > 0.85 else f"That column scores {score:.2f}, which is not unusual."


@decision(
    "Find the leak",
    """
    The cell takes four real features of 1,500 loans, and adds a simulated one: the number of
    reminders sent, which is known only afterwards. It then shuffles the columns, and calls them
    `"a"` to `"e"`.

    Cross-validate a simple classifier on each column alone, by balanced accuracy. Set
    `leaking_column` to the letter of the column whose score is suspiciously high.
    """,
    hints=[
        '`loans.select("a").X` is a table of one column.',
        'Use `cross_val_score(GaussianNB(), column, loans.y, scoring="balanced_accuracy")`.',
    ],
    given=leaky_loans,
    judge=judge_leak,
    takeaway="A high score is only a warning. To be sure, find out how the column was made.",
)
def leaking_column(loans: Dataset) -> str:
    """Four columns score little more than the baseline of 0.5, and one is nearly perfect."""
    alone = {}
    for name in loans.feature_names:
        column = loans.select(name).X
        folds = cross_val_score(GaussianNB(), column, loans.y, scoring="balanced_accuracy")
        alone[name] = folds.mean()
    print(alone)
    return max(alone, key=lambda name: alone[name])


leaking_column.rejects("b", "not unusual")
leaking_column.rejects(0, "Give the letter")


def some_loans() -> dict[str, Any]:
    loans = load_credit().rows(slice(1500))
    return locals()


def judge_lender(model: Any, loans: Dataset) -> str | None:
    if isinstance(model, type) or not hasattr(model, "fit"):
        return "Give a model, such as `GaussianNB()`, with its brackets."
    score = cross_val_score(model, loans.X, loans.y, cv=5, scoring="balanced_accuracy").mean()
    if score >= 0.7:
        return None
    return (
        f"Its balanced accuracy is {score:.3f}. Does it favour the commoner class, or let the "
        "column with the largest numbers decide?"
    )


@decision(
    "Beat the baseline",
    """
    The cell takes 1,500 real loans. A colleague is pleased that `KNeighborsClassifier(25)` is
    right on about three quarters of them in cross-validation. Compare that with the baseline, and
    look at its balanced accuracy.

    Then import what you need from `lecture_ml`, and set `lending_model` to a model
    whose balanced accuracy is at least 0.70. The checker uses
    `cross_val_score` with `cv=5`.
    """,
    hints=[
        "Two things are wrong: the columns have very different sizes, and so have the classes.",
        "Look for a classifier that ignores how common a class is. One uses only the class means.",
        "If it measures distances, put a `StandardScaler()` before it in a pipeline.",
    ],
    given=some_loans,
    judge=judge_lender,
    takeaway="This score helped you to choose, so a report still needs loans that you held back.",
)
def lending_model() -> Any:
    """The colleague's model calls nearly every loan good. Minimum distance treats the classes
    alike, and standardising stops the large values of the assets from deciding every distance.
    """
    from lecture_ml import MinimumDistanceClassifier, StandardScaler, make_pipeline

    return make_pipeline(StandardScaler(), MinimumDistanceClassifier())


lending_model.rejects(lecture_ml.KNeighborsClassifier(25), "Does it favour the commoner class")
lending_model.rejects(lecture_ml.MinimumDistanceClassifier(), "largest numbers")


@explain(
    "A perfect score from coin tosses",
    """
    A file holds eight visits by each of 80 patients. A patient's measurements hardly change from
    one visit to the next. Each patient's label was chosen by tossing a coin, and is the same at
    every visit. A student splits the 640 rows at random, fits a nearest-neighbour classifier, and
    gets a test accuracy of almost 1.

    Explain why the score is so high. What accuracy do you expect if the file is split by patient
    instead, and why is its margin of error larger than the number of test rows suggests?
    """,
    hints=[
        "Take one test row. Which training row is nearest to it?",
        "If the model is wrong at one of a patient's visits, what happens at the other seven?",
    ],
    rubric=[
        "Almost every test row has another visit by the same patient among the training rows.",
        "The model only copies the label of the same patient, and has learned no real relation.",
        "For new patients the expected accuracy is 0.5, because their labels are coin tosses.",
        "A patient's visits are right or wrong together, so we should count patients, not rows.",
    ],
)
def perfect_coins() -> None:
    """After a random split, almost every test row has other visits by the same patient in the
    training set. Those visits have nearly the same measurements, so one of them is the nearest
    neighbour, and it has the same label. The model is recognising patients. It has learned nothing
    about how the label depends on the measurements.

    If we split by patient, each test label is a new coin toss that no training row can reveal. So
    we expect an accuracy of 0.5.

    A quarter of the file is then 160 rows, but only 20 patients. The eight predictions for one
    patient are usually all right or all wrong, so the test is like 20 tosses rather than 160. The
    standard error is √(0.5 × 0.5 / 20) = 0.11, which is √8 = 2.8 times what 160 independent rows
    would give.
    """
