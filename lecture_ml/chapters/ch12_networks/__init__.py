"""Chapter 12: Neural networks."""
