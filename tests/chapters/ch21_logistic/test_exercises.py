"""Code that is nearly right must fail on every seed, and not only when a random case exposes it."""

import pytest

from lecture_ml import exercises

SHIFTED = """
def softmax_rows(S):
    powers = np.exp(S - {})
    return powers / powers.sum(axis=1, keepdims=True)
"""


@pytest.mark.parametrize("shift", ["S.mean(axis=1)[:, None]", "S.min(axis=1)[:, None]", "S[:, :1]"])
def test_a_softmax_that_can_still_overflow_is_told_so(shift):
    result = exercises.check_source("softmax_rows", SHIFTED.format(shift))
    assert not result.passed and "largest" in result.message
