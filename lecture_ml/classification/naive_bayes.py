"""Naive Bayes: Bayes' rule, with the features taken as independent within each class."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lecture_ml.classification.linear import best_classes
from lecture_ml.core.arguments import check_real
from lecture_ml.core.base import Classifier
from lecture_ml.core.gaussians import class_priors
from lecture_ml.core.types import Array, Data


@dataclass(eq=False)
class GaussianNB(Classifier):
    """The Gaussian naive Bayes classifier. See chapter 11.

    Predict the class c with the largest P(c) * product over features j of N(x_j; mean, var).

    Each class has its own mean and variance for each feature: ``theta_`` and ``var_``, of shape
    (K, d). The priors P(c), ``class_prior_``, are the classes' shares of the training rows, unless
    ``priors`` lists them in the sorted order of the classes.

    A bell curve needs a width. So every variance gains ``var_smoothing`` times that feature's
    variance over all the rows. A yes-or-no feature, or one that is constant within some class,
    also gains step^2 / 12, where the step is the least gap between its values. A feature that
    never varies at all says nothing about the class, and is ignored.

    >>> model = GaussianNB(priors=[0.9, 0.1]).fit([[0], [2], [4], [6]], ["a", "a", "b", "b"])
    >>> model.predict_proba([[3]]).round(6)
    array([[0.9, 0.1]])
    """

    priors: Data = None
    var_smoothing: float = 1e-9

    def fit(self, X: Data, y: Data) -> Self:
        """Learn the priors, and each class's means and variances."""
        X, codes = self._fit_classes(X, y)
        check_real("var_smoothing", self.var_smoothing, above=0)
        self.class_prior_ = class_priors(self.priors, np.bincount(codes))
        # Measured from the first example, a constant feature is exactly 0 and has no variance.
        shifted = X - X[0]
        classes = [shifted[codes == c] for c in range(len(self.classes_))]
        self.theta_ = X[0] + np.array([rows.mean(axis=0) for rows in classes])
        self.var_ = np.array([rows.var(axis=0) for rows in classes])
        self.var_ += self.var_smoothing * shifted.var(axis=0) + _steps(shifted, classes) ** 2 / 12
        return self

    def predict_joint_log_proba(self, X: Data) -> Array:
        """Return log P(c) + log p(x | c), of shape (len(X), K)."""
        X = self._predict_input(X)
        used = np.all(self.var_ > 0, axis=0)
        X, joint = X[:, used], np.empty((len(X), len(self.classes_)))
        for c, (mean, var) in enumerate(zip(self.theta_[:, used], self.var_[:, used])):
            joint[:, c] = -0.5 * np.sum((X - mean) ** 2 / var + np.log(2 * np.pi * var), axis=1)
        with np.errstate(divide="ignore"):  # a prior of 0 rules its class out: log 0 = -inf
            return joint + np.log(self.class_prior_)

    def predict_proba(self, X: Data) -> Array:
        """Return the posteriors P(c | x), of shape (len(X), K)."""
        joint = self.predict_joint_log_proba(X)
        # Only ratios matter. Dividing by the largest first keeps them all from rounding to 0.
        ratios = np.exp(joint - joint.max(axis=1, keepdims=True))
        return ratios / ratios.sum(axis=1, keepdims=True)

    def predict(self, X: Data) -> Array:
        """Return the most probable class for each row of X. A tie goes to the earlier class."""
        return best_classes(self.predict_joint_log_proba, self._predict_input(X), self.classes_)


def _steps(X: Array, classes: list[Array]) -> Array:
    """Return the least gap between the values of each feature that is no bell; 0 for the others.

    A 0/1 column that is nearly always 0 in a class gets a bell like a needle, and a single 1 then
    outvotes all the other features. So we let each value stand for the whole step around it, as
    "20 years old" stands for a whole year. Values spread evenly over a step have a variance of
    step^2 / 12. That is in the feature's own units, so the choice of units changes nothing.
    """
    two_valued = np.all((X.min(axis=0) == X) | (X.max(axis=0) == X), axis=0)
    constant_in_a_class = np.any([np.all(rows == rows[0], axis=0) for rows in classes], axis=0)
    steps = np.zeros(X.shape[1])
    for j in np.flatnonzero(two_valued | constant_in_a_class):
        gaps = np.diff(np.unique(X[:, j]))
        steps[j] = gaps.min() if len(gaps) else 0
    return steps
