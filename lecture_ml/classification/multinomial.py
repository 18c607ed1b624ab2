"""Naive Bayes for counts, such as the number of times that each word occurs in a text."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from lecture_ml.classification.linear import winners
from lecture_ml.core.arguments import check_choice, check_real
from lecture_ml.core.base import Classifier
from lecture_ml.core.blocks import blocks
from lecture_ml.core.gaussians import class_priors
from lecture_ml.core.types import Array, Data


@dataclass(eq=False, kw_only=True)
class MultinomialNB(Classifier):
    """The multinomial naive Bayes classifier, for counts of words. See chapter 27.

    Predict the class c with the largest log P(c) + sum over words j of x_j log P(j | c).

    P(j | c) = (N_cj + alpha) / (N_c + alpha d), where N_cj, in ``feature_count_``, counts word j
    in the training rows of class c, N_c counts all their words, and d is the number of columns.
    Its logarithm is ``feature_log_prob_``, of shape (K, d). ``alpha`` must be above 0, so that no
    single word can rule a class out.

    The priors P(c) are the classes' shares of the training rows. ``fit_prior=False`` makes them
    equal, and ``class_prior`` lists them in the sorted order of the classes.

    >>> model = MultinomialNB().fit([[3, 0], [0, 3]], ["ham", "spam"])
    >>> model.predict_proba([[0, 1]]).round(6)
    array([[0.2, 0.8]])
    """

    alpha: float = 1.0
    fit_prior: bool = True
    class_prior: Data = None

    def fit(self, X: Data, y: Data) -> Self:
        """Add up each class's counts, and turn them into probabilities."""
        X, codes = self._fit_classes(X, y)
        check_real("alpha", self.alpha, above=0)
        class_count = np.bincount(codes)
        with np.errstate(divide="ignore"):  # a prior of 0 rules its class out: log 0 = -inf
            log_priors = np.log(self._priors(class_count))
        counts = np.zeros((len(self.classes_), X.shape[1]))
        for rows in _checked_blocks(X):
            in_class = codes[rows] == np.arange(len(self.classes_))[:, None]
            counts += in_class @ X[rows]
        smoothed = counts + self.alpha
        self.class_count_, self.class_log_prior_ = class_count.astype(float), log_priors
        self.feature_count_ = counts
        self.feature_log_prob_ = np.log(smoothed) - np.log(smoothed.sum(axis=1, keepdims=True))
        return self

    def predict_joint_log_proba(self, X: Data) -> Array:
        """Return log P(c) + log P(the row's words | c), of shape (len(X), K)."""
        X = self._predict_input(X)
        words = [X[rows] @ self.feature_log_prob_.T for rows in _checked_blocks(X)]
        return np.concatenate(words) + self.class_log_prior_

    def predict_log_proba(self, X: Data) -> Array:
        """Return the logarithms of the posteriors, which do not round to 0 for a long text."""
        joint = self.predict_joint_log_proba(X)
        return joint - np.logaddexp.reduce(joint, axis=1, keepdims=True)

    def predict_proba(self, X: Data) -> Array:
        """Return the posteriors P(c | x), of shape (len(X), K)."""
        return np.exp(self.predict_log_proba(X))

    def predict(self, X: Data) -> Array:
        """Return the most probable class for each row of X. A tie goes to the earlier class."""
        best = winners(self.predict_joint_log_proba(X))
        return self.classes_[best]

    def _priors(self, class_count: Array) -> Array:
        check_choice("fit_prior", self.fit_prior, (True, False))
        counts = class_count if self.fit_prior else np.ones(len(class_count))
        return class_priors(self.class_prior, counts, "class_prior")

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.positive_only = True
        tags.classifier_tags.poor_score = True  # on the checks' tables, which are not counts
        return tags


def _checked_blocks(X: Array) -> Iterator[slice]:
    """Yield a few rows at a time, so that checking and using them reads a large table only once."""
    for rows in blocks(len(X), X.shape[1]):
        if X[rows].min() < 0:
            row, column = np.argwhere(X < 0)[0]
            raise ValueError(
                f"Negative values in data: X holds {X[row, column]:g} in row {row}, column "
                f"{column} (counting from 0), but MultinomialNB needs counts. Do not standardise "
                "the counts first. For measurements, use GaussianNB."
            )
        yield rows
