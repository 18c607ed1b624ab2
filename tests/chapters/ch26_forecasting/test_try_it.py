from tests.chapters.try_it import try_it
from tests.demos.captions import numbers


def test_growth_makes_the_seasonal_forecast_the_worse():
    assert numbers(try_it("26_forecasting", 1).printed, r"MAE ([\d.]+)") == [10.75, 16]


def test_two_lags_more_than_double_the_errors():
    random, forward = numbers(try_it("26_forecasting", 2).printed, r"([\d.]+) ppm")
    assert random > 2 * 0.29 and forward > 2 * 0.32
