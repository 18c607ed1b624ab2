"""Judge predicted probabilities: are they sure, and can they be taken at their word?"""

from typing import Any

import numpy as np

from lecture_ml.core.arguments import check_choice, check_whole
from lecture_ml.core.checks import as_labels, as_matrix, as_vector
from lecture_ml.core.types import Array, Data
from lecture_ml.metrics.classification import true_labels
from lecture_ml.metrics.rates import check_two_classes


def log_loss(y_true: Data, y_proba: Data, *, labels: Data = None) -> float:
    """Return the mean of -ln(the probability given to the true class).

    ``y_proba`` has a column for each class in sorted order, as ``predict_proba`` gives it; for
    two classes the second column alone will do. If ``y_true`` lacks some classes, list them all
    in ``labels``, also in sorted order. A DataFrame's columns may instead be named by class.

    >>> round(log_loss(["no", "yes"], [0.2, 0.5]), 3)
    0.458
    """
    truth, P = _truth_and_table(y_true, y_proba, labels)
    # Being sure and wrong costs infinitely much. Count it as 36, the most that 1 - p can show.
    return abs(float(np.mean(np.log(np.maximum(P[truth], np.finfo(float).eps)))))


def brier_score_loss(
    y_true: Data, y_proba: Data, *, pos_label: Any = None, labels: Data = None
) -> float:
    """Return the mean of (p - y)^2, where y is 1 for the positive class and 0 for the other.

    The positive class is ``pos_label``, or else the later in sorted order. For more classes,
    pass the whole of ``predict_proba``: the squares are summed over the classes.

    >>> round(brier_score_loss(["no", "yes"], [0.2, 0.5]), 3)
    0.145
    """
    if np.ndim(y_proba) == 2:
        truth, P = _truth_and_table(y_true, y_proba, labels)
        return float(np.sum((P - truth) ** 2) / len(P) / (2 if P.shape[1] == 2 else 1))
    if pos_label is None and labels is not None:
        pos_label = _sorted_classes(labels)[-1].item()
    positive, p = _positives_and_chances(y_true, y_proba, pos_label)
    return float(np.mean((p - positive) ** 2))


def calibration_curve(
    y_true: Data, y_prob: Data, *, pos_label: Any = None, n_bins: int = 5, strategy: str = "uniform"
) -> tuple[Array, Array]:
    """Bin the examples by probability. Return each bin's share of positives and mean probability.

    The bins are equally wide (``"uniform"``) or equally full (``"quantile"``). Empty ones are
    left out. If the probabilities can be taken at their word, the two results are about equal.

    >>> calibration_curve([0, 1, 1, 1], [0.1, 0.3, 0.7, 0.9], n_bins=2)
    (array([0.5, 1. ]), array([0.2, 0.8]))
    """
    check_whole("n_bins", n_bins)
    check_choice("strategy", strategy, ("uniform", "quantile"))
    positive, p = _positives_and_chances(y_true, y_prob, pos_label)
    edges = np.linspace(0, 1, n_bins + 1)
    if strategy == "quantile":
        edges = np.quantile(p, edges)
    _, bins = np.unique(np.searchsorted(edges[1:-1], p), return_inverse=True)
    counts = np.bincount(bins)
    return np.bincount(bins, positive) / counts, np.bincount(bins, p) / counts


def _truth_and_table(y_true: Data, y_proba: Data, labels: Data) -> tuple[Array, Array]:
    """Return two tables of shape (n, K): whether each class is the true one, and its chance."""
    y = true_labels(y_true)
    classes = np.unique(y) if labels is None else _sorted_classes(labels)
    if set(getattr(y_proba, "columns", [])) == set(classes.tolist()):
        y_proba = y_proba.loc[:, classes]
    if np.ndim(y_proba) == 1:
        p = as_vector(y_proba, len(y), "y_proba")
        y_proba = np.column_stack([1 - p, p])
    P = _chances(as_matrix(y_proba, "y_proba"))
    if P.shape != (len(y), len(classes)) or not np.isin(y, classes).all():
        raise ValueError(
            f"There are {len(y)} examples of the classes {np.union1d(y, classes).tolist()}, but "
            f"probabilities for {len(P)} examples and {P.shape[1]} classes. Pass the whole of "
            "predict_proba(X), and labels=model.classes_ if y_true lacks a class."
        )
    if not np.allclose(P.sum(axis=1), 1, atol=0.01):
        raise ValueError("Each row of probabilities must add up to 1. Pass predict_proba(X).")
    return y[:, None] == classes, P


def _sorted_classes(labels: Data) -> Array:
    """Refuse any other order, as it leaves us to guess which order the probabilities are in."""
    given = as_labels(labels, name="labels")
    classes = np.unique(given)
    if not np.array_equal(given, classes):
        raise ValueError(
            f"labels is {given.tolist()}, but it must name each class once, in sorted order: "
            f"{classes.tolist()}. Put the columns of probabilities in that order too, as "
            "predict_proba does. A single list of probabilities belongs to the last class."
        )
    return classes


def _positives_and_chances(y_true: Data, p: Data, pos_label: Any) -> tuple[Array, Array]:
    y = true_labels(y_true)
    classes = np.unique(y)
    if pos_label is None:
        if len(classes) == 1 and classes[0].item() not in (-1, 0, 1):
            raise ValueError(
                f"y_true holds only one class, {classes[0].item()!r}. Say with pos_label= which "
                "class the probabilities are for."
            )
        pos_label = classes[-1] if len(classes) > 1 else 1
    check_two_classes(classes, pos_label)
    if np.shape(p) == (len(y), 2):
        raise ValueError("Pass the positive class's probability alone: predict_proba(X)[:, 1].")
    return y == pos_label, _chances(as_vector(p, len(y), "the list of probabilities"))


def _chances(p: Array) -> Array:
    if p.min() < 0 or p.max() > 1:
        raise ValueError(
            "A probability lies between 0 and 1, and some of these do not. "
            "Pass what predict_proba gives, not scores or percentages."
        )
    return p
