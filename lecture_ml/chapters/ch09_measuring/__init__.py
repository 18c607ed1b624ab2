"""Chapter 9: Measuring a classifier."""
