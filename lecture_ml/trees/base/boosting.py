"""What the two gradient boosting models share."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from itertools import islice
from typing import Any, ClassVar, Self

import numpy as np

from lecture_ml.core.arguments import check_real, check_whole, make_rng
from lecture_ml.core.base import Estimator, clone
from lecture_ml.core.errors import ConvergenceWarning, warn
from lecture_ml.core.progress import progress
from lecture_ml.core.types import Array, Data, Seed
from lecture_ml.trees import boosting, fast
from lecture_ml.trees.base.tree import importances
from lecture_ml.trees.boosting import Round
from lecture_ml.trees.impurity import variance
from lecture_ml.trees.losses import Loss
from lecture_ml.trees.nodes import Tree
from lecture_ml.trees.rules import rules_of


@dataclass(eq=False)
class BaseBoosting(Estimator):
    """A model whose score is a constant, plus ``learning_rate`` times the sum of its trees."""

    _plain: ClassVar[Any] = boosting
    _loss: ClassVar[Loss]
    _tree_class: ClassVar[Any]

    _: KW_ONLY
    n_estimators: int = 100
    learning_rate: float = 0.1
    max_depth: int | None = 3
    min_samples_leaf: int = 1
    max_features: int | float | str | None = None
    subsample: float = 1.0
    n_iter_no_change: int | None = None
    validation_fraction: float = 0.1
    tol: float = 1e-4
    random_state: Seed = None

    def fit(self, X: Data, y: Data) -> Self:
        """Add trees until there are ``n_estimators`` rounds, or early stopping says enough."""
        rounds, trees, losses = self._rounds(*self._prepare(X, y)), [], []
        first = next(rounds)
        self._start, self._rate = first.scores[..., :1].copy(), self.learning_rate
        settings = {k: getattr(self, k) for k in ("max_depth", "min_samples_leaf", "max_features")}
        for step in progress(rounds, "Boosting", total=self.n_estimators):
            trees.append([self._tree_class(**settings)._adopt(tree, self) for tree in step.trees])
            losses.append(step.loss)
        self.estimators_, self.train_score_ = np.array(trees, dtype=object), np.array(losses)
        self.n_estimators_ = len(trees)
        if losses[-1] > 2 * first.loss:
            warn(
                f"The training loss rose from {first.loss:.3g} to {losses[-1]:.3g}, because the "
                "steps overshoot. Lower learning_rate.",
                ConvergenceWarning,
            )
        return self

    def steps(self, X: Data, y: Data) -> Iterator[Round]:
        """Yield the first guess, then each round. This model is not changed.

        A step has ``number``, ``trees``, and the training rows' ``scores``, ``residuals`` and
        ``loss``. Rows held out for early stopping are not among them.
        """
        model = clone(self)
        return model._rounds(*model._prepare(X, y))

    @property
    def feature_importances_(self) -> Array:
        """Each feature's share of the residuals' variance that all the trees removed."""
        self._require_fit()
        return importances((model.tree_ for model in self.estimators_.flat), self.n_features_in_)

    def _prepare(self, X: Data, y: Data) -> tuple[Array, Array, Array]:
        """Check the data. Return X, y as the loss wants it, and each row's class (or 0)."""
        raise NotImplementedError

    def _rounds(self, X: Array, y: Array, groups: Array) -> Iterator[Round]:
        """Check the settings, set any rows aside for early stopping, and start boosting."""
        self._check_settings()
        rules, rng = rules_of(self, variance), make_rng(self.random_state)
        held = np.zeros(len(X), dtype=bool)
        if self.n_iter_no_change is not None:
            held = _held_out(groups, self.validation_fraction, rng)
        fit_tree = fast.tree_fitter(np.asfortranarray(X[~held]), rules, rng)
        endless = boosting.rounds(
            y[..., ~held], self._loss, fit_tree, self.learning_rate, self.subsample, rng
        )
        rounds = islice(_refusing_divergence(endless), self.n_estimators + 1)
        if self.n_iter_no_change is None:
            return rounds
        return self._until_no_better(rounds, X[held], y[..., held], self.n_iter_no_change)

    def _until_no_better(
        self, rounds: Iterator[Round], X: Array, y: Array, patience: int
    ) -> Iterator[Round]:
        """Stop when the loss on these rows is no lower than in any of the last few rounds."""
        yield (first := next(rounds))
        F, losses = first.scores[..., :1] + np.zeros(len(X)), list[float]()
        for step in rounds:
            yield step
            F = F + self.learning_rate * _outputs(step.trees, X)
            loss = self._loss(y, F)
            if len(losses) >= patience and loss + self.tol * first.loss >= max(losses[-patience:]):
                return
            losses.append(loss)

    def _staged_scores(self, X: Data) -> Iterator[Array]:
        """Yield the scores after 1, 2, 3, ... rounds, of shape (len(X),) or (K, len(X))."""
        X, F = np.asfortranarray(self._predict_input(X)), self._start
        for models in self.estimators_:
            F = F + self._rate * _outputs(tuple(model.tree_ for model in models), X)
            yield F.copy()

    def _check_settings(self) -> None:
        check_whole("n_estimators", self.n_estimators)
        check_real("learning_rate", self.learning_rate, above=0)
        check_real("subsample", self.subsample, above=0, most=1)
        check_real("validation_fraction", self.validation_fraction, above=0, most=0.99)
        check_real("tol", self.tol, least=0)
        if self.n_iter_no_change is not None:
            check_whole("n_iter_no_change", self.n_iter_no_change)


def _outputs(trees: tuple[Tree, ...], X: Array) -> Array:
    """Return what one round's trees say of each row."""
    said = [tree.value.take(fast.apply(tree, X)) for tree in trees]
    return said[0] if len(said) == 1 else np.array(said)


def _held_out(groups: Array, share: float, rng: np.random.Generator) -> Array:
    """Mark a random share of each class, rounded down so that no class is lost to training."""
    held = np.zeros(len(groups), dtype=bool)
    for group in np.unique(groups):
        rows = np.flatnonzero(groups == group)
        held[rng.permutation(rows)[: int(round(share * len(rows), 9))]] = True
    if not held.any():
        raise ValueError(
            f"A validation_fraction of {share} holds out none of these {len(groups)} rows. Raise "
            "it, or set n_iter_no_change=None to do without early stopping."
        )
    return held


def _refusing_divergence(rounds: Iterator[Round]) -> Iterator[Round]:
    """Steps that are too long overshoot by more each round. Say so before the numbers overflow."""
    for step in rounds:
        if np.abs(step.residuals).max() > 1e151:
            raise ValueError(
                "The residuals grew with every round. Lower learning_rate to 1 or less."
            )
        yield step
