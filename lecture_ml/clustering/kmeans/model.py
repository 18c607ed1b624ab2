"""k-means as a model: its settings, restarts and predictions."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Self

from lecture_ml.clustering.kmeans import fast, lloyd, plain
from lecture_ml.clustering.kmeans.online import online_steps
from lecture_ml.clustering.kmeans.starts import STARTS, given_start, require_distinct
from lecture_ml.clustering.kmeans.step import Step
from lecture_ml.core.arguments import check_choice, check_real, check_whole, make_rng
from lecture_ml.core.base import Clusterer
from lecture_ml.core.checks import as_matrix
from lecture_ml.core.errors import ConvergenceWarning, warn
from lecture_ml.core.progress import progress
from lecture_ml.core.snapshots import frozen, last
from lecture_ml.core.types import Array, Data, Seed


@dataclass(eq=False)
class KMeans(Clusterer):
    """k-means clustering. See chapter 14.

    Look for the k centres with the smallest SSE = sum over i of ‖x_i - centre of x_i‖^2.

    ``init`` is "k-means++", "random" (k of the examples) or a table of centres, of shape (k, d).
    The answer depends on the start, so the best of ``n_init`` runs is kept; "auto" means ten
    random starts, or one of any other kind. ``algorithm`` is "lloyd", which assigns all the
    examples before it moves the centres, or "online", which takes one example at a time.

    A run ends when no example changes cluster, or when the centres' squared moves add up to no
    more than ``tol`` times the features' mean variance. With ``tol=0``, the centres end exactly
    on their clusters' means. An example midway between two centres goes to the earlier one.

    Fitting sets ``cluster_centers_`` (k, d), ``labels_`` (n,), ``inertia_`` (SSE) and ``n_iter_``.

    >>> model = KMeans(2, init=[[0], [2]]).fit([[0], [2], [3], [5], [11]])
    >>> model.cluster_centers_.round(2).tolist(), model.labels_.tolist()
    ([[1.67], [8.0]], [0, 0, 0, 1, 1])
    """

    _plain = plain
    _what_runs = (
        lloyd,
        "``fit`` runs the same loop, with faster code for each of its two steps. It also reports "
        "every step for the demos, and it gives an example to any cluster that becomes empty.",
    )

    n_clusters: int = 8
    init: Data = "k-means++"
    n_init: int | str = "auto"
    max_iter: int = 300
    tol: float = 1e-4
    random_state: Seed = None
    algorithm: str = "lloyd"

    def fit(self, X: Data, y: Data = None) -> Self:
        """Run k-means from each start, and keep the run that ends with the smallest SSE."""
        runs = self._runs(self._fit_input(X), each_example=False)
        ends = (last(progress(run(), "k-means")) for run in progress(runs, "Starts"))
        best = min(ends, key=lambda step: step.sse)
        if not best.converged:
            message = (
                f"k-means was still moving its centres after max_iter={self.max_iter} rounds. "
                "Raise max_iter, or raise tol to accept a rougher answer."
            )
            warn(message, ConvergenceWarning)
        self.cluster_centers_, self.labels_ = best.centres.copy(), best.labels.copy()
        self.inertia_, self.n_iter_ = best.sse, best.iteration
        return self

    def predict(self, X: Data) -> Array:
        """Return the number of the centre nearest to each row of X."""
        X = self._predict_input(X)
        return fast.Assigner(X)(X, self.cluster_centers_)

    def steps(self, X: Data) -> Iterator[Step]:
        """Yield each assignment and move of the run that ``fit`` keeps. The model is unchanged."""
        runs = self._runs(as_matrix(X), each_example=True)
        return (runs[0] if len(runs) == 1 else min(runs, key=lambda run: last(run()).sse))()

    def _runs(self, X: Array, each_example: bool) -> list[Callable[[], Iterator[Step]]]:
        """Return a run for each start. Calling a run again replays the same steps."""
        self._check_settings()
        k, rng = self.n_clusters, make_rng(self.random_state)
        X = frozen(X.T).T  # stored feature by feature, which is how the arithmetic reads it
        require_distinct(X, k)
        if isinstance(self.init, str):
            n_init = (10 if self.init == "random" else 1) if self.n_init == "auto" else self.n_init
            starts = [STARTS[self.init](X, k, rng) for _ in range(int(n_init))]
        else:
            starts = [given_start(self.init, k, X.shape[1])]
        small_move = self.tol * X.var(axis=0).mean()
        if self.algorithm == "lloyd":
            return [
                partial(fast.batch_steps, X, start, self.max_iter, small_move) for start in starts
            ]
        return [
            partial(online_steps, X, start, self.max_iter, small_move, seed, each_example)
            for start, seed in zip(starts, rng.integers(2**63, size=len(starts)).tolist())
        ]

    def _check_settings(self) -> None:
        check_whole("n_clusters", self.n_clusters)
        check_whole("max_iter", self.max_iter)
        check_real("tol", self.tol, least=0)
        check_choice("algorithm", self.algorithm, ("lloyd", "online"))
        if self.n_init != "auto":
            check_whole("n_init", self.n_init)
        if isinstance(self.init, str):
            check_choice("init", self.init, STARTS)
