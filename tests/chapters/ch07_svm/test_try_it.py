"""What a reader sees on following chapter 7's prompts."""

import pytest

from lecture_ml import SVC
from tests.chapters.try_it import try_it


def test_a_larger_c_gives_less_slack_and_a_narrower_margin():
    found = try_it("07_svm", 1).variables
    X, labels = found["X"], found["labels"]
    before = SVC(kernel="linear", C=0.3).fit(X, labels)
    slack_before = (1 - labels * before.decision_function(X)).clip(0)
    assert slack_before[-1] > 1
    assert found["slack"].sum() < slack_before.sum()
    assert found["soft"].margin_ < before.margin_


def test_both_ways_agree_for_another_point():
    assert try_it("07_svm", 2).printed.count("169") == 2


def test_far_from_every_support_vector_the_score_is_the_intercept():
    found = try_it("07_svm", 3).variables
    assert found["similarity"].max() < 1e-9
    assert found["wide"].decision_function([[20]]) == pytest.approx(found["wide"].intercept_)
