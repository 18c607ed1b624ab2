"""What chapter 19 says of its demo. tests/book/test_sdss_chapter.py also tries the real survey."""

import re

from tests.demos.captions import caption_of


def test_the_colours_matter_more_than_the_choice_among_flexible_classifiers():
    fit = caption_of("classifier_and_colours")

    def scores(colours):
        captions = (fit(classifier=name, colours=colours) for name in ("tree", "5-NN", "SVM"))
        return [float(re.search(r"([\d.]+)%", caption)[1]) for caption in captions]

    blue, red = scores("u-g and g-r"), scores("r-i and i-z")
    assert min(blue) - max(red) > max(blue) - min(blue)
