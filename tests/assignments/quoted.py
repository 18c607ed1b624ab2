"""Test the numbers in a worked answer in words, as a chapter's are tested."""

from lecture_ml import exercises
from tests.book.test_chapters import unsupported


def assert_the_answer_quotes(name, *values):
    """Every number in the answer must be one of these values, rounded or in per cent."""
    evidence = " ".join(f"{value:.6f}" for value in values)
    assert unsupported(exercises.get(name).model_answer, evidence) == []
