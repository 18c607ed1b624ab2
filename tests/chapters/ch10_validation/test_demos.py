"""What chapter 10 says of its demos."""

from tests.demos.captions import numbers_of


def test_only_the_test_error_finds_the_best_gamma():
    read = numbers_of("complexity_and_errors")
    train, _, test, _ = zip(*(read(gamma=gamma) for gamma in (0.01, 0.3, 1, 3, 300)))
    assert min(test) == test[2] and max(test) == test[-1]
    assert train[0] > 15 and train[2] > train[3] > train[-1] == 0


def test_only_k_fold_tests_every_row_once():
    read = numbers_of("rows_of_each_scheme")
    for seed in range(3):
        assert read(scheme="4-fold", seed=seed) == [0, 12, 0]
    for scheme in ("random subsampling", "bootstrap"):
        never, _, repeatedly = read(scheme=scheme)
        assert never > 0 and repeatedly > 0
