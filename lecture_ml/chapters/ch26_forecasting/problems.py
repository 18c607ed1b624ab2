"""Forecasting."""

from collections.abc import Sequence
from statistics import fmean

from lecture_ml.problems.declare import Dice, Numbers, Table, Worked, factor, problem, written


def two_years_of_sales(dice: Dice) -> Numbers:
    first = dice.sample(range(10, 41), 4)
    return {"first": first, "second": [value + dice.whole(-4, 9) for value in first]}


@problem("Two baselines", numbers=two_years_of_sales, tolerance=0.01, minutes=4)
def baseline_errors(first: Sequence[int], second: Sequence[int]) -> Worked:
    latest = [first[-1], *second[:-1]]
    naive = [real - forecast for real, forecast in zip(second, latest)]
    seasonal = [real - forecast for real, forecast in zip(second, first)]
    sizes = [[abs(error) for error in errors] for errors in (naive, seasonal)]
    key = [fmean(row) for row in sizes]
    frozen = fmean(abs(real - first[-1]) for real in second)
    quarters = ["", "Q1", "Q2", "Q3", "Q4"]
    return Worked(
        task=[
            "Here are a shop's sales in each quarter of two years.",
            Table(quarters, [("year 1", *first), ("year 2", *second)]),
            """Each quarter of year 2 is forecast just before it starts. The naive forecast repeats
            the latest quarter. The seasonal naive forecast repeats the same quarter of the year
            before. Find the mean absolute error of each over the four quarters of year 2. Give
            them as a list: [naive, seasonal naive].""",
        ],
        key=key,
        steps=[
            "Write each forecast under the real sales, and find the size of its error.",
            Table(
                quarters,
                [
                    ("real", *second),
                    ("naive", *latest),
                    ("size of error", *sizes[0]),
                    ("seasonal", *first),
                    ("size of error", *sizes[1]),
                ],
            ),
            f"""The means are {sum(sizes[0])} / 4 = {written(key[0])} and
            {sum(sizes[1])} / 4 = {written(key[1])}.""",
        ],
        wrong=[
            (
                [fmean(naive), fmean(seasonal)],
                "You kept the signs, so some errors cancelled. Take the size of each error first.",
            ),
            ([sum(row) for row in sizes], "Those are the sums. Divide each by the four quarters."),
            (key[::-1], "Both errors are right, but the naive one should come first."),
            (
                [frozen, key[1]],
                """Your naive forecast uses the last quarter of year 1 four times. It should use
                the quarter just before the one that it predicts.""",
            ),
        ],
    )


def a_series_and_a_model(dice: Dice) -> Numbers:
    values = [dice.whole(40, 90)]
    for _ in range(2):
        values.append(values[-1] + dice.pick([-6, -4, -2, 2, 4, 6, 8]))
    return {"values": values, "b": dice.whole(1, 3), "w": dice.pick([-0.5, 0.2, 0.4, 0.5, 0.8])}


@problem("From differences to levels", numbers=a_series_and_a_model, tolerance=0.01, minutes=3)
def undo_differences(values: Sequence[int], b: float, w: float) -> Worked:
    last, change = values[-1], values[-1] - values[-2]
    first = b + w * change
    second = b + w * first
    backwards = b - w * change
    return Worked(
        task=[
            f"""The last three values of a series are {written(values)}, oldest first. A difference
            is a value minus the value before it. A model predicts each difference from the one
            before it:""",
            f"next difference = {written(b)} + {factor(w)} × latest difference.",
            """Forecast the next two values of the series. For the second, use your first
            predicted difference as the latest one. Give the two values as a list.""",
        ],
        key=[last + first, last + first + second],
        steps=[
            f"The latest difference is {last} − {values[-2]} = {written(change)}.",
            f"""The next is {written(b)} + {factor(w)} × {factor(change)} = {written(first)}, so
            the first forecast is {last} + {factor(first)} = {written(last + first)}.""",
            f"""The one after is {written(b)} + {factor(w)} × {factor(first)} = {written(second)},
            so the second forecast is {written(last + first)} + {factor(second)} =
            {written(last + first + second)}.""",
        ],
        wrong=[
            ([first, second], "Those are the differences. Add them to the latest value in turn."),
            (
                [last + first, last + second],
                "Add the second difference to your first forecast, not to the last real value.",
            ),
            (
                [last + first, last + 2 * first],
                "You used one difference twice. Put it into the model to predict the next one.",
            ),
            (
                [last + backwards, last + backwards + b + w * backwards],
                "Your latest difference has the wrong sign. It is the newer value minus the older.",
            ),
        ],
    )


def a_validation_plan(dice: Dice) -> Numbers:
    n_folds = dice.whole(3, 5)
    return {
        "n": dice.whole(80, 150),
        "n_folds": n_folds,
        "size": dice.pick([6, 8, 10, 12]),
        "horizon": dice.whole(2, 7),
        "fold": dice.whole(1, n_folds - 1),
    }


@problem("The rows of a forward fold", numbers=a_validation_plan, minutes=4)
def forward_fold_rows(n: int, n_folds: int, size: int, horizon: int, fold: int) -> Worked:
    before = n - n_folds * size
    start = before + (fold - 1) * size + 1
    return Worked(
        task=[
            f"""A lag table has one row for each day. The rows are numbered from 1 to {n}, and the
            label of row t is the value on day t. Forward validation uses the last
            {n_folds * size} rows as {n_folds} validation blocks of {size} rows. Block 1 is the
            earliest.""",
            f"""Each forecast is made {horizon} days ahead, just after that day's value becomes
            known. A model may train only on labels that are known when its first forecast is made.
            For block {fold}, give the list [first validation row, last training row].""",
        ],
        key=[start, start - horizon],
        steps=[
            f"""There are {n} − {n_folds * size} = {before} rows before the blocks, so block {fold}
            starts at row {before} + {fold - 1} × {size} + 1 = {start}.""",
            f"""That row's forecast is made on day {start} − {horizon} = {start - horizon}. This is
            the last label that is known, so the gap is {horizon - 1} row(s).""",
        ],
        wrong=[
            (
                [start, start - 1],
                "You left no gap. The labels just before the block are not known early enough.",
            ),
            (
                [start, start - horizon - 1],
                "Your gap is one row too long. The value on the day of the forecast is known.",
            ),
            (
                [start - 1, start - 1 - horizon],
                "Both numbers are one too low. The rows here are numbered from 1.",
            ),
        ],
    )
