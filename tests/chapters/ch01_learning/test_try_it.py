"""What a reader sees on following chapter 1's prompts."""

from tests.chapters.try_it import try_it


def test_a_lower_threshold_removes_one_mistake():
    assert try_it("01_learning", 1).variables["wrong"].nonzero()[0].tolist() == [1, 3]


def test_memorising_the_test_set_gives_the_lowest_test_error():
    last_row = try_it("01_learning", 2).printed.splitlines()[-1]
    baseline, memoriser, thresholds = map(float, last_row.split()[1:])
    assert memoriser < thresholds < baseline
