"""DBSCAN as a model: its settings, and what it keeps."""

from dataclasses import dataclass
from typing import Self

from lecture_ml.clustering.dbscan import fast, spreading
from lecture_ml.core.arguments import check_real, check_whole
from lecture_ml.core.base import Clusterer
from lecture_ml.core.types import Data


@dataclass(eq=False)
class DBSCAN(Clusterer):
    """DBSCAN: density-based clustering with noise. See chapter 15.

    Join the core points that are neighbours, then attach the points on their borders.

    Two points are neighbours if they are at most ``eps`` apart. A *core* point has at least
    ``min_samples`` neighbours, counting itself. Any other point is a *border* point if it has a
    core neighbour, and *noise* if not. Clusters are numbered in the order of their first core
    points, and a point on the border of two goes to the lower number.

    A distance that rounding has pushed a hair past ``eps`` still counts: 0.3 and 0.4 are
    neighbours at ``eps=0.1``, just as 3 and 4 are at ``eps=1``. (scikit-learn parts the first two.)

    Fitting sets ``labels_`` (n,), with -1 for noise, and ``core_sample_indices_``.

    >>> model = DBSCAN(eps=1, min_samples=3).fit([[0], [1], [2], [9]])
    >>> model.labels_.tolist(), model.core_sample_indices_.tolist()
    ([0, 0, 0, -1], [1])
    """

    _plain = spreading
    _what_runs = (
        fast,
        "``fit`` finds the same clusters faster. It sorts the points into boxes, and does not "
        "measure between boxes that are far apart. It also counts a distance that only rounding "
        "has pushed past eps.",
    )

    eps: float = 0.5
    min_samples: int = 5

    def fit(self, X: Data, y: Data = None) -> Self:
        """Sort the rows of X into clusters and noise."""
        X = self._fit_input(X)
        check_real("eps", self.eps, above=0)
        check_whole("min_samples", self.min_samples)
        self.labels_, self.core_sample_indices_ = fast.dbscan(X, self.eps, self.min_samples)
        return self
