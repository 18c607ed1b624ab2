"""Test a model on rows that it has not seen, and choose its settings that way."""

from lecture_ml.core.signatures import explain_unknown_arguments
from lecture_ml.model_selection.forward import TimeSeriesSplit
from lecture_ml.model_selection.groups import GroupKFold
from lecture_ml.model_selection.holdout import train_test_split
from lecture_ml.model_selection.search import GridSearchCV
from lecture_ml.model_selection.splitters import (
    Bootstrap,
    KFold,
    LeaveOneOut,
    ShuffleSplit,
    StratifiedKFold,
)
from lecture_ml.model_selection.validation import cross_val_predict, cross_val_score

__all__ = [
    "Bootstrap",
    "GridSearchCV",
    "GroupKFold",
    "KFold",
    "LeaveOneOut",
    "ShuffleSplit",
    "StratifiedKFold",
    "TimeSeriesSplit",
    "cross_val_predict",
    "cross_val_score",
    "train_test_split",
]

explain_unknown_arguments(__name__)
