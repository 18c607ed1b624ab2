"""The lasso as a model."""

from dataclasses import KW_ONLY, dataclass
from itertools import islice

from lecture_ml.core.arguments import check_real, check_whole
from lecture_ml.core.errors import ConvergenceWarning, warn
from lecture_ml.core.snapshots import last
from lecture_ml.core.types import Array
from lecture_ml.regression.base import LinearRegressor
from lecture_ml.regression.lasso import active_set, descent
from lecture_ml.regression.svd import least_squares_by_svd


@dataclass(eq=False)
class Lasso(LinearRegressor):
    """The lasso: linear regression with L1 regularisation. See chapter 22.

    Predict w.x + b, minimising half the mean squared error, plus alpha sum(abs(w)).

    The larger ``alpha``, the more weights are exactly 0. The penalty depends on the features'
    units, so standardise them first. The fit ends when every weight is in balance to within
    ``tol`` times alpha.

    >>> Lasso(alpha=1).fit([[0, 1], [1, 0], [2, 1]], [1, 3, 5]).coef_.round(6)
    array([0.5, 0. ])
    """

    alpha: float = 1.0
    _: KW_ONLY
    max_iter: int = 1000
    tol: float = 1e-6

    _plain = descent
    _what_runs = (
        active_set,
        "``fit`` uses another algorithm, the active-set method, which moves all the non-zero "
        "weights together. It reaches the same minimum, even on features that are nearly copies "
        "of each other, where coordinate descent needs millions of passes.",
    )

    def _weights(self, X: Array, y: Array, means: Array) -> Array:
        check_real("alpha", self.alpha, least=0)
        check_real("tol", self.tol, least=0)
        check_whole("max_iter", self.max_iter)
        if self.alpha == 0:
            self.n_iter_ = 1
            return least_squares_by_svd(X, y, means)[0]
        steps = active_set.lasso_steps(X, y, self.alpha, self.tol)
        self.n_iter_, w = last(enumerate(islice(steps, self.max_iter + 1)))
        if next(steps, None) is not None:
            warn(
                f"The lasso had not settled after {self.max_iter} rounds. "
                "Standardise the features, or raise alpha or max_iter.",
                ConvergenceWarning,
            )
        return w.copy()
