"""From a bundled file to a Dataset, with NumPy alone."""

import csv
import gzip
from collections.abc import Callable
from functools import wraps
from inspect import Parameter, signature
from pathlib import Path
from typing import Any, ParamSpec, cast

import numpy as np

from lecture_ml.core.arguments import check_choice
from lecture_ml.core.types import Array
from lecture_ml.datasets.dataset import Dataset

FOLDER = Path(__file__).parent / "data"
P = ParamSpec("P")


def data_path(name: str) -> Path:
    """Return the path of a bundled table's raw file, to read with ``pandas.read_csv``.

    The assignments use ``"ames"``, ``"flights"``, ``"flights_weather"`` and ``"olive"``. The
    chapters' tables, such as ``"penguins"`` and ``"credit"``, are there too. Nothing in these files
    has been cleaned. Some of them are compressed, and pandas unpacks those by itself.

    >>> import pandas as pd
    >>> pd.read_csv(data_path("olive")).shape
    (572, 10)
    """
    paths = {path.name.split(".")[0]: path for path in sorted(FOLDER.rglob("*.csv*"))}
    check_choice("name", name, tuple(paths))
    return paths[name]


def loader(load: Callable[P, Dataset]) -> Callable[P, Dataset]:
    """Let a loader take scikit-learn's ``return_X_y=True``."""

    @wraps(load)
    def either(*args: Any, return_X_y: bool = False, **options: Any) -> Any:
        data = load(*args, **options)
        return (data.data, data.target) if return_X_y else data

    flag = Parameter("return_X_y", Parameter.KEYWORD_ONLY, default=False)
    own = signature(load)
    vars(either)["__signature__"] = own.replace(parameters=[*own.parameters.values(), flag])
    return cast(Callable[P, Dataset], either)


def read_columns(name: str) -> dict[str, Array]:
    opener = gzip.open if name.endswith(".gz") else open
    with opener(FOLDER / name, "rt", encoding="utf-8", newline="") as file:
        return {column[0]: np.array(column[1:]) for column in zip(*csv.reader(file))}


def complete_rows(table: dict[str, Array], *names: str) -> tuple[dict[str, Array], str]:
    """Keep the rows that have a value in the named columns, or in all. Say how many went."""
    keep = ~np.any([np.isin(table[name], ("", "NA")) for name in names or table], axis=0)
    note = f"Left out {np.sum(~keep)} of {len(keep)} rows, which have an empty cell."
    return {name: column[keep] for name, column in table.items()}, note


def to_dataset(
    table: dict[str, Array],
    features: dict[str, str],
    y: Array | None,
    target_name: str,
    credit: str,
    *notes: str,
) -> Dataset:
    X = np.column_stack([table[name].astype(float) for name in features])
    return Dataset(X, y, tuple(features.values()), credit, target_name, notes=notes)
