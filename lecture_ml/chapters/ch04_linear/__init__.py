"""Chapter 4: Linear classifiers."""
