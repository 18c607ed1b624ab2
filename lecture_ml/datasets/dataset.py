"""A table of examples, with its names and its credit."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import numpy as np

from lecture_ml.core.types import Array, Data
from lecture_ml.datasets.predictions import write_columns


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """Features ``X`` of shape (n, d), answers ``y`` of shape (n,) or None, and where they are from.

    ``notes`` lists what was left out or changed on the way from the file to ``X``. After
    ``read_table``, ``row_numbers`` holds each example's row in the file, and ``identifiers`` its
    name or number as text, if a column gives one.
    ``X, y = data`` unpacks it, and ``data``, ``target`` and ``target_names`` are scikit-learn's.

    >>> from lecture_ml.datasets import load_iris
    >>> load_iris().select("petal length", "petal width").only("setosa").X.shape
    (50, 2)
    """

    X: Array
    y: Any
    feature_names: tuple[str, ...]
    credit: str
    target_name: str = "class"
    simulated: bool = False
    notes: tuple[str, ...] = ()
    _class_order: tuple[str, ...] = ()  # where scikit-learn's numbering is not alphabetical
    row_numbers: Any = None
    identifiers: Any = None
    _recipe: Any = None  # how read_table read the file

    def __iter__(self) -> Iterator[Any]:
        return iter((self.X, self.y))

    @property
    def data(self) -> Array:
        """Another name for ``X``."""
        return self.X

    @property
    def target(self) -> Any:
        """``y``, with classes in words numbered by their place in ``target_names``."""
        if self.y is None or self.y.dtype.kind not in "UO":
            return self.y
        order = np.argsort(self.target_names)
        return order[np.searchsorted(self.target_names, self.y, sorter=order)]

    @property
    def target_names(self) -> Array:
        """The classes, in the order in which ``target`` numbers them."""
        return np.array(self._class_order) if self._class_order else np.unique(self.y)

    @property
    def n_rows_in_file(self) -> int:
        """How many examples ``read_table`` found, before it left out any for their gaps."""
        return len(self._recipe.rows) if self._recipe else len(self.X)

    def select(self, *names: str) -> Self:
        """Keep the named features, in the order given. A name's unit may be left off."""
        columns = [self._position(name) for name in names]
        kept = tuple(self.feature_names[j] for j in columns)
        return replace(self, X=self.X[:, columns], feature_names=kept)

    def column(self, name: str) -> Array:
        """Return one feature's values, of shape (n,)."""
        return self.X[:, self._position(name)].copy()

    def by_column(self) -> dict[str, Array]:
        """Return the features that each column of the file gave: several for a column of words."""
        sources = self._recipe.sources if self._recipe else {}
        names = np.array([sources.get(name, name) for name in self.feature_names])
        return {name: self.X[:, names == name] for name in dict.fromkeys(names.tolist())}

    def rows(self, which: Data) -> Self:
        """Keep some rows, chosen by a slice, row numbers or a mask."""
        parts = {name: getattr(self, name) for name in ("X", "y", "row_numbers", "identifiers")}
        return replace(self, **{k: part[which] for k, part in parts.items() if part is not None})

    def only(self, *classes: Any) -> Self:
        """Keep the examples of the named classes."""
        known = [] if self.y is None else np.unique(self.y).tolist()
        for label in classes:
            if label not in known:
                raise ValueError(f"There is no class {label!r}. The classes are: {known}.")
        return self.rows(np.isin(self.y, classes))

    def to_frame(self) -> Any:
        """Return the table as a pandas DataFrame, with the answers in the last column."""
        import pandas as pd

        frame = pd.DataFrame(self.X, columns=list(self.feature_names))
        return frame if self.y is None else frame.assign(**{self.target_name: self.y})

    def write_predictions(self, path: str | Path, predictions: Data) -> None:
        """Save a prediction for each example, beside its row number and its identifier.

        A path that ends in ``.xlsx`` gives a workbook. Any other gives a CSV file, with semicolons
        and decimal commas if the file that was read has them.
        """
        path, predicted, recipe = Path(path).expanduser(), np.asarray(predictions), self._recipe
        if predicted.shape != (len(self.X),):
            raise ValueError(
                f"There are {len(self.X)} examples, but the predictions have the shape "
                f"{predicted.shape}. Give one for each example, as model.predict(data.X) does."
            )
        if recipe and path.exists() and recipe.path.exists() and path.samefile(recipe.path):
            raise ValueError(f"{path.name} holds the data. Give the predictions another name.")
        numbers = np.arange(len(self.X)) + 1 if self.row_numbers is None else self.row_numbers
        columns = {"row in file": numbers.tolist()}
        if self.identifiers is not None:
            columns[recipe.identifier if recipe else "identifier"] = self.identifiers.tolist()
        columns[f"predicted {self.target_name}"] = predicted.tolist()
        semicolons = recipe and recipe.separator == ";"
        decimal = (recipe.decimal or recipe.shown_decimal or ",") if semicolons else "."
        write_columns(path, columns, ";" if semicolons else ",", decimal)

    def _position(self, name: str) -> int:
        for names in (self.feature_names, [full.split(" (")[0] for full in self.feature_names]):
            if name in names:
                return names.index(name)
        raise ValueError(f"There is no feature {name!r}. The features are: {self.feature_names}.")

    def __repr__(self) -> str:
        n, d = self.X.shape
        names = ", ".join(self.feature_names[:12]) + (", ..." if d > 12 else "")
        examples = "simulated examples" if self.simulated else "examples"
        lines = [f"{n} {examples}, {d} features: {names}"]
        if self.y is not None:
            lines.append(f"Target: {self.target_name}")
        return "\n".join([*lines, *self.notes, self.credit])
