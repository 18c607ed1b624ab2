"""Cross-validation: train a fresh copy of a model on each split, and test it on the rest."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from lecture_ml.core.arguments import check_choice, check_whole
from lecture_ml.core.base import Estimator, clone
from lecture_ml.core.checks import as_labels, as_matrix, as_vector
from lecture_ml.core.progress import progress
from lecture_ml.core.texts import TakesTexts, as_texts
from lecture_ml.core.types import Array, Data
from lecture_ml.model_selection.groups import GroupKFold
from lecture_ml.model_selection.rows import count_rows, take_rows
from lecture_ml.model_selection.scoring import Scorer, as_scorer
from lecture_ml.model_selection.splitters import KFold, StratifiedKFold
from lecture_ml.preprocessing.imputing import TakesGaps, plug_gaps


def cross_val_score(
    estimator: Any,
    X: Data,
    y: Data = None,
    *,
    groups: Data = None,
    cv: Any = 5,
    scoring: str | Scorer | None = None,
) -> Array:
    """Return the test score of each split. The model passed in is left as it was.

    ``cv`` is a scheme such as ``Bootstrap(50)``, a list of (train, test) row numbers, or a number
    of folds. Those folds are stratified for a classifier, and are not shuffled. ``groups``
    goes with ``cv=GroupKFold()``.

    ``scoring`` is ``"accuracy"``, ``"balanced_accuracy"``, ``"precision"``, ``"recall"``,
    ``"f1"``, ``"f1_macro"``, ``"roc_auc"``, ``"average_precision"``, ``"neg_log_loss"``, ``"r2"``,
    ``"neg_mean_squared_error"``, ``"neg_root_mean_squared_error"``, ``"neg_mean_absolute_error"``,
    a function of (model, X, y), or None for the model's ``score``. Precision, recall, F1 and
    average precision take 1 or True as the positive class: for words, pass ``y == "spam"``.

    >>> from lecture_ml import KNeighborsClassifier
    >>> cross_val_score(KNeighborsClassifier(1), [[1], [2], [3], [9]], [0, 0, 1, 1], cv=2)
    array([0.5, 1. ])
    """
    scorer, scores = as_scorer(scoring), []
    splits, n_splits = plan_splits(estimator, X, y, cv, groups)
    for train, test in progress(splits, "Cross-validating", n_splits):
        model = fit_on(estimator, X, y, train, groups)
        scores.append(scorer(model, take_rows(X, test), take_rows(y, test)))
    return np.array(scores, dtype=float)


def cross_val_predict(
    estimator: Any,
    X: Data,
    y: Data = None,
    *,
    groups: Data = None,
    cv: Any = 5,
    method: str = "predict",
) -> Array:
    """Return a prediction for every row, made by a model that was not trained on that row.

    ``cv`` must test each row exactly once, as k-fold does. ``method`` may also be
    ``"predict_proba"`` or ``"decision_function"``.

    >>> from lecture_ml import KNeighborsClassifier
    >>> cross_val_predict(KNeighborsClassifier(1), [[1], [2], [3], [9]], [0, 0, 1, 1], cv=2)
    array([0, 0, 0, 1])
    """
    check_choice("method", method, ("predict", "predict_proba", "decision_function"))
    splits, n_splits = plan_splits(estimator, X, y, cv, groups)
    answers, tested, times_tested = [], [], np.zeros(len(X), dtype=int)
    for train, test in progress(splits, "Cross-validating", n_splits):
        np.add.at(times_tested, test, 1)
        if times_tested.max() > 1:
            break
        model = fit_on(estimator, X, y, train, groups)
        answer = getattr(model, method)(take_rows(X, test))
        if method != "predict" and hasattr(model, "classes_"):
            answer = _with_every_class(answer, model.classes_, np.unique(y), method)
        answers.append(answer)
        tested.append(test)
    if np.any(times_tested != 1):
        raise ValueError(
            "cross_val_predict needs a cv that tests every row exactly once: "
            "use KFold, StratifiedKFold, GroupKFold or LeaveOneOut."
        )
    return np.concatenate(answers)[np.argsort(np.concatenate(tested))]


def fit_on(estimator: Any, X: Data, y: Data, rows: Array, groups: Data = None) -> Any:
    """Return a fresh copy of the model, fitted on these rows alone."""
    model = clone(estimator)
    # A search splits these rows again, and may need their groups too.
    splits_by_group = groups is not None and isinstance(getattr(model, "cv", None), GroupKFold)
    extra = {"groups": take_rows(groups, rows)} if splits_by_group else {}
    try:
        model.fit(take_rows(X, rows), take_rows(y, rows), **extra)
    except ValueError as error:
        error.add_note(f"This arose in one split, training on {len(rows)} of the {len(X)} rows.")
        raise
    return model


def plan_splits(
    estimator: Any, X: Data, y: Data, cv: Any, groups: Data = None
) -> tuple[Iterable[Any], int]:
    """Check the model, the data and ``cv``. Return the splits, and how many there are."""
    if not hasattr(clone(estimator), "fit"):
        raise TypeError(f"The first argument must be a model, not {type(estimator).__name__}.")
    n, kind = count_rows(X, y), _kind(estimator, y)
    # Check the whole table now: within a split, an error would name the wrong row.
    if isinstance(first := _inner(estimator, 0), TakesTexts):
        as_texts(X)
    elif isinstance(first, Estimator):
        as_matrix(plug_gaps(X)[0] if isinstance(first, TakesGaps) else X)
    if isinstance(_inner(estimator, -1), Estimator) and kind in ("classifier", "regressor"):
        (as_labels if kind == "classifier" else as_vector)(y, n)
    if isinstance(cv, type):
        raise TypeError(f"cv is a class. Write {cv.__name__}(), with the brackets.")
    if isinstance(cv, Iterable) and not isinstance(cv, str):
        splits = _listed_splits(cv, n)
        return splits, len(splits)
    if not hasattr(cv, "get_n_splits"):
        folds = 5 if cv is None else cv
        check_whole("cv", folds, least=2)
        cv = StratifiedKFold(folds) if kind == "classifier" else KFold(folds)
    data = (X, y) if groups is None else (X, y, groups)
    return cv.split(*data), cv.get_n_splits(*data)


def _listed_splits(cv: Iterable[Any], n: int) -> list[tuple[Array, ...]]:
    rows = np.arange(n)
    try:
        splits: list[tuple[Array, ...]] = [(rows[train], rows[test]) for train, test in cv]
    except (TypeError, ValueError, IndexError):
        splits = []
    if not splits or any(part.ndim != 1 or not part.size for pair in splits for part in pair):
        raise ValueError(
            f"cv must list pairs (train, test), each part a list of row numbers below {n}. "
            "The result of split() can be used only once: pass the scheme itself instead."
        )
    return splits


def _inner(model: Any, end: int) -> Any:
    """Look inside searches and pipelines for the first (0) or the last (-1) step."""
    if hasattr(model, "param_grid"):
        return _inner(model.estimator, end)
    return _inner(model[end], end) if hasattr(model, "named_steps") else model


def _kind(estimator: Any, y: Data) -> str | None:
    model = _inner(estimator, -1)
    if isinstance(model, Estimator):
        return model._kind
    if hasattr(model, "__sklearn_tags__"):
        return model.__sklearn_tags__().estimator_type
    # A class of the reader's own does not say what it is. Words and integers suggest classes.
    return "classifier" if y is not None and np.asarray(y).dtype.kind != "f" else None


def _with_every_class(answer: Array, seen: Array, classes: Array, method: str) -> Array:
    """Give probability 0 to any class that was missing from a split's training rows."""
    if len(seen) == len(classes):
        return answer
    if method == "decision_function":
        raise ValueError(
            "A class is missing from one split's training rows, so it has no score there. "
            "Use StratifiedKFold, with at least two examples of every class."
        )
    full = np.zeros((len(answer), len(classes)))
    full[:, np.searchsorted(classes, seen)] = answer
    return full
