"""Chapter 6: Minimum distance."""
