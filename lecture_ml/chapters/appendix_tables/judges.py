"""Judge tables and scikit-learn's objects by what they hold and do. Each returns its objection."""

from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.compose import ColumnTransformer
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import Pipeline


def shares_by_job(answer: Any, loans: pd.DataFrame) -> str | None:
    """Compare by label, so that the jobs may come in any order."""
    if isinstance(answer, pd.DataFrame):
        return "That is a DataFrame. Select one column after `groupby`, so that you get a Series."
    is_bad = loans["Status"] == "bad"
    counts, shares = (is_bad.groupby(loans["Job"]).agg(how) for how in ("sum", "mean"))
    if not isinstance(answer, pd.Series | dict) or not set(shares.index) <= set(answer.keys()):
        return 'Give a Series with one value for each job. Group the rows with `groupby("Job")`.'
    values = [answer[job] for job in shares.index]
    for expected, objection in [
        (shares, None),
        (counts, "Those are numbers of bad loans. Use `.mean()` instead of `.sum()`."),
        (1 - shares, "Those are the shares of good loans. Mark the bad loans instead."),
        (100 * shares, "Those are percentages. Give shares between 0 and 1."),
        (counts / is_bad.sum(), "You divided by all the bad loans. Divide by each job's loans."),
        (counts / len(loans), "You divided by all the loans. Divide by each job's loans."),
    ]:
        if np.allclose(values, expected, rtol=0.01, atol=0.005):
            return objection
    return "For each job, divide its bad loans by all of its loans. Do not drop any rows first."


def careful_join(answer: Any, loans: pd.DataFrame, contracts: pd.DataFrame) -> str | None:
    """Count each job's rows, since lost rows and copied rows could cancel in the total."""
    if not isinstance(answer, pd.DataFrame) or not {*loans, "Contract"} <= {*answer}:
        return "Give a DataFrame with all the columns of `loans`, and the column `Contract`."
    before, after = (table["Job"].fillna("?").value_counts() for table in (loans, answer))
    change = after.sub(before, fill_value=0)
    if change.max() > 0:
        return "Some loans now appear twice, because a job appears twice in `contracts`."
    if change.min() < 0:
        return 'Some loans are lost, because their job is not in `contracts`. Pass `how="left"`.'
    expected = answer["Job"].map(dict(zip(contracts["Job"], contracts["Contract"])))
    if expected.fillna("").tolist() != answer["Contract"].fillna("").tolist():
        return "Each loan should have the contract of its job, or a gap if that is not listed."
    return None


def preparer(answer: Any, birds: pd.DataFrame) -> str | None:
    """Fit a copy on the penguins, and look at the features that it makes."""
    if not isinstance(answer, ColumnTransformer | Pipeline):
        return "Give the `ColumnTransformer` itself, and not the table that it returns."
    wanted = ["bill_length_mm", "body_mass_g", "island"]
    fitted = clone(answer)
    made = fitted.fit_transform(birds)
    made = pd.DataFrame(made.toarray() if hasattr(made, "toarray") else made)
    try:
        clone(answer).fit(birds[wanted])
    except (ValueError, KeyError):
        return f"It uses other columns too. Name only these three: {wanted}."
    if made.map(lambda value: isinstance(value, str)).any(axis=None):
        return "The result still contains words. Encode `island`, and let the other columns go."
    if made.isna().any(axis=None):
        return "The result has gaps. Join `SimpleImputer` and the scaler with `make_pipeline`."
    made = made.astype(float)
    is_indicator = made.isin([0, 1]).all()
    numbers = made.loc[:, ~is_indicator]
    if is_indicator.sum() < 2 or numbers.shape[1] != 2:
        return "We expect two columns of numbers, and a 0/1 column for each island."
    if not np.allclose(numbers.agg(["mean", "std"]).T, [0, 1], atol=0.02):
        return "The numbers are not standardised. Put a `StandardScaler` after the imputer."
    try:
        fitted.transform(birds.head(1).assign(island="Anvers"))
    except ValueError:
        return 'It fails on a new island. Give `OneHotEncoder` `handle_unknown="ignore"`.'
    return None


def search(answer: Any, sizes_train: pd.DataFrame) -> str | None:
    """Look at what the search tried, and at the rows that its best model was fitted on."""
    if not isinstance(answer, GridSearchCV):
        return "Give the `GridSearchCV` itself, and not its best model or its score."
    if not hasattr(answer, "best_estimator_"):
        return "The search has not been run yet. Call its `fit` with the training rows."
    model = answer.best_estimator_
    if not isinstance(model, Pipeline) or len(model) < 2:
        return "Put the scaler in a pipeline with the model, so that it is fitted in each fold."
    tried = answer.cv_results_["params"]
    if len({k for one in tried for name, k in one.items() if name.endswith("n_neighbors")}) < 3:
        return "Try at least three values of `n_neighbors`."
    if model[-1].n_samples_fit_ > len(sizes_train):
        return "The search used the test rows too. Fit it on the training rows alone."
    if model[-1].n_samples_fit_ < len(sizes_train):
        return "Fit the search on all of `sizes_train`, and not on the test rows."
    if not np.allclose(np.std(np.asarray(model[:-1].transform(sizes_train)), axis=0), 1, atol=0.02):
        return "The features are not standardised. Begin the pipeline with `StandardScaler()`."
    return None
