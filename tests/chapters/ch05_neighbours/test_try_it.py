"""What a reader sees on following chapter 5's prompts."""

from tests.chapters.try_it import try_it


def test_the_square_root_changes_no_prediction():
    printed = try_it("05_neighbours", 1).printed
    assert "distance 4.0" in printed and "agreement: 500 of 500" in printed


def test_another_split_gives_other_counts():
    printed = try_it("05_neighbours", 2).printed
    assert "k = 1: mistakes in training 0" in printed
    assert "k = 5: mistakes in training 0, in testing 1" not in printed
