"""What chapter 2 says or draws, beyond the numbers that its cells print."""

import numpy as np

from lecture_ml import datasets
from lecture_ml.model_selection import train_test_split


def test_the_same_five_tumour_features_lead_in_different_orders():
    tumours, orders = datasets.load_breast_cancer(), set()
    for seed in range(10):
        X, _, y, _ = train_test_split(
            tumours.X[:, :10], tumours.y, test_size=0.5, random_state=seed
        )
        a, b = X[y == "benign"], X[y == "malignant"]
        scores = (a.mean(axis=0) - b.mean(axis=0)) ** 2 / (a.var(axis=0) + b.var(axis=0))
        orders.add(tuple(np.argsort(-scores)[:5]))
    assert len({frozenset(order) for order in orders}) == 1 < len(orders)
