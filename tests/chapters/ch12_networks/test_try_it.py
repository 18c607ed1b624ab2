"""Each "Try it" of chapter 12 shows what it says."""

from tests.chapters.try_it import try_it


def test_without_an_activation_every_score_is_the_same():
    rows = try_it("12_networks", 1).printed.splitlines()[1:]
    assert [row.split()[-2] for row in rows] == ["-2.0"] * 8


def test_five_epochs_are_too_few_and_the_start_matters():
    fitted = try_it("12_networks", 2).variables["fitted"]
    assert min(fitted) < 8 and len(set(fitted)) > 1
