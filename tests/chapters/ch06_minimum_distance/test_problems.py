import numpy as np
import pytest
from scipy.spatial.distance import cdist

from lecture_ml import MinimumDistanceClassifier, problems


def draws(name):
    return [(draw.key, draw.numbers) for draw in map(problems.get(name).draw, range(30))]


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
