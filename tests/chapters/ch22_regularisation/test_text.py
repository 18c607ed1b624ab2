"""What chapter 22 says or draws, beyond the numbers that its cells print."""

import numpy as np

from lecture_ml import KNeighborsRegressor, StandardScaler, make_pipeline, plots
from lecture_ml.datasets import load_penguins
from lecture_ml.metrics import root_mean_squared_error as rmse
from lecture_ml.model_selection import train_test_split
from lecture_ml.plots.penalties import channel_weights


def test_more_penguins_help_many_neighbours_and_hardly_help_one():
    penguins = load_penguins()
    X, y = penguins.X[:, :3], penguins.column("body mass")

    def error(k, n, seed):
        A, B, a, b = train_test_split(X, y, train_size=n, test_size=80, random_state=seed)
        model = make_pipeline(StandardScaler(), KNeighborsRegressor(k))
        return rmse(b, model.fit(A, a).predict(B))

    one, many = (
        np.mean([error(k, 240, seed) / error(k, 60, seed) for seed in range(10)]) for k in (1, 21)
    )
    assert many < 0.9 < one


def test_a_tiny_weight_gets_a_dot_and_a_zero_gets_none():
    ax = plots.panels()
    channel_weights(ax, np.array([150, 0, 0.01]), "lasso")
    _, dots = ax.collections
    assert list(dots.get_offsets()[:, 0]) == [1, 3]
