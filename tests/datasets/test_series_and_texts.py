import re

import numpy as np
import pandas as pd
import pytest

from lecture_ml import datasets


def test_the_series_have_no_gaps_and_their_calendars_are_right():
    co2, trains = datasets.load_co2(), datasets.load_chicago()
    np.testing.assert_allclose(co2.column("time"), 1964 + np.arange(4, 676) / 12)
    assert (co2.y[0], co2.y[-1], co2.column("month")[0]) == (322.26, 416.18, 5)
    days = pd.date_range("2001-01-22", "2016-08-28")
    assert trains.identifiers.tolist() == days.strftime("%Y-%m-%d").tolist()
    np.testing.assert_array_equal(
        trains.X[:, :4].T, [days.year, days.month, days.day, days.day_of_week]
    )
    assert trains.y[0] == 15.732


def test_the_messages_are_whole_and_hold_no_phone_number():
    every, distinct = datasets.load_sms_spam(distinct=False), datasets.load_sms_spam()
    assert (len(every.X), np.sum(every.y == "spam")) == (5574, 747)
    assert len(set(distinct.X)) == len(distinct.X) == 5158
    assert all(set(run) == {"0"} for run in re.findall(r"\d{7,}", " ".join(every.X)))
    assert "5158 texts" in repr(distinct) and "zeros" in distinct.credit
    assert distinct.only("spam").to_frame().columns.tolist() == ["message", "kind"]


def test_each_title_gives_its_novel():
    for title in datasets.texts.NOVELS:
        assert datasets.load_austen(title).lower().startswith(title.lower())
    assert "a single man in possession of a good fortune" in datasets.load_austen()
    with pytest.raises(ValueError, match="'Emma'"):
        datasets.load_austen("Jane Eyre")
