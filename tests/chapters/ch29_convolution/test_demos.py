"""What chapter 29 says of its demos."""

from tests.demos.captions import caption_of, numbers_of


def test_each_filter_is_largest_on_its_own_stroke():
    caption = caption_of("slide_a_filter")
    for stroke, position, total in [("vertical", 1, 6), ("horizontal", 9, 6), ("horizontal", 7, 3)]:
        assert caption(stroke=stroke, position=position).endswith(f"sum is {total}.")


def test_the_convolutional_network_mostly_lasts_longer_but_fails_too():
    read = numbers_of("shift_a_digit")
    for digit in (7, 0, 4, 6):
        dense, _, convolutional, _ = zip(*(read(digit=digit, pixels=n) for n in range(7)))
        assert (dense.count(digit) < convolutional.count(digit)) == (digit != 6)
        assert (convolutional.count(digit) == 7) == (digit == 4)
    dense, dense_p, convolutional, convolutional_p = read(digit=7, pixels=6)
    assert 7 not in (dense, convolutional) and min(dense_p, convolutional_p) > 0.7
