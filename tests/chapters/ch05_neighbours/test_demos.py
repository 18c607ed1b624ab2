"""What chapter 5 says of its demos."""

from tests.demos.captions import caption_of, numbers


def test_three_voters_outvote_the_outlier_and_eleven_ignore_the_query():
    vote = caption_of("outlier_and_k")
    assert "Prediction: grasshopper" in vote(k=1)
    assert "katydid 2, grasshopper 1. Prediction: katydid" in vote(k=3)
    assert "grasshopper 6, katydid 5. Prediction: grasshopper" in vote(k=11)


def test_the_vote_splits_in_the_gap_and_not_in_a_cloud_or_the_far_corner():
    vote = caption_of("move_the_query")
    assert "ballet 5" in vote(weight=65, height=185)
    assert "rugby 5" in vote(weight=90, height=175)
    assert "Prediction: rugby" in vote()
    assert "ballet 3, rugby 2. Prediction: ballet" in vote(height=185)
    assert "rugby 5" in vote(weight=100, height=195)


def test_weight_alone_does_better_than_height_alone():
    caption = caption_of("rescale_an_axis")
    both, weight, height = (
        numbers(caption(unit=u))[0] for u in ("centimetres", "metres", "0.1 mm")
    )
    assert both > weight > height + 20
