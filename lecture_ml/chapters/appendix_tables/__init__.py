"""The appendix on tables with pandas and scikit-learn."""
