"""Each "Try it" of chapter 10 shows what it says."""

from tests.chapters.try_it import try_it


def test_many_examples_leave_the_winner_little_luck():
    assert 0.23 < try_it("10_validation", 1).variables["winners"][-1] < 0.25


def test_a_fold_of_one_row_is_right_or_wrong():
    scores = try_it("10_validation", 2).variables["scores"]
    assert len(scores) == 12 and set(scores) == {0, 1}
