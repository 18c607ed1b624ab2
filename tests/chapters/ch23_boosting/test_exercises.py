"""Code that is nearly right must fail on every seed, and not only when a random case exposes it."""

import pytest

from lecture_ml import exercises

NEVER_RESETS = """
def round_to_keep(errors, patience):
    best = failures = 0
    for place in range(1, len(errors)):
        if errors[place] < errors[best]:
            best = place
        else:
            failures += 1
        if failures == patience:
            break
    return best + 1
"""


@pytest.mark.parametrize("seed", range(10))
def test_patience_that_is_never_renewed_is_named(seed):
    assert "in a row" in exercises.check_source("round_to_keep", NEVER_RESETS, seed).message
