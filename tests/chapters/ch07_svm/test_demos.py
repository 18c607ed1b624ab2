"""What chapter 7 says of its demos."""

from tests.demos.captions import caption_of, numbers


def test_cheaper_slack_buys_a_wider_margin_on_more_support_vectors():
    caption = caption_of("price_of_slack")
    dear, cheap, cheapest = (caption(C=C) for C in (100.0, 0.3, 0.01))
    assert "on 2 support vectors. Training errors: 0. Insect 11 is a grasshopper" in dear
    assert "on 4 support vectors. Training errors: 1. Insect 11 is a katydid" in cheap
    assert "on 10 support vectors" in cheapest
    narrow, wide = numbers(dear + cheap, r"([\d.]+) wide")
    assert round(wide / narrow) == 3


def test_the_best_gamma_lies_between_underfitting_and_memorising():
    caption = caption_of("kernel_and_gamma")
    assert "80 of the 80" in caption(gamma=100.0)
    small, middle, large = (numbers(caption(gamma=gamma)) for gamma in (0.01, 1.0, 100.0))
    assert small[0] < middle[0] < large[0] == 100
    assert large[1] < small[1] < middle[1]


def test_the_other_three_kernels():
    caption = caption_of("kernel_and_gamma")
    assert numbers(caption(kernel="polynomial"))[1] >= 94
    assert caption(kernel="linear", gamma=0.01) == caption(kernel="linear", gamma=100.0)
    assert numbers(caption(kernel="sigmoid", gamma=0.01))[1] > 80
    assert numbers(caption(kernel="sigmoid", gamma=100.0))[1] < 70
