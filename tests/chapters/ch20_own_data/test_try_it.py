"""What chapter 20's prompts promise."""

from tests.chapters.try_it import prompts


def test_one_large_value_moves_the_mean_and_not_the_median():
    edited = prompts("20_own_data")[0][1]
    for strategy, filler in ("mean", 310), ("median", 20):
        exec("import numpy as np\n" + edited.replace('"mean"', repr(strategy)), variables := {})
        assert variables["imputer"].transform([[float("nan")]]).item() == filler


def test_the_plain_formula_gives_no_margin_to_a_perfect_score(capsys):
    exec("import numpy as np\n" + prompts("20_own_data")[1][1], {})
    assert "1.00 ± 0.00" in capsys.readouterr().out
