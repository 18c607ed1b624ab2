"""What chapter 14 says or draws, beyond the numbers that its cells print."""

import numpy as np
import pytest

from tests.chapters.cells import listing

FIVE = np.array([[0.0], [2.0], [3.0], [5.0], [11.0]])


def test_k_means_repeats_the_worked_table_from_whole_numbers():
    centres, labels = listing("14_kmeans", "k_means")(FIVE, np.array([[0], [2]]))
    assert centres.ravel() == pytest.approx([5 / 3, 8]) and labels.tolist() == [0, 0, 0, 1, 1]


@pytest.mark.filterwarnings("error")  # the mean of no examples is NaN, and the loop never ends
def test_k_means_leaves_a_centre_with_no_examples_idle():
    centres, _ = listing("14_kmeans", "k_means")(FIVE, np.array([[0.0], [100.0]]))
    assert centres.ravel() == pytest.approx([FIVE.mean(), 100])
