import numpy as np
import pytest
from sklearn.decomposition import PCA

from tests.problems.draws import draws, parts_of


def test_score_and_rebuild():
    for key, n in draws("score_and_rebuild"):
        pca = PCA(1).fit(n["centre"] + np.outer([-1, 0, 1], n["u"]))
        score = pca.transform([n["example"]])
        sign = pca.components_[0] @ n["u"]
        assert key == pytest.approx([sign * score.item(), *pca.inverse_transform(score)[0]])


def test_component_variances():
    for key, n in draws("component_variances"):
        (p, q), c = n["variances"], n["covariance"]
        values, vectors = np.linalg.eigh([[p, c], [c, q]])
        assert key == pytest.approx(values[::-1])
        assert vectors[:, 0] @ n["v"] == pytest.approx(0, abs=1e-9)


def test_components_to_keep():
    for key, n in draws("components_to_keep"):
        half = np.diag(np.sqrt(n["variances"]))
        pca = PCA(n["percent"] / 100).fit(np.vstack([half, -half]))
        assert key == pytest.approx([pca.n_components_, pca.explained_variance_ratio_.sum()])


def test_component_after_a_change():
    for _, (variance, feature), _, n in parts_of("component_after_a_change"):
        X, j = (2.0 * np.indices((2, 2, 2)).reshape(3, -1).T - 1) * n["spreads"], n["changed"] - 1
        if n["case"] == 2:
            X = np.c_[X, X[:, j]]
        else:
            X[:, j] = X[:, j] + 100 * n["c"] if n["case"] else X[:, j] * n["c"]
        variances, directions = np.linalg.eigh(np.cov(X.T, bias=True))
        assert variance == pytest.approx(variances[-1])
        assert feature == abs(directions[:3, -1]).argmax() + 1
