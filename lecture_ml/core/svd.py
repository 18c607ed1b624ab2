"""The singular value decomposition, for the models that are built on it."""

import numpy as np

from lecture_ml.core.types import Array


def thin_svd(X: Array) -> tuple[Array, Array, Array]:
    """Return U, s and V' with X = U diag(s) V', where s has one value for each row or column.

    The decomposition is found by iteration. In a browser, NumPy's iteration can fail to settle on
    a table with dependent columns. The columns in reverse order take it along another path.
    """
    try:
        U, s, Vt = np.linalg.svd(X, full_matrices=False)
    except np.linalg.LinAlgError:
        U, s, Vt = np.linalg.svd(X[:, ::-1], full_matrices=False)
        Vt = Vt[:, ::-1]
    return U, s, Vt
