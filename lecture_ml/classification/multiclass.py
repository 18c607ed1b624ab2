"""Two ways to sort many classes with a classifier that knows only two."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from lecture_ml.classification.fisher import FisherDiscriminant
from lecture_ml.classification.linear import best_classes
from lecture_ml.core.base import Classifier, clone
from lecture_ml.core.progress import progress
from lecture_ml.core.types import Array, Data
from lecture_ml.metrics import balanced_accuracy_score


@dataclass(eq=False)
class OneVsRestClassifier(Classifier):
    """One-vs-rest classification, also called one-vs-all. See chapter 4.

    Fit a copy of ``estimator`` for each class against the rest; the most confident copy wins.

    The copies are in ``estimators_``. Two classes need only one.

    >>> X, y = [[0, 0], [1, 0], [9, 0], [8, 1], [4, 9], [5, 8]], list("aabbcc")
    >>> OneVsRestClassifier(FisherDiscriminant()).fit(X, y).predict([[5, 7]]).tolist()
    ['c']
    """

    estimator: Any

    def fit(self, X: Data, y: Data) -> Self:
        """Fit one yes-or-no classifier for each class."""
        X, codes = self._fit_classes(X, y)
        asked = [1] if len(self.classes_) == 2 else range(len(self.classes_))
        self.estimators_ = [
            _yes_or_no(self.estimator, X, codes == c) for c in progress(asked, "Classes")
        ]
        return self

    def decision_function(self, X: Data) -> Array:
        """Return each copy's confidence, positive for yes: (n, K), or (n,) for two classes."""
        X = self._predict_input(X)
        scores = np.column_stack([_confidence(model, X) for model in self.estimators_])
        return scores[:, 0] if len(self.classes_) == 2 else scores

    def predict(self, X: Data) -> Array:
        """Return the class whose copy is most confident."""
        return best_classes(self.decision_function, self._predict_input(X), self.classes_)

    @property
    def predict_proba(self) -> Callable[[Data], Array]:
        """``predict_proba(X)`` scales the copies' probabilities of yes to add up to 1: (n, K)."""
        if not hasattr(self.estimator, "predict_proba"):
            raise AttributeError(
                f"There is no predict_proba, because {type(self.estimator).__name__} has none. "
                "Use decision_function."
            )
        return self._shares

    def _shares(self, X: Data) -> Array:
        X = self._predict_input(X)
        if len(self.classes_) == 2:
            return self.estimators_[0].predict_proba(X)
        yes = np.column_stack([model.predict_proba(X)[:, 1] for model in self.estimators_])
        yes[~yes.any(axis=1)] = 1  # where every copy says no, the classes are equally likely
        return yes / yes.sum(axis=1, keepdims=True)


@dataclass(eq=False)
class PiecewiseLinearClassifier(Classifier):
    """A piecewise linear classifier. See chapter 4.

    Peel the classes off one at a time, with K - 1 lines.

    Each round fits a line for every remaining class against the others, keeps the line with the
    highest balanced training accuracy, and sets that class aside. ``order_`` lists the classes as
    they left, and ``estimators_`` the lines. This suits only classes that can be peeled off so.
    The lines are Fisher's, unless ``estimator`` is another classifier.

    >>> X, y = [[0], [1], [4], [5], [8], [9]], list("bbaacc")
    >>> PiecewiseLinearClassifier().fit(X, y).predict([[0.5], [4.5], [8.5]]).tolist()
    ['b', 'a', 'c']
    """

    estimator: Any = None

    def fit(self, X: Data, y: Data) -> Self:
        """Find the order and the lines."""
        X, codes = self._fit_classes(X, y)
        remaining, order, lines = list(range(len(self.classes_))), [], []
        estimator = FisherDiscriminant() if self.estimator is None else self.estimator
        for _ in progress(range(len(remaining) - 1), "Lines"):
            tried = {c: _yes_or_no(estimator, X, codes == c) for c in remaining}
            merit = {
                c: balanced_accuracy_score(codes == c, line.predict(X) == 1)
                for c, line in tried.items()
            }
            best = max(merit, key=merit.__getitem__)
            order.append(best)
            lines.append(tried[best])
            remaining.remove(best)
            X, codes = X[codes != best], codes[codes != best]
        self.order_, self.estimators_ = self.classes_[order + remaining], lines
        return self

    def predict(self, X: Data) -> Array:
        """Return the first class whose line says yes, or the last class if none does."""
        X = self._predict_input(X)
        says_yes = [line.predict(X) == 1 for line in self.estimators_] + [np.ones(len(X), bool)]
        return self.order_[np.argmax(says_yes, axis=0)]


def _yes_or_no(estimator: Any, X: Array, is_member: Array) -> Any:
    if not (hasattr(estimator, "fit") and hasattr(estimator, "predict")):
        raise TypeError(
            f"estimator must be a classifier, such as FisherDiscriminant(), not {estimator!r}."
        )
    return clone(estimator).fit(X, is_member.astype(int))


def _confidence(model: Any, X: Array) -> Array:
    if hasattr(model, "decision_function"):
        return model.decision_function(X)
    if hasattr(model, "predict_proba"):
        return model.predict_proba(X)[:, 1] - 0.5
    raise TypeError(
        f"One-vs-rest compares confidences, but {type(model).__name__} has neither "
        "decision_function nor predict_proba. Choose another estimator."
    )
