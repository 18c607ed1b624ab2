"""What chapter 17 says or draws, beyond the numbers that its cells print."""

import numpy as np

import lecture_ml as ml
from lecture_ml import plots
from lecture_ml.plots.partitions import awkward_shapes
from tests.chapters.cells import listing

FIVE = np.array([[0.0], [2.0], [3.0], [5.0], [11.0]])


def test_em_carries_on_the_round_that_was_worked_by_hand():
    _, means, Sigmas = listing("17_mixtures", "em")(FIVE, [[2], [8]], 3)
    third = list(ml.GaussianMixture(2, means_init=[[2], [8]]).steps(FIVE))[6]
    assert np.allclose(means, third.means) and np.allclose(Sigmas, third.covariances)


def test_the_opening_figure_does_not_depend_on_the_seed():
    (_, bands), (_, unequal) = awkward_shapes(plots.panels(2))
    narrow = np.linalg.norm(unequal - [7, 0], axis=1) < 1.7
    for X, group in (bands, bands[:, 1] > 0), (unequal, narrow):
        for seed in range(10):
            errors = []
            for Method in ml.KMeans, ml.GaussianMixture:
                wrong = np.sum(Method(2, n_init=3, random_state=seed).fit_predict(X) != group)
                errors.append(min(wrong, len(X) - wrong))
            assert errors[1] <= 3 and errors[0] >= 8
