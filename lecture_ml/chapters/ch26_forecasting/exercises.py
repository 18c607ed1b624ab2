"""Forecasting.

You will score two baselines and make a forecast with a pencil. Then you will write the two tools
that every forecaster needs, a lag table and forward folds, and use real data to decide how much of
the past a model should learn from.
"""

from typing import Any

import numpy as np

from lecture_ml import LinearRegression
from lecture_ml.chapters.ch26_forecasting import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import load_co2
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.model_selection import TimeSeriesSplit, cross_val_score
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.baseline_errors,
    hints=[
        "The naive forecast for Q1 of year 2 is the value in Q4 of year 1.",
        "For each forecast, find the four errors, drop their signs, and take their mean.",
    ],
    takeaway="This shop has a strong season and a weak trend, so the seasonal baseline is better.",
)
def umbrella_baselines() -> Numbers:
    """A shop whose sales depend on the season."""
    return {"first": [32, 18, 11, 27], "second": [35, 17, 15, 29]}


@one_draw(
    kinds.undo_differences,
    hints=[
        "First find the latest difference, and put it into the model.",
        "Add the predicted difference to the latest value. Then repeat both steps.",
    ],
    takeaway="Both forecasts are higher than any value so far. Differencing makes that possible.",
)
def rising_forecast() -> Numbers:
    """A series that is still rising."""
    return {"values": [60, 62, 68], "b": 1, "w": 0.5}


def a_seasonal_series(rng: Rng, size: int) -> Arguments:
    period = int(rng.integers(2, 5))
    return rng.integers(1, 30, period + size), period, int(rng.integers(1, 2 * period + 2))


@coding(
    "A seasonal forecast, far ahead",
    """
    Write `repeat_season(values, period, steps)`, the seasonal naive forecast for the next `steps`
    values of a series. One full season is `period` values long. Each forecast repeats the latest
    known value from the same place in the season. `steps` may be larger than `period`.
    """,
    hints=[
        "`values[-period:]` is the last full season, and its first value is your first forecast.",
        "When you reach the end of that season, start it again. `step % period` does this.",
    ],
    example=(np.array([9, 1, 5, 8, 2, 6]), 3, 4),
    cases=a_seasonal_series,
    takeaway="This baseline works at any horizon, so you can always compare a model with it.",
)
def repeat_season(values: Array, period: int, steps: int) -> Array:
    """Return the next `steps` values of the seasonal naive forecast."""
    last_season = values[-period:]
    return last_season[np.arange(steps) % period]


@repeat_season.mistake(
    "You repeated the first season. Use the latest one, at the end of the series."
)
def _(values: Array, period: int, steps: int) -> Array:
    return values[np.arange(steps) % period]


@repeat_season.mistake(
    "That is the naive forecast. Repeat a whole season, not only the last value."
)
def _(values: Array, period: int, steps: int) -> Array:
    return np.full(steps, values[-1])


@repeat_season.mistake("Your forecast stops after one season. Start the season again when it ends.")
def _(values: Array, period: int, steps: int) -> Array:
    return values[-period:][:steps]


def a_series_to_lag(rng: Rng, size: int) -> Arguments:
    n_lags, horizon = int(rng.integers(2, 4)), int(rng.integers(1, 4))
    return rng.permutation(90)[: size + n_lags + horizon - 1] + 10, n_lags, horizon


@coding(
    "A lag table with a horizon",
    """
    Write `lags_ahead(values, n_lags, horizon)` with NumPy alone. Return only the table of
    features. It has a row for each value that has a long enough past to be a label, oldest first.
    In the row for `values[t]`, column 0 is `values[t - horizon]`, column 1 is the value before
    that, and so on, for `n_lags` columns.
    """,
    hints=[
        "The oldest feature of the label `values[t]` is `values[t - horizon - n_lags + 1]`.",
        "That index must not be negative, so the first label has `t = n_lags + horizon - 1`.",
        "Make an array of all the label times. Each column is `values[times - something]`.",
    ],
    example=(np.array([10, 20, 30, 40, 50, 60]), 2, 2),
    cases=a_series_to_lag,
    takeaway="The last `horizon` values are not features yet, as their labels are still unknown.",
)
def lags_ahead(values: Array, n_lags: int, horizon: int) -> Array:
    """Return the table of lags, with the newest in column 0."""
    times = np.arange(n_lags + horizon - 1, len(values))
    columns = [values[times - horizon - j] for j in range(n_lags)]
    return np.column_stack(columns)


@lags_ahead.mistake("Your columns are in the opposite order. Column 0 should be the newest value.")
def _(values: Array, n_lags: int, horizon: int) -> Array:
    return lags_ahead.reference(values, n_lags, horizon)[:, ::-1]


@lags_ahead.mistake("This table always looks one step ahead. Use `horizon` in the indices.")
def _(values: Array, n_lags: int, horizon: int) -> Array:
    return lags_ahead.reference(values, n_lags, 1)


@lags_ahead.mistake("Column 0 holds the label itself, which is leakage. Go back `horizon` steps.")
def _(values: Array, n_lags: int, horizon: int) -> Array:
    return lags_ahead.reference(values, n_lags, horizon=0)[horizon:]


@lags_ahead.mistake("Your first row is missing. The first label has `t = n_lags + horizon - 1`.")
def _(values: Array, n_lags: int, horizon: int) -> Array:
    return lags_ahead.reference(values, n_lags, horizon)[1:]


def a_plan(rng: Rng, size: int) -> Arguments:
    n_folds, block, gap = int(rng.integers(2, 5)), int(rng.integers(2, 6)), int(rng.integers(1, 4))
    return n_folds * block + gap + size + 5, n_folds, block, gap


@coding(
    "Forward folds",
    """
    Write `forward_bounds(n, n_folds, block, gap)` without `TimeSeriesSplit`. The last rows of a
    table of `n` rows form `n_folds` validation blocks of `block` rows each. Each fold trains on
    all the rows before its block, except the last `gap` of them.

    Return one triple `(train_stop, start, stop)` for each fold, earliest first. The fold will
    train on `X[:train_stop]`, and validate on `X[start:stop]`.
    """,
    hints=[
        "The last block stops at `n`, so the first one starts at `n - n_folds * block`.",
        "Each block starts where the one before it stops. Its training stops `gap` rows earlier.",
    ],
    example=(20, 3, 4, 1),
    cases=a_plan,
    takeaway="The training set grows from fold to fold, and always ends before its block begins.",
)
def forward_bounds(n: int, n_folds: int, block: int, gap: int) -> list[tuple[int, int, int]]:
    """Return (train_stop, start, stop) for each fold."""
    starts = range(n - n_folds * block, n, block)
    return [(start - gap, start, start + block) for start in starts]


@forward_bounds.mistake("You left no gap. The training rows should stop `gap` rows before `start`.")
def _(n: int, n_folds: int, block: int, gap: int) -> list[tuple[int, int, int]]:
    return forward_bounds.reference(n, n_folds, block, 0)


@forward_bounds.mistake("Your folds are right, but the earliest one should come first.")
def _(n: int, n_folds: int, block: int, gap: int) -> list[tuple[int, int, int]]:
    return forward_bounds.reference(n, n_folds, block, gap)[::-1]


@forward_bounds.mistake("Each block is one row short. The slice `X[start:stop]` leaves out `stop`.")
def _(n: int, n_folds: int, block: int, gap: int) -> list[tuple[int, int, int]]:
    return [(a, b, c - 1) for a, b, c in forward_bounds.reference(n, n_folds, block, gap)]


def co2_by_calendar() -> dict[str, Any]:
    past = load_co2().rows(slice(None, -60))
    months = [past.column("month") == month for month in range(2, 13)]
    X, y = np.column_stack([past.column("time"), *months]), past.y
    return locals()


def judge_years(years: Any, X: Array, y: Array) -> str | None:
    if not isinstance(years, int | np.integer) or years not in (2, 5, 10, 15, 20, 25):
        return "Give one of the whole numbers 2, 5, 10, 15, 20 and 25. They count years."
    folds = TimeSeriesSplit(5, test_size=60, max_train_size=12 * int(years))
    scores = cross_val_score(LinearRegression(), X, y, cv=folds, scoring="neg_mean_absolute_error")
    if (error := -scores.mean()) <= 1.0:
        return None
    if years < 10:
        return f"That gives an error of {error:.2f} ppm. A few years can show a misleading trend."
    return f"That gives an error of {error:.2f} ppm. The period is too long for a straight line."


@decision(
    "How much of the past?",
    """
    The table `X` describes each month of the CO₂ record by a straight-line trend and a column for
    each month. The real trend bends, so very old rows may do more harm than good.

    `TimeSeriesSplit(5, test_size=60, max_train_size=...)` trains each fold on only its latest
    rows. Try `LinearRegression` with the latest 2, 5, 10, 15, 20 and 25 years. Set
    `training_years` to a number of years whose mean absolute error is at most 1 ppm.
    """,
    hints=[
        "`max_train_size` counts rows, and there are 12 rows in a year.",
        'Use `cross_val_score` with `scoring="neg_mean_absolute_error"`. It returns the errors '
        "with a minus sign, so the highest score is the best.",
    ],
    given=co2_by_calendar,
    judge=judge_years,
    takeaway="When a series drifts, more data is not always better. Validate the amount too.",
)
def training_years(X: Array, y: Array) -> int:
    """A short past gives a noisy trend, and a long one gives a trend that is out of date."""
    errors = {}
    for years in [2, 5, 10, 15, 20, 25]:
        folds = TimeSeriesSplit(5, test_size=60, max_train_size=12 * years)
        scoring = "neg_mean_absolute_error"
        errors[years] = -cross_val_score(LinearRegression(), X, y, cv=folds, scoring=scoring).mean()
    return min(errors, key=lambda years: errors[years])


training_years.rejects(25, "too long")
training_years.rejects(60, "They count years")


@explain(
    "A forecaster that only remembers",
    """
    A friend forecasts a daily series that changes slowly. The only feature is the date, and the
    model predicts the label of the training row whose date is nearest. With random folds, its
    error is tiny. Your friend says that it can therefore forecast the whole of next year.

    Explain why the error on random folds is tiny. Then say what the model will predict for next
    year, and how you would test it properly.
    """,
    hints=[
        "In a random fold, how far is a validation day from the nearest training day?",
        "Which training day is the nearest to 1 March of next year? And to 1 October?",
    ],
    rubric=[
        "In random folds, nearly every validation day has a training day next to it.",
        "Neighbouring days have nearly the same value, so copying one gives a tiny error.",
        "For every future date the nearest training day is the last one, so the forecast is flat.",
        "A proper test trains on the past and validates on a whole later year, beside a baseline.",
    ],
)
def remembering_forecaster() -> None:
    """Random folds scatter the validation days among the training days. Nearly every validation
    day has a training day just before or just after it. The series changes slowly, so that day's
    value is almost the right answer. The score measures how well the model fills small gaps.

    For any date in next year, the nearest training day is the last one that we have. So the model
    predicts that same value for the whole year. It is simply the naive forecast.

    To test it, I would use forward validation with blocks of one year, so that each model sees
    only the days before its block. I would compare the result with the seasonal naive forecast.
    """
