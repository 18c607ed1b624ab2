import numpy as np
import pytest

from lecture_ml.core.svd import thin_svd


def test_a_decomposition_that_does_not_settle_is_found_another_way(monkeypatch):
    X, svd = np.random.default_rng(0).normal(size=(6, 3)), np.linalg.svd

    def failing_on_X(table, **options):
        if np.array_equal(table, X):
            raise np.linalg.LinAlgError("SVD did not converge")
        return svd(table, **options)

    monkeypatch.setattr(np.linalg, "svd", failing_on_X)
    U, s, Vt = thin_svd(X)
    assert (U * s) @ Vt == pytest.approx(X) and s == pytest.approx(svd(X)[1])
