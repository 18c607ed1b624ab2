"""What a reader sees on following chapter 3's prompts."""

from tests.chapters.try_it import try_it


def test_a_square_folds_as_well_as_an_absolute_value():
    assert "best line: 8 of 8" in try_it("03_pigeons", 1).printed


def test_folding_at_one_end_does_not_help():
    lines = dict(line.split(": ") for line in try_it("03_pigeons", 2).printed.splitlines())
    assert int(lines["folded"]) <= int(lines["as measured"]) + 2
