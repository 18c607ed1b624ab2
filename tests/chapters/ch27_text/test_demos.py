from lecture_ml.chapters.ch27_text.demos import MESSAGES
from lecture_ml.text import spam_evidence
from tests.demos.captions import caption_of, numbers_of


def test_the_filter_makes_the_three_mistakes_that_the_chapter_names():
    blocked = [spam_evidence(message).probability > 0.5 for message in MESSAGES]
    assert blocked == [True, False, True, False, False]


def test_the_thresholds_counts_are_the_chapters():
    read = numbers_of("spam_threshold")
    assert read(threshold=0.5) == [23, 3388, 480 - 437, 480]
    assert read(threshold=0.99) == [2, 3388, 480 - 417, 480]


def test_the_neighbours_that_the_chapter_names():
    caption = caption_of("similar_words")
    assert "are “she”" in caption(word="he") and "are “dear”" in caption(word="poor")
    assert "“evening”" in caption(word="morning") and "“brother”" in caption(word="sister")
