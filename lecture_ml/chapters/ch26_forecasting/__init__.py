"""Chapter 26: Forecasting."""
