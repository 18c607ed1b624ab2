"""What chapter 17 says or draws, beyond the numbers that its cells print."""

import numpy as np

import lecture_ml as ml
from tests.chapters.cells import listing

FIVE = np.array([[0.0], [2.0], [3.0], [5.0], [11.0]])


def test_em_carries_on_the_round_that_was_worked_by_hand():
    _, means, Sigmas = listing("17_mixtures", "em")(FIVE, [[2], [8]], 3)
    third = list(ml.GaussianMixture(2, means_init=[[2], [8]]).steps(FIVE))[6]
    assert np.allclose(means, third.means) and np.allclose(Sigmas, third.covariances)
