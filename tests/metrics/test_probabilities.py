import numpy as np
import pandas as pd
import pytest
import sklearn.calibration
import sklearn.metrics

from lecture_ml import metrics


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("k", [2, 4])
@pytest.mark.parametrize("name", ["log_loss", "brier_score_loss"])
def test_losses_agree_with_scikit_learn(name, k, seed):
    rng = np.random.default_rng(seed)
    y, P = np.arange(40) % k, rng.dirichlet(np.ones(k), 40)
    P[:2] = np.eye(k)[0]  # sure and right, then sure and wrong
    ours, theirs = getattr(metrics, name), getattr(sklearn.metrics, name)
    assert ours(y, P) == pytest.approx(theirs(y, P))
    if k == 2:
        assert ours(np.array(["no", "yes"])[y], P[:, 1]) == pytest.approx(theirs(y, P[:, 1]))


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("strategy", ["uniform", "quantile"])
def test_calibration_agrees_with_scikit_learn(strategy, seed):
    rng = np.random.default_rng(seed)
    p = (rng.random(60) ** 3).round(1)  # ties, values on the edges, and empty bins
    y, options = rng.random(60) < p, {"n_bins": 10, "strategy": strategy}
    theirs = sklearn.calibration.calibration_curve(y, p, **options)
    np.testing.assert_allclose(metrics.calibration_curve(y, p, **options), theirs)


def test_a_test_set_that_lacks_a_class():
    assert metrics.brier_score_loss([0, 0], [0.1, 0.3]) == pytest.approx(0.05)
    assert metrics.log_loss(["a"], [[0.5, 0.5]], labels=["a", "b"]) == pytest.approx(np.log(2))
    with pytest.raises(ValueError, match="labels=model.classes_"):
        metrics.log_loss(["a"], [[0.5, 0.5]])
    with pytest.raises(ValueError, match="pos_label"):
        metrics.brier_score_loss(["a"], [0.5])


@pytest.mark.parametrize("name", ["log_loss", "brier_score_loss", "calibration_curve"])
def test_percentages_are_refused(name):
    with pytest.raises(ValueError, match="between 0 and 1"):
        getattr(metrics, name)([0, 1], [20, 80])


@pytest.mark.parametrize("other", [1, "1"])
def test_one_class_alone_is_not_guessed_to_be_negative(other):
    y, p = [type(other)(2)] * 2, [0.9, 0.9]
    for measure in (metrics.brier_score_loss, metrics.calibration_curve):
        with pytest.raises(ValueError, match="pos_label="):
            measure(y, p)
    assert metrics.brier_score_loss(y, p, labels=[other, y[0]]) == pytest.approx(0.01)
    assert metrics.brier_score_loss([other] * 2, p, labels=[other, y[0]]) == pytest.approx(0.81)


def test_a_perfect_log_loss_has_no_minus_sign():
    assert str(metrics.log_loss([0, 1], [0, 1])) == "0.0"


@pytest.mark.parametrize("metric", [metrics.log_loss, metrics.brier_score_loss])
@pytest.mark.parametrize("p", [[[0.9, 0.1], [0.2, 0.8]], [0.1, 0.8]])
def test_labels_in_another_order_are_refused_and_not_sorted_silently(metric, p):
    with pytest.raises(ValueError, match=r"in sorted order: \['dry', 'rain'\]"):
        metric(["rain", "dry"], p, labels=["rain", "dry"])


def test_columns_that_are_named_by_class_are_read_by_name():
    y, P = ["rain", "dry"], pd.DataFrame({"rain": [0.9, 0.2], "dry": [0.1, 0.8]})
    assert metrics.log_loss(y, P) == pytest.approx(-np.log(0.9 * 0.8) / 2)
    assert metrics.brier_score_loss(y, P) == pytest.approx((0.1**2 + 0.2**2) / 2)
