"""What chapter 2 says of its demos."""

import re

from lecture_ml import demos


def numbers(caption):
    return [float(number) for number in re.findall(r"-?\d+\.\d+", caption)]


def test_the_gallerys_scores_see_only_means_and_spreads():
    stage = demos.get("feature_gallery").stage()

    def scores(space):
        return numbers(stage.set({"space": space}))

    good, outlier = scores("good features"), scores("an outlier")
    assert outlier[0] < good[0] / 3 and outlier[1] == good[1]
    assert max(scores("noisy features")) < min(good) / 5
    assert scores("one irrelevant feature")[1] <= 0.01
    assert max(scores("non-linearly separable") + scores("multi-modal")) <= 0.01
    assert max(scores("bad features")) <= 0.01


def test_petals_beat_sepals_and_repeat_each_other():
    stage = demos.get("iris_pairs").stage()
    *sepals, _ = numbers(stage.set({"across": "sepal length", "up": "sepal width"}))
    *petals, correlation = numbers(stage.set({"across": "petal length", "up": "petal width"}))

    assert max(sepals) < 1 and min(petals) > 3
    assert correlation > 0.95
