"""The baseline for a classifier: ignore the features."""

from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

import numpy as np

from lecture_ml.core.arguments import check_choice
from lecture_ml.core.base import Classifier
from lecture_ml.core.types import Array, Data
from lecture_ml.preprocessing.imputing import TakesGaps


@dataclass(eq=False)
class DummyClassifier(TakesGaps, Classifier):
    """A baseline classifier that ignores the features. See chapter 20.

    Always predict the commonest class. A model that cannot beat this has learned nothing.

    ``class_prior_`` holds each class's share of the training rows. With ``strategy="prior"`` those
    shares are the predicted probabilities; with ``"most_frequent"`` the commonest class gets 1.

    >>> DummyClassifier().fit([[1], [2], [3]], ["a", "b", "b"]).predict([[1]]).tolist()
    ['b']
    """

    _: KW_ONLY
    strategy: str = "prior"

    def fit(self, X: Data, y: Data) -> Self:
        """Count the classes."""
        X, codes = self._fit_classes(X, y)
        check_choice("strategy", self.strategy, ("prior", "most_frequent"))
        self.class_prior_ = np.bincount(codes) / len(codes)
        return self

    def predict(self, X: Data) -> Array:
        """Return the commonest class, once for each row of X."""
        n = len(self._predict_input(X))
        return self.classes_[np.full(n, self.class_prior_.argmax())]

    def predict_proba(self, X: Data) -> Array:
        """Return the same probabilities for each row of X, in shape (n, K)."""
        n = len(self._predict_input(X))
        if self.strategy == "prior":
            return np.tile(self.class_prior_, (n, 1))
        return (self.predict(X)[:, None] == self.classes_).astype(float)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = True
        return tags
