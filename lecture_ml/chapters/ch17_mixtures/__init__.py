"""Chapter 17: Gaussian mixtures."""
