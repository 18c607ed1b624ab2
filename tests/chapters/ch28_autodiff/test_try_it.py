from tests.chapters.try_it import try_it


def test_the_bias_leaves_the_product_alone():
    printed = try_it("28_autodiff", 1).printed
    assert "m =  6 changes by 0.000" in printed and "0.010: 10 times as much" in printed


def test_replacing_a_gradient_spoils_only_the_graph_with_two_paths():
    chain, diamond = try_it("28_autodiff", 2).printed.splitlines()
    assert chain.endswith("30 20 10 -10") and not diamond.endswith("21 16")


def test_gradients_that_are_never_cleared_ruin_the_training():
    assert float(try_it("28_autodiff", 3).printed.split()[-1]) < 0.5
