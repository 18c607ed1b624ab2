"""The multi-layer perceptron: a neural network, trained by walking downhill on its loss."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Self

import numpy as np

from lecture_ml.classification.network import (
    ACTIVATIONS,
    Network,
    adam,
    layers,
    random_network,
    training,
)
from lecture_ml.core.arguments import check_choice, check_real, check_whole, make_rng
from lecture_ml.core.base import Classifier, clone
from lecture_ml.core.checks import as_matrix
from lecture_ml.core.errors import ConvergenceWarning, warn
from lecture_ml.core.progress import progress
from lecture_ml.core.snapshots import frozen
from lecture_ml.core.types import Array, Data, Seed

MOST_WEIGHTS = 20_000_000  # training keeps about eight numbers for each
_SCALE = "Put the features on one scale with make_pipeline(StandardScaler(), MLPClassifier(...))"


@dataclass(frozen=True, eq=False)
class Epoch:
    """The network after ``number`` passes through the data. Epoch 0 is the random start."""

    number: int
    loss: float  # the mean over the epoch's batches
    network: Network
    classes: Array
    settled: bool  # whether the loss has stopped falling

    def predict(self, X: Data) -> Array:
        """Return the most probable class for each row of X."""
        return self.classes[self.predict_proba(X).argmax(axis=1)]

    def predict_proba(self, X: Data) -> Array:
        """Return each class's probability, of shape (len(X), K)."""
        X, d = as_matrix(X), len(self.network.coefs[0])
        if X.shape[1] != d:
            raise ValueError(f"X has {X.shape[1]} features, but this network was trained on {d}.")
        return np.exp(self.network.log_probabilities(X))


@dataclass(eq=False)
class MLPClassifier(Classifier):
    """A neural network (multilayer perceptron) for classification. See chapter 12.

    A network with a hidden layer for each number in ``hidden_layer_sizes``; () gives none.

    Each epoch shuffles the examples and takes one Adam step for each batch ("auto" means 200
    examples). Training ends after ``max_iter`` epochs, or once the loss has failed to fall by
    ``tol`` for more than ``n_iter_no_change`` epochs running. ``activation`` is "relu", "tanh",
    "logistic" or "identity", and ``alpha`` penalises large weights. Scale the features first.

    After ``fit``, ``coefs_`` and ``intercepts_`` hold each layer's W and b, ``network_`` does the
    arithmetic with them, and ``loss_curve_`` has the loss in each of the ``n_iter_`` epochs.

    >>> corners = [[0, 0], [0, 1], [1, 0], [1, 1]]
    >>> model = MLPClassifier((8,), "tanh", learning_rate_init=0.1, random_state=0)
    >>> model.fit(corners, ["same", "differ", "differ", "same"]).predict(corners).tolist()
    ['same', 'differ', 'differ', 'same']
    """

    _plain = layers, training, adam

    hidden_layer_sizes: Sequence[int] | int = (100,)
    activation: str = "relu"
    alpha: float = 1e-4
    batch_size: int | str = "auto"
    learning_rate_init: float = 1e-3
    max_iter: int = 200
    tol: float = 1e-4
    n_iter_no_change: int = 10
    random_state: Seed = None

    def fit(self, X: Data, y: Data) -> Self:
        """Train the network from a random start."""
        X, codes = self._fit_classes(X, y)
        self._check_settings()
        losses: list[float] = []
        for epoch in progress(self._train(X, codes), "Epochs", total=self.max_iter + 1):
            losses.append(epoch.loss)
        self._final, self.network_ = epoch, epoch.network
        self.coefs_, self.intercepts_ = list(epoch.network.coefs), list(epoch.network.intercepts)
        self.loss_curve_, self.loss_, self.n_iter_ = losses[1:], epoch.loss, epoch.number
        _warn_if_unfinished(epoch, codes)
        return self

    def steps(self, X: Data, y: Data) -> Iterator[Epoch]:
        """Yield the random start, then the network after each epoch. This model is not changed."""
        model = clone(self)
        X, codes = model._fit_classes(X, y)
        model._check_settings()
        return model._train(X.copy(), codes)

    def predict(self, X: Data) -> Array:
        """Return the most probable class for each row of X."""
        X = self._predict_input(X)
        return self._final.predict(X)

    def predict_proba(self, X: Data) -> Array:
        """Return each class's probability, of shape (len(X), K)."""
        X = self._predict_input(X)
        return self._final.predict_proba(X)

    def _train(self, X: Array, y: Array) -> Iterator[Epoch]:
        rng = make_rng(self.random_state)
        network = random_network(self._sizes(), self.activation, rng)
        yield self._snapshot(0, network.loss(X, y, self.alpha), network, settled=False)
        size = 200 if self.batch_size == "auto" else int(self.batch_size)
        losses = training.train(network, X, y, self.learning_rate_init, size, self.alpha, rng)
        epochs = training.until_settled(_refusing_overflow(losses), self.tol, self.n_iter_no_change)
        for number, (loss, settled) in enumerate(islice(epochs, self.max_iter), start=1):
            yield self._snapshot(number, loss, network, settled)

    def _snapshot(self, number: int, loss: float, network: Network, settled: bool) -> Epoch:
        W, b = tuple(map(frozen, network.coefs)), tuple(map(frozen, network.intercepts))
        return Epoch(number, loss, Network(W, b, self.activation), frozen(self.classes_), settled)

    def _sizes(self) -> list[int]:
        """The width of every layer, from the features to the scores."""
        hidden, K = np.array(self.hidden_layer_sizes, dtype=object, ndmin=1), len(self.classes_)
        return [self.n_features_in_, *hidden.tolist(), 1 if K == 2 else K]

    def _check_settings(self) -> None:
        for size in self._sizes():
            check_whole("Each of hidden_layer_sizes", size)
        if (n_weights := sum(int(a) * int(b) for a, b in pairwise(self._sizes()))) > MOST_WEIGHTS:
            raise ValueError(
                f"This network would have {n_weights:,} weights, and the limit is "
                f"{MOST_WEIGHTS:,}. Choose smaller hidden_layer_sizes, or fewer features."
            )
        check_choice("activation", self.activation, ACTIVATIONS)
        check_real("alpha", self.alpha, least=0)
        if self.batch_size != "auto":
            check_whole("batch_size, if it is not 'auto',", self.batch_size)
        check_real("learning_rate_init", self.learning_rate_init, above=0)
        check_whole("max_iter", self.max_iter)
        check_real("tol", self.tol, least=0)
        check_whole("n_iter_no_change", self.n_iter_no_change)


def _refusing_overflow(losses: Iterator[float]) -> Iterator[float]:
    while True:
        try:
            with np.errstate(over="raise", invalid="raise"):
                loss = next(losses)
        except FloatingPointError:
            raise ValueError(
                f"The numbers grew too large to compute with. {_SCALE}, "
                "or lower learning_rate_init."
            ) from None
        yield loss


def _warn_if_unfinished(epoch: Epoch, y: Array) -> None:
    shares = np.bincount(y) / len(y)
    guessing = -shares @ np.log(shares)  # the loss of a model that ignores the features
    if not epoch.settled:
        message = (
            f"Training reached max_iter = {epoch.number} epochs before the loss had settled. "
            f"{_SCALE}, or raise max_iter or learning_rate_init."
        )
    elif epoch.loss > 0.99 * guessing:
        message = (
            f"The loss settled at {epoch.loss:.3g}, about as bad as guessing, or worse. "
            f"{_SCALE}, or try more hidden neurons or another learning_rate_init."
        )
    else:
        return
    warn(message, ConvergenceWarning)
