"""Chapter 10: Validation."""
