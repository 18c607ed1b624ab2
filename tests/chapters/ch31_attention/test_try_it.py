from tests.chapters.try_it import try_it


def test_a_query_for_a_singular_noun_finds_jane():
    assert try_it("31_attention", 1).variables["weights"][0] > 0.9


def test_the_second_token_changes_every_output_but_the_first():
    assert "[False  True  True  True  True]" in try_it("31_attention", 2).printed


def test_with_positions_the_order_matters():
    assert try_it("31_attention", 3).printed.endswith("False\n")
