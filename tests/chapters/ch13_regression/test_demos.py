"""What chapter 13 says of its demos."""

from tests.demos.captions import numbers_of


def test_one_height_suits_every_slope():
    read = numbers_of("fit_by_hand")
    for slope in (-0.49, -0.28, 0.0):
        below, best, above = (read(slope=slope, height=height)[-1] for height in (30, 31, 32))
        assert below > best < above
    assert [read(slope=w, height=31)[-1] for w in (-0.35, -0.28, -0.21)] == [8.5, 3.6, 8.5]


def test_the_training_error_only_falls_and_degree_three_predicts_best():
    read = numbers_of("polynomial_degree")
    _, seen, _, unseen = zip(*(read(degree=degree) for degree in range(13)))
    assert list(seen) == sorted(seen, reverse=True)
    assert unseen.index(min(unseen)) == 3
    assert unseen[6] < 1.05 * unseen[3] and unseen[12] > 1.4 * unseen[3]
