"""Chain preparation steps and a model, so that every step learns from training rows only."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Self

from lecture_ml.core.base import PASSED_ON, Estimator
from lecture_ml.core.types import Array, Data


@dataclass(eq=False)
class Pipeline(Estimator):
    """A list of (name, step) pairs that acts as one model. Build it with ``make_pipeline``."""

    steps: list[tuple[str, Any]]

    def fit(self, X: Data, y: Data = None) -> Self:
        """Fit each step on the output of the step before."""
        _check_steps([step for _, step in self.steps])  # a search may have replaced one
        for _, step in self.steps[:-1]:
            if hasattr(step, "fit_transform"):  # a vectoriser then reads its texts only once
                X = step.fit_transform(X, y)
            else:
                X = step.fit(X, y).transform(X)
        self[-1].fit(X, y)
        return self

    def predict(self, X: Data) -> Array:
        """Prepare X as the training rows were prepared, then predict."""
        return self[-1].predict(self._prepared(X))

    def score(self, X: Data, y: Data = None) -> float:
        """Return the last step's score on the prepared X."""
        return self[-1].score(self._prepared(X), y)

    def fit_predict(self, X: Data, y: Data = None) -> Array:
        """Fit a pipeline that ends in a clustering, and return each row's cluster number."""
        last = self.fit(X, y)[-1]
        return last.labels_ if hasattr(last, "labels_") else self.predict(X)

    def fit_transform(self, X: Data, y: Data = None) -> Array:
        """Fit a pipeline that ends in a preparation step, and return the prepared X."""
        return self.fit(X, y).transform(X)

    @property
    def named_steps(self) -> dict[str, Any]:
        """The steps by name."""
        return dict(self.steps)

    @property
    def classes_(self) -> Array:
        """The last step's classes."""
        return self[-1].classes_

    @property
    def n_features_in_(self) -> int:
        """The number of features that the first step was fitted on."""
        return self[0].n_features_in_

    def set_params(self, **params: Any) -> Self:
        """Change a step's setting, named ``step__setting``, or replace a step by its name."""
        self.steps = [(name, params.pop(name, step)) for name, step in self.steps]
        return super().set_params(**params)

    def __getitem__(self, which: int | str | slice) -> Any:
        if isinstance(which, slice):
            return Pipeline(self.steps[which])
        return self.named_steps[which] if isinstance(which, str) else self.steps[which][1]

    def __getattr__(self, name: str) -> Callable[[Data], Array]:
        if name not in PASSED_ON:
            raise AttributeError(
                f"A pipeline has no {name!r}. Its model may have: try pipeline[-1].{name}. "
                "The model knows the rows only as pipeline[:-1].transform(X) prepares them."
            )
        method = getattr(self[-1], name)

        def prepare_then_call(X: Data) -> Array:
            return method(self._prepared(X))

        prepare_then_call.__name__ = name  # scikit-learn's scorers read it
        return prepare_then_call

    def _prepared(self, X: Data) -> Data:
        for _, step in self.steps[:-1]:
            X = step.transform(X)
        return X

    def _parts(self) -> dict[str, Any]:
        return {name: step for name, step in self.steps if hasattr(step, "get_params")}

    def __sklearn_is_fitted__(self) -> bool:
        last = self[-1]
        if hasattr(last, "__sklearn_is_fitted__"):
            return last.__sklearn_is_fitted__()
        return any(name.endswith("_") for name in vars(last))

    def __sklearn_tags__(self) -> Any:
        tags = self[-1].__sklearn_tags__()
        if hasattr(self[0], "__sklearn_tags__"):
            tags.input_tags.allow_nan = self[0].__sklearn_tags__().input_tags.allow_nan
        return tags


def make_pipeline(*steps: Any) -> Pipeline:
    """Chain steps into one model. Each is named after its class, in lower case.

    >>> from lecture_ml import KNeighborsClassifier, StandardScaler
    >>> list(make_pipeline(StandardScaler(), KNeighborsClassifier()).named_steps)
    ['standardscaler', 'kneighborsclassifier']
    """
    if not steps:
        raise ValueError("make_pipeline needs at least one step.")
    _check_steps(steps)
    names = [type(step).__name__.lower() for step in steps]
    counts = Counter(names)
    numbered = [
        name if counts[name] == 1 else f"{name}-{names[: i + 1].count(name)}"
        for i, name in enumerate(names)
    ]
    return Pipeline(list(zip(numbered, steps)))


def _check_steps(steps: Sequence[Any]) -> None:
    for position, step in enumerate(steps, start=1):
        if isinstance(step, type):
            raise TypeError(f"Step {position} is a class. Write {step.__name__}(), with brackets.")
        if not hasattr(step, "fit" if position == len(steps) else "transform"):
            raise TypeError(
                f"Step {position}, a {type(step).__name__}, cannot stand there. List the steps "
                "that prepare the data first, such as StandardScaler(), and the model last."
            )
