"""What chapter 12 says of its demos."""

from tests.demos.captions import numbers_of


def test_two_neurons_need_a_lucky_start_and_eight_do_not():
    read = numbers_of("luck_of_the_start")
    for neurons, successes in [(2, 1), (8, 6)]:
        fitted = [read(neurons=neurons, start=start)[3] for start in range(1, 7)]
        assert fitted.count(8) == successes


def test_four_neurons_find_the_bend_and_the_largest_network_overfits():
    read = numbers_of("epochs_and_neurons")
    one, two, four = (read(neurons=n, epoch=1000)[3] for n in (1, 2, 4))
    assert max(one, two) < 90 < four
    _, _, seen, unseen, _ = read(neurons=32, epoch=1000)
    assert seen == 100 and unseen < read(neurons=32, epoch=200)[3]
