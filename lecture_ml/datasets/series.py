"""The time series that ship with the package. ``data/README.md`` gives each file's terms."""

from dataclasses import replace

import numpy as np

from lecture_ml.core.types import Array
from lecture_ml.datasets.dataset import Dataset
from lecture_ml.datasets.files import loader, read_columns, to_dataset


@loader
def load_co2() -> Dataset:
    """Carbon dioxide in the air at Mauna Loa, in parts per million, for 672 months in a row.

    They run from May 1964 to April 2020. The features are the time in years, so that July 2000 is
    2000.5, and the month, from 1 to 12. ``identifiers`` holds the dates.
    """
    table = read_columns("co2.csv")
    table = {name: column[table["Date"] >= "1964-05"] for name, column in table.items()}
    year, month, _ = _calendar(table["Date"])
    data = to_dataset(
        {"time": year + (month - 1) / 12, "month": month},
        {"time": "time (years)", "month": "month"},
        table["CO2"].astype(float),
        "CO₂ (ppm)",
        "Monthly carbon dioxide at Mauna Loa, Hawaii, from the Scripps CO2 Program.",
        "Left out the record before May 1964, in which five months are missing.",
    )
    return replace(data, identifiers=table["Date"])


@loader
def load_chicago() -> Dataset:
    """Thousands of people entering Chicago's Clark/Lake station, for 5,698 days in a row.

    They run from 22 January 2001 to 28 August 2016. The features are the calendar, in which
    weekday 0 is Monday, and the weather. The weather was observed, so a forecast could not have
    known it in advance. ``identifiers`` holds the dates.
    """
    table = read_columns("chicago.csv.gz")
    table["year"], table["month"], table["day"] = _calendar(table["date"])
    days_since_a_monday = table["date"].astype("datetime64[D]") - np.datetime64("2001-01-01")
    table["weekday"] = days_since_a_monday.astype(int) % 7
    features = {name: name for name in ("year", "month", "day", "weekday")}
    features |= {
        "temp": "temperature (°F)",
        "weather_rain": "rain (share of the day)",
        "weather_snow": "snow (share of the day)",
    }
    credit = "Entries to Chicago's trains: Chicago Transit Authority, from Kuhn and Johnson (2020)."
    y = table["ridership"].astype(float)
    data = to_dataset(table, features, y, "entries (thousands)", credit)
    return replace(data, identifiers=table["date"])


def _calendar(dates: Array) -> Array:
    """Return three rows: the years, months and days of dates that are written as 2001-01-22."""
    return np.array([date.split("-") for date in dates], dtype=int).T
