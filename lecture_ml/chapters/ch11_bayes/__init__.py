"""Chapter 11: Bayesian classifiers."""
