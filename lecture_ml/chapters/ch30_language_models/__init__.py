"""Chapter 30: Language models."""
