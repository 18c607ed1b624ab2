"""Chapter 25: Fairness."""
