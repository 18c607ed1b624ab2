"""k nearest neighbours: let the closest training examples vote."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from lecture_ml.core.base import Classifier
from lecture_ml.core.search.model import NeighbourModel
from lecture_ml.core.search.plain import distance
from lecture_ml.core.types import Array, Data


def classify(X: Array, y: Array, query: Array, k: int) -> Any:
    """Return the commonest class among the k examples that are nearest to the query."""
    distances = [distance(example, query) for example in X]
    nearest_first = np.argsort(distances, kind="stable")
    votes: Any = Counter(y[nearest_first[:k]])
    return max(votes, key=votes.get)  # the class with the most votes


def vote(voters: Array, n_classes: int) -> tuple[Array, Array]:
    """Count the votes of many queries at once. Return each class's votes, and the winners.

    ``voters`` has a row for each query: the classes of its k neighbours, nearest first.

    >>> vote(np.array([[2, 0, 1, 1, 0]]), n_classes=3)
    (array([[2, 2, 1]]), array([0]))
    """
    each = np.arange(len(voters))
    votes = np.zeros((len(voters), n_classes), dtype=int)
    for voter in voters.T:  # every query's nearest neighbour, then its second nearest, ...
        votes[each, voter] += 1
    support = votes[each[:, None], voters]  # the votes for each voter's class
    return votes, voters[each, support.argmax(axis=1)]  # the first of equals is the nearest


@dataclass(eq=False)
class KNeighborsClassifier(NeighbourModel, Classifier):
    """The k-nearest-neighbours (k-NN) classifier. See chapter 5.

    Predict the commonest class among the ``n_neighbors`` nearest training examples.

    Two rules settle ties. Of two examples at the same distance, the earlier row counts as nearer.
    Of two classes with the same number of votes, the one with the nearest voter wins.

    >>> model = KNeighborsClassifier(n_neighbors=3).fit([[1], [2], [3], [9]], ["a", "a", "b", "b"])
    >>> model.predict([[0], [8]]).tolist()
    ['a', 'b']
    """

    _plain = (distance, classify)

    def fit(self, X: Data, y: Data) -> Self:
        """Store the examples. That is all the learning there is."""
        X, self._codes = self._fit_classes(X, y)
        self._store(X)
        return self

    def predict(self, X: Data) -> Array:
        """Return the winning class for each row of X."""
        winners = np.concatenate([winners for _, winners in self._votes(X)])
        return self.classes_[winners]

    def predict_proba(self, X: Data) -> Array:
        """Return each class's share of the votes, of shape (len(X), number of classes)."""
        return np.concatenate([_shares(votes, winners) for votes, winners in self._votes(X)])

    def _votes(self, X: Data) -> Iterator[tuple[Array, Array]]:
        self._require_fit()
        n_classes = len(self.classes_)
        return (vote(self._codes[rows], n_classes) for rows in self._neighbours(X, n_classes))


def _shares(votes: Array, winners: Array) -> Array:
    """So that argmax names the winner, an earlier class that lost a tie gives up its last bit."""
    shares = votes / votes[0].sum()
    earlier = np.arange(votes.shape[1]) < winners[:, None]
    lost_tie = earlier & (votes == votes.max(axis=1, keepdims=True))
    return np.where(lost_tie, np.nextafter(shares, 0), shares)
