"""Chapter 13: Regression."""
