"""Chapter 21: Logistic regression."""
