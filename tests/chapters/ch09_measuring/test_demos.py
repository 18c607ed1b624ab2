"""What chapter 9 says of its demos."""

from tests.demos.captions import numbers_of


def test_rarer_positives_raise_the_accuracy_and_ruin_the_precision():
    read = numbers_of("class_balance")
    assert read(positives=500)[:3] == [450, 400, 85.0]  # alarms, real alarms, accuracy
    assert read(positives=10)[:3] == [107, 8, 89.9]


def test_a_lower_threshold_trades_misses_for_false_alarms():
    read = numbers_of("move_the_threshold")
    _, _, tpr, _, _, fpr, accuracy = read(threshold=0.5)
    assert round(5 * tpr) == 2 and round(accuracy / 20) == 4
    _, _, lower_tpr, _, _, lower_fpr, _ = read(threshold=0.3)
    assert lower_tpr > tpr and lower_fpr > fpr
