"""Chapter 22: Bias, variance and regularisation."""
