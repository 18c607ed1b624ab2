"""What chapter 8 says of its demos."""

from lecture_ml import DecisionTreeClassifier, plots
from lecture_ml.plots.trees import splits
from tests.demos.captions import caption_of, numbers


def test_the_best_gain_of_each_feature():
    caption = caption_of("slide_a_split")

    def gain(feature, threshold):
        return numbers(caption(feature=feature, threshold=threshold), r"gain is (0\.\d+)")[0]

    assert max((gain("antenna length", t), t) for t in range(2, 8)) == (0.333, 6)
    assert [gain("abdomen length", t) for t in (3, 4, 5)] == [0.5] * 3


def test_levels_after_the_second_help_the_training_score_alone():
    caption = caption_of("tree_by_depth")
    one, two, four, six = (numbers(caption(depth=depth)) for depth in (1, 2, 4, 6))
    assert two[1] > one[1] + 5
    assert four == two
    assert six[0] >= two[0] + 4 and abs(six[1] - two[1]) <= 1


def test_more_trees_help_and_then_level_off():
    caption = caption_of("number_of_trees")
    one, two, *many = (numbers(caption(n_trees=n))[0] for n in (1, 2, 3, 10, 50, 100))
    assert two <= one < min(many) - 2
    assert max(many) - min(many) < 1


def test_each_split_is_drawn_across_its_own_box():
    X, y = [[1, 1], [1, 3], [1, 3], [3, 1], [3, 3]], ["a", "a", "a", "b", "c"]
    ax = plots.panels()
    ax.axis((0, 4, 0, 5))
    splits(ax, DecisionTreeClassifier().fit(X, y))
    lines = [line.tolist() for line in ax.collections[0].get_segments()]
    assert lines == [[[2, 0], [2, 5]], [[2, 2], [4, 2]]]
