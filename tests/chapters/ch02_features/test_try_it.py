"""What a reader sees on following chapter 2's prompts."""

from tests.chapters.try_it import try_it


def test_another_unit_gives_the_same_scores():
    printed = try_it("02_features", 1).printed
    assert "score 12.9" in printed and "score 2.8" in printed


def test_a_scaler_fitted_to_the_test_rows_uses_another_scale():
    printed, variables = try_it("02_features", 2)
    assert printed.splitlines()[0].endswith("False")
    assert abs(variables["Z_test"].mean(axis=0)).max() < 1e-9
