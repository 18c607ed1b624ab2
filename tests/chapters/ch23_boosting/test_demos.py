"""What chapter 23 says of its demos, and of the concrete."""

import numpy as np

from lecture_ml import LinearRegression
from lecture_ml.chapters.ch23_boosting.demos import _errors, _stages
from lecture_ml.datasets import load_concrete
from tests.demos.captions import numbers_of


def test_the_first_stump_takes_the_fall_and_the_twentieth_is_nearly_flat():
    stumps = np.diff(_stages(0.5, 1, 51, 0)[2], axis=0) / 0.5
    assert stumps[0, :180].min() > 0.5 and stumps[0, 220:].max() < -0.5
    assert stumps[20].std() < 0.15 * stumps[0].std()


def test_after_twenty_trees_only_the_training_error_falls():
    read = numbers_of("add_a_tree")
    (_, start), (own, new), (own_later, new_later) = (read(trees=t) for t in (0, 20, 50))
    assert new < start / 2 and own_later < own - 0.02 and abs(new_later - new) < 0.015


def test_a_tenth_of_the_rate_needs_ten_times_the_rounds_for_the_same_depth():
    read = numbers_of("rate_against_rounds")
    lowest, rounds, last = np.transpose([read(rate=rate) for rate in (0.01, 0.1, 1.0)])
    assert np.ptp(lowest) < 0.005 and np.all(last > lowest)
    assert np.all(abs(rounds[:-1] / rounds[1:] - 10) < 2)
    assert all(_errors(rate, 2, 600)[0][-1] < 0.2 for rate in (0.01, 0.1, 1.0))


def test_a_rate_of_one_is_a_little_worse_on_most_samples():
    def lowest(rate, seed):
        return _errors(rate, 2, 60, seed)[1].min()

    assert sum(0 < lowest(1.0, seed) - lowest(0.1, seed) < 0.06 for seed in range(10)) >= 8


def test_the_other_ingredients_largely_give_the_fly_ash_away():
    concrete = load_concrete()
    others, ash = np.delete(concrete.X, [2, 7], axis=1), concrete.column("fly ash")
    assert LinearRegression().fit(others, ash).score(others, ash) > 0.8
