"""Tables with pandas and scikit-learn.

These exercises stand at the end of the appendix itself. They need pandas and scikit-learn.
"""

from typing import Any

import pandas as pd
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from lecture_ml.chapters.appendix_tables import judges
from lecture_ml.datasets import data_path
from lecture_ml.exercises.declare import decision


def the_loans() -> dict[str, Any]:
    loans = pd.read_csv(data_path("credit"))
    return locals()


@decision(
    "Young people who rent",
    """
    Set `young_renters` to the number of applicants whose `Age` is below `30` and whose `Home` is
    `"rent"`.
    """,
    hints=[
        "Make one mask for each condition. Put each in brackets, and join them with `&`.",
        "True counts as 1, so the `.sum()` of a mask is the number of rows that it selects.",
    ],
    given=the_loans,
    takeaway="The same mask can select those rows, as in `loans[mask]`.",
)
def young_renters(loans: pd.DataFrame) -> int:
    """Both conditions must be true, so we join the masks with &."""
    mask = (loans["Age"] < 30) & (loans["Home"] == "rent")
    return int(mask.sum())


@young_renters.mistake("You counted the rows that meet either condition. Use `&` for both.")
def _(loans: pd.DataFrame) -> int:
    return int(((loans["Age"] < 30) | (loans["Home"] == "rent")).sum())


@young_renters.mistake("You included people who are exactly 30. Use `<` instead of `<=`.")
def _(loans: pd.DataFrame) -> int:
    return int(((loans["Age"] <= 30) & (loans["Home"] == "rent")).sum())


@young_renters.mistake("That is the length of the whole mask. Use `.sum()` to count only True.")
def _(loans: pd.DataFrame) -> int:
    return len(loans)


@decision(
    "How much is missing?",
    """
    Set `income_gaps` to the share of the applicants whose `Income` is missing, as a number
    between 0 and 1.
    """,
    hints=[
        "`.isna()` is True where a value is missing.",
        "The mean of a mask is the share of its values that are True.",
    ],
    given=the_loans,
    tolerance=0.001,
    takeaway="`loans.isna().mean()` gives this share for every column at once.",
)
def income_gaps(loans: pd.DataFrame) -> float:
    """The mask is True for each gap, and its mean is the share of gaps."""
    return float(loans["Income"].isna().mean())


income_gaps.wrong(0, "`== np.nan` is never true, even for a gap. Use `.isna()`.")


@income_gaps.mistake("That is the number of gaps. Divide it by the number of rows.")
def _(loans: pd.DataFrame) -> int:
    return int(loans["Income"].isna().sum())


@income_gaps.mistake("A column's `.count()` leaves out the gaps. Divide by `len(loans)` instead.")
def _(loans: pd.DataFrame) -> float:
    return float(loans["Income"].isna().sum() / loans["Income"].count())


@decision(
    "Bad loans by job",
    """
    For each kind of `Job`, find the share of its loans whose `Status` is `"bad"`. Set `bad_by_job`
    to a Series that has the jobs as its index, and shares between 0 and 1 as its values.
    """,
    hints=[
        'Add a column that is True for a bad loan: `loans["bad"] = loans["Status"] == "bad"`.',
        "Group the rows by job, select your new column, and take its mean.",
    ],
    given=the_loans,
    judge=judges.shares_by_job,
    takeaway="The mean of a True/False column within each group is a rate for each group.",
)
def bad_by_job(loans: pd.DataFrame) -> pd.Series:
    """We mark the bad loans, and then take the mean of that column within each job."""
    loans["bad"] = loans["Status"] == "bad"
    return loans.groupby("Job")["bad"].mean()


def loans_and_contracts() -> dict[str, Any]:
    loans = pd.read_csv(data_path("credit"))
    contracts = pd.DataFrame(
        {
            "Job": ["fixed", "partime", "freelance", "partime"],
            "Contract": ["employed", "employed", "self-employed", "employed"],
        }
    )
    return locals()


@decision(
    "A careful join",
    """
    We made up the small table `contracts` for this exercise. Look at it closely, because it has two
    problems. Set `joined_loans` to a table that has every loan exactly once, with its own columns
    and the column `Contract`. Where the contract is not known, leave a gap.
    """,
    hints=[
        "One job is listed twice in `contracts`. `.drop_duplicates()` removes repeated rows.",
        'One job is not listed at all. Pass `how="left"` to keep its loans.',
    ],
    given=loans_and_contracts,
    judge=judges.careful_join,
    takeaway="Compare the number of rows before and after every join.",
)
def joined_loans(loans: pd.DataFrame, contracts: pd.DataFrame) -> pd.DataFrame:
    """A repeated key would copy loans, and the default kind of join would lose some."""
    once = contracts.drop_duplicates()
    return loans.merge(once, on="Job", how="left", validate="many_to_one")


def the_temperatures() -> dict[str, Any]:
    readings = pd.read_csv(data_path("flights_weather"), usecols=["time_hour", "temp"])
    return locals()


@decision(
    "The coldest hour",
    """
    In `readings`, `time_hour` is text that gives a time in UTC. Find the mean of `temp` for each
    hour of the day, as shown by clocks in New York. Set `coldest_hour` to the hour
    that has the lowest mean.
    """,
    hints=[
        'Use `pd.to_datetime`, then `.dt.tz_convert("America/New_York")`, then `.dt.hour`.',
        "`.min()` gives the lowest value of a Series, and `.idxmin()` gives its label.",
    ],
    given=the_temperatures,
    takeaway="It is coldest around sunrise. Checking a result in this way can reveal a wrong zone.",
)
def coldest_hour(readings: pd.DataFrame) -> int:
    """We convert the times to New York's zone before we take their hours."""
    times = pd.to_datetime(readings["time_hour"]).dt.tz_convert("America/New_York")
    return int(readings.groupby(times.dt.hour)["temp"].mean().idxmin())


@coldest_hour.mistake("That is the hour in UTC. Convert the times to New York's zone first.")
def _(readings: pd.DataFrame) -> int:
    hours = pd.to_datetime(readings["time_hour"]).dt.hour
    return int(readings.groupby(hours)["temp"].mean().idxmin())


@coldest_hour.mistake("That is the warmest hour. Use `.idxmin()` to find the coldest.")
def _(readings: pd.DataFrame) -> int:
    times = pd.to_datetime(readings["time_hour"]).dt.tz_convert("America/New_York")
    return int(readings.groupby(times.dt.hour)["temp"].mean().idxmax())


def the_penguins() -> dict[str, Any]:
    birds = pd.read_csv(data_path("penguins"))
    return locals()


@decision(
    "Prepare the penguins",
    """
    Set `penguin_preparer` to a `ColumnTransformer` that uses three columns of `birds`, and no
    others. It should fill the gaps in `bill_length_mm` and `body_mass_g`, and then standardise
    those two columns. It should one-hot encode `island`, and must not fail if a new row names an
    island that it has not seen. You do not need to fit it.
    """,
    hints=[
        "The numbers need two steps, so join them with `make_pipeline`.",
        'Give `OneHotEncoder` the argument `handle_unknown="ignore"`.',
    ],
    given=the_penguins,
    judge=judges.preparer,
    takeaway="You can put this before any model in a pipeline.",
)
def penguin_preparer() -> ColumnTransformer:
    """Each entry has a name, a transformer, and a list of columns."""
    fill_and_scale = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    return ColumnTransformer(
        [
            ("numbers", fill_and_scale, ["bill_length_mm", "body_mass_g"]),
            ("words", OneHotEncoder(handle_unknown="ignore"), ["island"]),
        ]
    )


def split_penguins() -> dict[str, Any]:
    birds = pd.read_csv(data_path("penguins")).dropna()
    sizes = birds[["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]]
    sizes_train, sizes_test, sex_train, sex_test = train_test_split(
        sizes, birds["sex"], stratify=birds["sex"], random_state=0
    )
    return locals()


@decision(
    "Search for the number of neighbours",
    """
    Can we tell a penguin's sex from its size? Make a pipeline that standardises the features and
    then applies `KNeighborsClassifier`. Set `penguin_search` to a fitted `GridSearchCV` that tries
    at least three values of `n_neighbors`. Keep the test rows out of the search.
    """,
    hints=[
        "`make_pipeline` calls the last step `kneighborsclassifier`. Add `__n_neighbors` to that.",
        "Call the search's `fit` with `sizes_train` and `sex_train`.",
    ],
    given=split_penguins,
    judge=judges.search,
    takeaway="Now `penguin_search.score(sizes_test, sex_test)` gives a score that you can report.",
)
def penguin_search(sizes_train: pd.DataFrame, sex_train: pd.Series) -> GridSearchCV:
    """The scaler is inside the pipeline, so it is fitted again on each fold's training rows."""
    neighbours = make_pipeline(StandardScaler(), KNeighborsClassifier())
    grid = {"kneighborsclassifier__n_neighbors": [1, 5, 15, 45]}
    return GridSearchCV(neighbours, grid, cv=5).fit(sizes_train, sex_train)
