import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid

from lecture_ml import MinimumDistanceClassifier
from tests.problems.draws import draws, parts_of


def test_means_from_a_plot():
    for key, n in draws("means_from_a_plot"):
        means = MinimumDistanceClassifier().fit(n["a"] + n["b"], list("AAABBBB")).centroids_
        assert key == pytest.approx(cdist([n["query"]], means, "sqeuclidean")[0])


def test_class_discriminants():
    for key, n in draws("class_discriminants"):
        squared = cdist([n["query"]], n["means"], "sqeuclidean")[0]
        assert key == pytest.approx((np.dot(n["query"], n["query"]) - squared) / 2)


def test_bisector_of_means():
    for key, n in draws("bisector_of_means"):
        model = MinimumDistanceClassifier().fit(n["zeros"] + n["ones"], [0, 0, 1, 1, 1])
        assert key == pytest.approx([*model.coef_[0], *model.intercept_])


def test_boundaries_after_a_change():
    for _, key, why, n in parts_of("boundaries_after_a_change"):
        (p, q, r), d = n["b"], n["shift"]
        b = [[p, q, r] * d, [p, q, r + d], [p - d, q, r], [p - d, q, r + d]][n["case"]]
        X, y = [[x] for x in n["a"] + b], [0, 0] + [1] * len(b)
        for model, boundary in zip([NearestCentroid(), KNeighborsClassifier(1)], key):
            assert model.fit(X, y).predict([[boundary - 0.01], [boundary + 0.01]]).tolist() == [
                0,
                1,
            ]
        assert why.startswith(("Both", "The mean of class B has changed")) == (
            sum(b) * 3 != (p + q + r) * len(b)
        )
